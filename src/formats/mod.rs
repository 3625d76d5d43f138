//! Puzzles to and from text.

mod line;
mod reader;

pub use line::ParseError;
pub use reader::{Record, read};
