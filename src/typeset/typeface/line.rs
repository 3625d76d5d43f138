//! Text before and after it is shaped.

use std::ops::Range;

use crate::sudoku::figure::Point;

/// How a stretch of text stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
}

impl Emphasis {
    pub const PLAIN: Self = Self { bold: false, italic: false };
    pub const BOLD: Self = Self { bold: true, italic: false };
    pub const ITALIC: Self = Self { bold: false, italic: true };
    pub const BOLD_ITALIC: Self = Self { bold: true, italic: true };

    pub fn upright(bold: bool) -> Self {
        Self { bold, italic: false }
    }
}

/// A stretch of a paragraph.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub emphasis: Emphasis,
}

/// One of a typeface's fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontId(pub(super) u8);

/// What draws a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Font(FontId),
    /// From 0.
    Picture(u8),
}

/// Lengths are in ems. A long book holds a million of these, so the fields are narrow.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub source: Source,
    pub id: u16,
    pub advance: f32,
    pub offset: Point,
    pub(super) cluster: Range<u32>,
}

impl Glyph {
    /// The id that a font gives to a character that it lacks.
    pub(super) const MISSING: u16 = 0;

    /// The part of the line's text that it stands for.
    pub fn text(&self) -> Range<usize> {
        self.cluster.start as usize..self.cluster.end as usize
    }
}

/// One line of shaped text.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// From left to right.
    pub glyphs: Box<[Glyph]>,
    /// In ems.
    pub width: f32,
}
