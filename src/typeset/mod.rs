//! Fonts, lines and paragraphs, pages of them, and PDF. Nothing here knows what a book is.

mod document;
mod geometry;
mod paragraph;
pub mod pdf;
mod typeface;

pub use document::{Bookmark, Colour, Content, Document, Item, Limits, Navigation, Target};
pub use geometry::{A4, INCH, LETTER, MM, Rect, Size};
pub use paragraph::{Align, CAP_CENTRE, LEADING, Paragraph, Type, text};
pub use typeface::{Font, Glyph, Line, Typeface};
