//! Fonts, lines and paragraphs, pages of them, and PDF. Nothing here knows what a book is.

mod document;
mod geometry;
pub mod pdf;
mod typeface;

pub use document::{Colour, Content, Document, Item, Limits, Navigation, Target};
pub use geometry::{A4, INCH, LETTER, MM};
pub use typeface::{Font, Glyph, Line, Typeface};
