//! What a Markdown file holds.

use std::path::{Path, PathBuf};

use crate::typeset::{Image, Span, length};

pub struct Prose {
    pub path: PathBuf,
    pub(super) blocks: Vec<Block>,
}

pub struct Block {
    /// In its file, from 1.
    pub line: usize,
    pub matter: Matter,
    pub place: Place,
    /// The bullets or numbers of the items that it starts, each with its depth of lists from 1.
    pub markers: Vec<(usize, String)>,
    /// Whether it follows the block before with no blank line, as the items of a list may.
    pub is_tight: bool,
}

/// What a block lies within.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub lists: usize,
    pub quotations: usize,
    /// Which of the file's quotations it is in, since one may follow another.
    pub quotation: usize,
    pub is_centred: bool,
}

pub enum Matter {
    /// The level is from 1.
    Heading(usize, Vec<Span>),
    Paragraph(Vec<Span>),
    Picture {
        image: Image,
        width: Option<Width>,
        caption: String,
    },
    Divider,
}

#[derive(Clone, Copy)]
pub enum Width {
    Points(f32),
    /// Of the column, up to 1.
    Share(f32),
}

impl Width {
    /// `option` is such as `width=50%`.
    pub fn parse(option: &str) -> Option<Self> {
        let (_, value) = option.split_once('=').filter(|(name, _)| name.trim() == "width")?;
        // Pandoc gives a height too, which only repeats the picture's shape.
        let value = value.split(" height=").next()?.trim().trim_matches('"');
        match value.strip_suffix('%').map(str::parse::<f32>) {
            Some(percent) => percent
                .ok()
                .filter(|percent| (1.0..=100.0).contains(percent))
                .map(|percent| Self::Share(percent / 100.0)),
            None if value.ends_with(char::is_alphabetic) => {
                length(value).filter(|&points| points >= 1.0).map(Self::Points)
            }
            None => None,
        }
    }
}

impl Prose {
    /// The level of its highest headings, which are the ones for a table of contents.
    pub(super) fn top_level(&self) -> Option<usize> {
        let level = |block: &Block| if let Matter::Heading(level, _) = block.matter { Some(level) } else { None };
        self.blocks.iter().filter_map(level).min()
    }

    pub fn has_heading(&self) -> bool {
        self.top_level().is_some()
    }

    /// Whether it is only pictures and centred text, as a dedication is.
    pub fn is_display(&self) -> bool {
        self.blocks.iter().all(|block| block.place.is_centred || matches!(block.matter, Matter::Picture { .. }))
    }

    /// Its own file, and its pictures.
    pub fn files(&self) -> Vec<&Path> {
        let mut files = vec![self.path.as_path()];
        for block in &self.blocks {
            if let Matter::Picture { image, .. } = &block.matter {
                files.push(&image.path);
            }
        }
        files
    }
}

pub fn plain_text(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.replace('\n', " ")).collect()
}

/// Joins neighbours of one emphasis, and drops the spaces that HTML would not show.
pub fn tidied(spans: Vec<Span>) -> Vec<Span> {
    let (mut tidy, mut previous) = (Vec::<Span>::new(), '\n');
    for Span { text, emphasis } in spans {
        for character in text.chars() {
            if character == ' ' && matches!(previous, ' ' | '\n') {
                continue;
            }
            previous = character;
            match tidy.last_mut() {
                Some(last) if last.emphasis == emphasis => last.text.push(character),
                _ => tidy.push(Span { text: character.into(), emphasis }),
            }
        }
    }
    while let Some(last) = tidy.last_mut() {
        last.text.truncate(last.text.trim_end_matches([' ', '\n']).len());
        if !last.text.is_empty() {
            break;
        }
        tidy.pop();
    }
    tidy
}
