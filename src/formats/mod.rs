//! Puzzles to and from text.

mod fragment;
mod line;
mod manifest;
mod reader;

pub use fragment::fragment;
pub use line::ParseError;
pub use manifest::FORMAT;
pub use reader::{Record, read};
