//! Text wrapped to a width, and set at a place.

use super::{Colour, Content, Item, Line, Size, Span, Typeface};
use crate::sudoku::figure::Point;

/// From one baseline to the next, in ems.
pub const LEADING: f32 = 1.38;
/// From the baseline to the middle of a capital, in ems.
pub const CAP_CENTRE: f32 = 0.36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

impl Type {
    pub fn regular(size: f32) -> Self {
        Self { size, bold: false, colour: Colour::BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::regular(size) }
    }

    pub fn in_colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// Wrapped text, measured and ready to place.
pub struct Paragraph {
    lines: Vec<Line>,
    kind: Type,
}

impl Paragraph {
    pub fn new(typeface: &Typeface, text: &str, kind: Type, width: f32) -> Self {
        Self { lines: typeface.wrap(text, kind.bold, width / kind.size), kind }
    }

    /// Each span has its own emphasis, whatever `kind` says.
    pub fn of_spans(typeface: &Typeface, spans: &[Span], kind: Type, width: f32) -> Self {
        Self { lines: typeface.wrap_spans(spans, width / kind.size), kind }
    }

    /// Of its longest line.
    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width * self.kind.size).fold(0.0, f32::max)
    }

    /// Shrinks the type, to `least` at most, until the text fits an area with no word broken.
    pub fn fitted(typeface: &Typeface, text: &str, kind: Type, least: f32, Size { width, height }: Size) -> Self {
        let widest_word = typeface.widest_word(text, kind.bold);
        let mut size = kind.size.min(width / widest_word - 0.01).max(kind.size / 2.0).max(least);
        loop {
            let paragraph = Self::new(typeface, text, Type { size, ..kind }, width);
            if paragraph.height() <= height || size <= least {
                // Narrowed as far as it goes without another line, so that the lines are even.
                let widths = (1..10)
                    .map(|step| width * (1.0 - 0.05 * step as f32))
                    .take_while(|&width| width > widest_word * size);
                let narrower = widths.map(|width| Self::new(typeface, text, paragraph.kind, width));
                return narrower
                    .take_while(|other| other.lines.len() == paragraph.lines.len())
                    .last()
                    .unwrap_or(paragraph);
            }
            size = (size * 0.94).max(least);
        }
    }

    /// Display type is set tighter than text.
    pub fn line_height(&self) -> f32 {
        self.kind.size * if self.kind.size > 20.0 { 1.16 } else { LEADING }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.line_height()
    }

    /// Each line as a paragraph of its own, to run over pages.
    pub fn into_lines(self) -> impl Iterator<Item = Self> {
        self.lines.into_iter().map(move |line| Self { lines: vec![line], kind: self.kind })
    }

    /// `x` is the left edge, the centre or the right edge, by `align`.
    pub fn items<'a>(self, x: f32, top: f32, align: Align) -> impl Iterator<Item = Item<'a>> {
        let (step, kind) = (self.line_height(), self.kind);
        let baseline = move |row: usize| top + (row as f32 + 0.5) * step + CAP_CENTRE * kind.size;
        self.lines.into_iter().enumerate().map(move |(row, line)| text(line, kind, x, baseline(row), align))
    }
}

pub fn text<'a>(line: Line, kind: Type, x: f32, baseline: f32, align: Align) -> Item<'a> {
    let x = x - line.width * kind.size * f32::from(align as u8) / 2.0;
    Item { at: Point::new(x, baseline), content: Content::Text { line, size: kind.size, colour: kind.colour } }
}
