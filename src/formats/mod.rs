//! Puzzles to and from text.

mod fragment;
mod line;
mod reader;

pub use fragment::fragment;
pub use line::ParseError;
pub use reader::{Record, read};
