//! Order, numbers, file names and rectangles, settled before anything is drawn.

mod book;
mod document;
pub mod kdp;
pub mod routes;
mod sections;
mod sheets;
mod site;
mod typeface;

pub use book::{Answers, Book, BookOptions, PUZZLES_PER_PAGE, Titles};
pub use document::{Colour, Content, Document, Item, Limits, Navigation, Target};
pub use sections::{Section, kinds, sections};
pub use sheets::{Sheet, Tiling, puzzles_per_sheet, sheets};
pub use site::{Booklet, SitePlan};
pub use typeface::{Font, Glyph, Line, Typeface};

use crate::board::Symbols;

/// Lengths are in points.
pub const INCH: f32 = 72.0;
pub const MM: f32 = INCH / 25.4;
pub const A4: (f32, f32) = (210.0 * MM, 297.0 * MM);
pub const LETTER: (f32, f32) = (8.5 * INCH, 11.0 * INCH);

/// How puzzles are shown, on any device.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub title: String,
    pub large_print: bool,
    pub symbols: Symbols,
}

/// A count with its noun: `1 puzzle`, `1,200 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if count == 1 { "" } else { "s" })
}
