//! Reads Markdown into blocks. What cannot be set is an error with its line, and is never passed over.

use std::ops::Range;
use std::path::Path;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::blocks::{Block, Matter, Place, Prose, Width, plain_text, tidied};
use super::dialects::{self, Foreign, TABLE};
use super::html::{self, Piece};
use crate::job::{Error, ErrorKind, Result, read_text};
use crate::typeset::{Emphasis, Image, Inks, Span, Typeface};

/// Of lists and quotations together. Any deeper, and no room is left for the words.
const DEEPEST: usize = 4;
const NEW_LINE: &str = "\n";

/// All but the first are turned on only so that they can be refused by name.
const OPTIONS: Options = Options::ENABLE_SMART_PUNCTUATION
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

impl Prose {
    /// Its pictures are read too, and its words are checked against the typeface.
    pub fn read(path: &Path, typeface: &Typeface, inks: Inks) -> Result<Self> {
        let source = read_text(path).map_err(|error| match error.kind() {
            ErrorKind::Input => error.advise("give Markdown in UTF-8, with any picture written as ![](picture.png)"),
            _ => error,
        })?;
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut reader = Reader { path, source: &source, line_starts, typeface, inks, state: State::default() };
        let first = Parser::new_ext(&source, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).next();
        if matches!(first, Some(Event::Start(Tag::MetadataBlock(_)))) {
            return Err(reader.refuse(0, "settings between --- lines", "remove them, and start with a # heading"));
        }
        reader.read(0..source.len())?;
        if let Some(at) = reader.state.centred_from {
            return Err(reader.at(at, Error::input("this centring never ends").advise("add </center>")));
        }
        if reader.state.blocks.is_empty() {
            return Err(Error::input(format!("{} is empty", path.display())).advise("write in it, or leave it out"));
        }
        Ok(Self { path: path.into(), blocks: reader.state.blocks })
    }
}

struct Reader<'a> {
    path: &'a Path,
    source: &'a str,
    /// From the second line.
    line_starts: Vec<usize>,
    typeface: &'a Typeface,
    inks: Inks,
    state: State,
}

/// Places are offsets in the file.
#[derive(Default)]
struct State {
    blocks: Vec<Block>,
    /// The text since the last block, and where it starts.
    spans: Vec<Span>,
    start: usize,
    heading: Option<usize>,
    in_paragraph: bool,
    /// How many of each emphasis are open.
    bold: usize,
    italic: usize,
    /// Each open list's next number, if it has numbers.
    lists: Vec<Option<u64>>,
    markers: Vec<(usize, String)>,
    quotations: usize,
    /// How many have started, apart from those within others.
    quotation: usize,
    centred_from: Option<usize>,
    /// The address of the open link, and the first span of its words.
    link: Option<(String, usize)>,
    /// Up to here the file has been dealt with.
    skipped_to: usize,
}

impl Reader<'_> {
    fn line(&self, at: usize) -> usize {
        1 + self.line_starts.partition_point(|&start| start <= at)
    }

    fn at(&self, at: usize, error: Error) -> Error {
        error.at(&format!("{}:{}", self.path.display(), self.line(at)))
    }

    fn refuse(&self, at: usize, what: &str, way_out: &str) -> Error {
        self.at(at, Error::input(format!("{what} cannot be set in a book")).advise(way_out))
    }

    fn read(&mut self, part: Range<usize>) -> Result<()> {
        let source = self.source;
        for (event, range) in Parser::new_ext(&source[part.clone()], OPTIONS).into_offset_iter() {
            let range = part.start + range.start..part.start + range.end;
            let is_done = range.end <= self.state.skipped_to;
            match event {
                Event::End(tag) => self.end(tag, range.end)?,
                _ if is_done => {}
                Event::Start(tag) => self.start(tag, range)?,
                Event::Text(text) => {
                    for at in range.start.max(self.state.skipped_to)..range.end {
                        if let Some(Foreign { what, way_out }) = dialects::at(source, at) {
                            return Err(self.refuse(at, what, way_out));
                        }
                    }
                    // The start of it may have been a picture's width.
                    let done = self.state.skipped_to.saturating_sub(range.start);
                    self.text(text.get(done..).unwrap_or(&text), range.start)?
                }
                Event::SoftBreak => self.text(" ", range.start)?,
                Event::HardBreak => self.text(NEW_LINE, range.start)?,
                Event::Rule if dialects::is_table_rule(&source[range.clone()]) => {
                    return Err(self.refuse(range.start, TABLE.what, TABLE.way_out));
                }
                Event::Rule => self.add(Matter::Divider, range.start)?,
                Event::InlineHtml(tag) if html::is_break(&tag) => self.text(NEW_LINE, range.start)?,
                Event::InlineHtml(tag) if html::is_comment(&tag) => {}
                Event::InlineHtml(tag) => self.html(html::centring(&tag).unwrap_or(Piece::Other(&tag)), range.start)?,
                Event::Code(_) => return Err(self.refuse(range.start, "`code`", "remove the backquotes")),
                Event::FootnoteReference(_) => return Err(self.refuse(range.start, "a footnote", "use brackets")),
                _ => return Err(self.refuse(range.start, "a box to tick", "use a plain list")),
            }
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag, range: Range<usize>) -> Result<()> {
        let at = range.start;
        if matches!(tag, Tag::Paragraph | Tag::Heading { .. } | Tag::List(_) | Tag::BlockQuote(_) | Tag::HtmlBlock) {
            self.end_text()?;
        }
        let state = &mut self.state;
        match tag {
            Tag::Paragraph => state.in_paragraph = true,
            Tag::Heading { level, .. } => state.heading = Some(level as usize),
            Tag::Strong => state.bold += 1,
            Tag::Emphasis => state.italic += 1,
            Tag::List(_) | Tag::BlockQuote(_) if state.lists.len() + state.quotations >= DEEPEST => {
                return Err(self.refuse(at, "lists or quotations over four deep", "flatten them"));
            }
            Tag::List(first) => state.lists.push(first),
            Tag::BlockQuote(_) => {
                state.quotation += usize::from(state.quotations == 0);
                state.quotations += 1;
            }
            Tag::Item => state.start_item(),
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => state.link = Some((dest_url.to_string(), state.spans.len())),
            Tag::Image { dest_url, title, .. } => self.picture(&dest_url, &title, range)?,
            Tag::HtmlBlock => {
                let source = self.source;
                for (offset, piece) in html::pieces(&source[range.clone()]) {
                    match piece {
                        Piece::Markdown(text) if text.len() == range.len() => self.html(Piece::Other(text), at)?,
                        _ => self.html(piece, at + offset)?,
                    }
                }
                self.state.skipped_to = range.end;
            }
            Tag::CodeBlock(_) => return Err(self.refuse(at, "a block of code", "remove its indent or its ``` lines")),
            Tag::Table(_) => return Err(self.refuse(at, TABLE.what, TABLE.way_out)),
            Tag::Strikethrough => return Err(self.refuse(at, "struck-out text", r"to print a ~, write \~")),
            _ => return Err(self.refuse(at, "a footnote", "use brackets")),
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd, at: usize) -> Result<()> {
        if matches!(tag, TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) {
            self.end_text()?;
        }
        let state = &mut self.state;
        match tag {
            TagEnd::Paragraph => state.in_paragraph = false,
            TagEnd::Heading(_) => state.heading = None,
            // One within a picture's description was never opened.
            TagEnd::Strong => state.bold = state.bold.saturating_sub(1),
            TagEnd::Emphasis => state.italic = state.italic.saturating_sub(1),
            TagEnd::List(_) => drop(state.lists.pop()),
            TagEnd::BlockQuote(_) => state.quotations = state.quotations.saturating_sub(1),
            TagEnd::Item if !state.markers.is_empty() => self.add(Matter::Paragraph(Vec::new()), at - 1)?,
            TagEnd::Link => self.end_link(at)?,
            _ => {}
        }
        Ok(())
    }

    /// Paper has no links, so the address follows the words unless they are the address.
    fn end_link(&mut self, at: usize) -> Result<()> {
        let Some((address, first)) = self.state.link.take() else { return Ok(()) };
        let (address, words) =
            (address.trim_start_matches("mailto:"), plain_text(self.state.spans.get(first..).unwrap_or_default()));
        let short = address.split_once("://").map_or(address, |(_, rest)| rest).trim_end_matches('/');
        if address.starts_with('#') || words.contains(short) { Ok(()) } else { self.text(&format!(" ({address})"), at) }
    }

    fn html(&mut self, piece: Piece, at: usize) -> Result<()> {
        self.end_text()?;
        match piece {
            Piece::StartCentring => self.state.centred_from = Some(at),
            Piece::StopCentring if self.state.centred_from.is_some() => self.state.centred_from = None,
            Piece::StopCentring => return Err(self.at(at, Error::input("no centring starts before this"))),
            Piece::BlankLine => self.add(Matter::Paragraph(Vec::new()), at)?,
            Piece::Markdown(text) => self.read(at + text.len() - text.trim_start().len()..at + text.len())?,
            Piece::Other(tag) => {
                let tag: String = tag.chars().take_while(|&c| c != '\n').take(40).collect();
                let way_out = match tag.to_lowercase().starts_with("<img") {
                    true => "write it as ![](picture.png){width=2in}",
                    false => r"the only HTML is <center> and <br>. To print a <, write \<",
                };
                return Err(self.refuse(at, &tag, way_out));
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &str, at: usize) -> Result<()> {
        // A word processor breaks a line with a vertical tab.
        let text = text.replace('\t', " ").replace('\u{b}', NEW_LINE);
        if let Some(control) = text.chars().find(|&character| character.is_control() && character != '\n') {
            return Err(self.refuse(at, &format!("the control character {}", control.escape_unicode()), "remove it"));
        }
        self.typeface.check(&text.replace('\n', " ")).map_err(|error| self.at(at, error))?;
        let state = &mut self.state;
        if state.spans.is_empty() {
            state.start = at;
        }
        state.spans.push(Span { text, emphasis: Emphasis { bold: state.bold > 0, italic: state.italic > 0 } });
        Ok(())
    }

    fn end_text(&mut self) -> Result<()> {
        let mut spans = tidied(std::mem::take(&mut self.state.spans));
        if let (Some(_), Some(last)) = (self.state.heading, spans.last_mut()) {
            last.text.truncate(dialects::without_anchor(&last.text).len());
            spans = tidied(spans);
        }
        match self.state.heading {
            _ if spans.is_empty() => Ok(()),
            Some(level) => self.add(Matter::Heading(level, spans), self.state.start),
            None => self.add(Matter::Paragraph(spans), self.state.start),
        }
    }

    /// A width may follow it, as in `![](me.png){width=2in}`.
    fn picture(&mut self, address: &str, caption: &str, range: Range<usize>) -> Result<()> {
        let at = range.start;
        if address.contains("://") || address.starts_with("data:") {
            return Err(self.refuse(
                at,
                "a picture that is on the web or in the text",
                "save it beside this file, and give its name",
            ));
        }
        self.end_text()?;
        self.state.skipped_to = range.end;
        let mut width = None;
        if let Some((option, _)) = self.source[range.end..].strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            let wrong = || Error::input("a picture's size is written as {width=50%}, {width=2in} or {width=40mm}");
            width = Some(Width::parse(option).ok_or_else(|| self.at(at, wrong()))?);
            self.state.skipped_to += option.len() + 2;
        }
        let path = self.path.with_file_name("").join(&*percent_decode_str(address).decode_utf8_lossy());
        let image = self.typeface.check(caption).and_then(|()| Image::read(&path, self.inks));
        let image = image.map_err(|error| self.at(at, error))?;
        self.add(Matter::Picture { image, width, caption: caption.into() }, at)
    }

    fn add(&mut self, matter: Matter, at: usize) -> Result<()> {
        self.end_text()?;
        let (line, state) = (self.line(at), &mut self.state);
        let (lists, quotations, is_centred) = (state.lists.len(), state.quotations, state.centred_from.is_some());
        let follows_item = state.blocks.last().is_some_and(|last| last.place.lists > 0);
        state.blocks.push(Block {
            line,
            matter,
            place: Place { lists, quotations, quotation: state.quotation, is_centred },
            markers: std::mem::take(&mut state.markers),
            is_tight: lists > 0 && follows_item && !state.in_paragraph,
        });
        Ok(())
    }
}

impl State {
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
