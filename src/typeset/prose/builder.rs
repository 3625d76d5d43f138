//! Gathers text into blocks, as the marks around it open and close.

use pulldown_cmark::{LinkType, Tag, TagEnd};

use super::blocks::{Block, Matter, Place, plain_text, tidied};
use super::dialects::without_anchor;
use crate::typeset::{Emphasis, Span};

#[derive(Default)]
pub struct Builder {
    pub blocks: Vec<Block>,
    /// The line on which the open centring starts.
    pub centred_from: Option<usize>,
    /// The text since the last block, and its first line.
    spans: Vec<Span>,
    line: usize,
    heading: Option<usize>,
    in_paragraph: bool,
    /// How many of each emphasis are open.
    bold: usize,
    italic: usize,
    /// Each open list's next number, if it has numbers.
    lists: Vec<Option<u64>>,
    markers: Vec<(usize, String)>,
    /// How many quotations are open, and how many have started outside any other.
    quotations: usize,
    quotation: usize,
    /// The address of the open link, and the first span of its words.
    link: Option<(String, usize)>,
}

impl Builder {
    /// Of lists and quotations together.
    pub fn depth(&self) -> usize {
        self.lists.len() + self.quotations
    }

    pub fn open(&mut self, tag: Tag) {
        if matches!(tag, Tag::Paragraph | Tag::Heading { .. } | Tag::List(_) | Tag::BlockQuote(_)) {
            self.end_text();
        }
        match tag {
            Tag::Paragraph => self.in_paragraph = true,
            Tag::Heading { level, .. } => self.heading = Some(level as usize),
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::List(first) => self.lists.push(first),
            Tag::Item => self.start_item(),
            Tag::BlockQuote(_) => {
                self.quotation += usize::from(self.quotations == 0);
                self.quotations += 1;
            }
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => self.link = Some((dest_url.to_string(), self.spans.len())),
            _ => {}
        }
    }

    pub fn close(&mut self, tag: TagEnd) {
        if matches!(tag, TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) {
            self.end_text();
        }
        match tag {
            TagEnd::Paragraph => self.in_paragraph = false,
            TagEnd::Heading(_) => self.heading = None,
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::BlockQuote(_) => self.quotations -= 1,
            TagEnd::Item if !self.markers.is_empty() => self.add(Matter::Paragraph(Vec::new()), self.line),
            _ => {}
        }
    }

    /// Paper has no links, so this gives the address to follow the words, unless they are the address.
    pub fn close_link(&mut self) -> Option<String> {
        let (address, first) = self.link.take()?;
        let (address, words) =
            (address.trim_start_matches("mailto:"), plain_text(self.spans.get(first..).unwrap_or_default()));
        let short = address.split_once("://").map_or(address, |(_, rest)| rest).trim_end_matches('/');
        (!address.starts_with('#') && !words.contains(short)).then(|| format!(" ({address})"))
    }

    pub fn push(&mut self, text: String, line: usize) {
        if self.spans.is_empty() {
            self.line = line;
        }
        self.spans.push(Span { text, emphasis: Emphasis { bold: self.bold > 0, italic: self.italic > 0 } });
    }

    pub fn end_text(&mut self) {
        let mut spans = tidied(std::mem::take(&mut self.spans));
        if let (Some(_), Some(last)) = (self.heading, spans.last_mut()) {
            last.text.truncate(without_anchor(&last.text).len());
            spans = tidied(spans);
        }
        match self.heading {
            _ if spans.is_empty() => {}
            Some(level) => self.add(Matter::Heading(level, spans), self.line),
            None => self.add(Matter::Paragraph(spans), self.line),
        }
    }

    pub fn add(&mut self, matter: Matter, line: usize) {
        self.end_text();
        let (lists, quotations, quotation) = (self.lists.len(), self.quotations, self.quotation);
        let follows_item = self.blocks.last().is_some_and(|last| last.place.lists > 0);
        self.blocks.push(Block {
            line,
            matter,
            place: Place { lists, quotations, quotation, is_centred: self.centred_from.is_some() },
            markers: std::mem::take(&mut self.markers),
            is_tight: lists > 0 && follows_item && !self.in_paragraph,
        });
    }

    fn start_item(&mut self) {
        let depth = self.lists.len();
        let marker = match self.lists.last_mut() {
            Some(Some(number)) => {
                *number += 1;
                format!("{}.", *number - 1)
            }
            _ if depth == 1 => "•".into(),
            _ => "–".into(),
        };
        self.markers.push((depth, marker));
    }
}
