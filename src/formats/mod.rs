//! Puzzles to and from text. The content decides the format, never a file's name.

mod arrays;
mod fragment;
mod line;
mod manifest;
mod opensudoku;
mod reader;
mod rows;
mod scan;
mod text;
mod words;
mod write;

pub use fragment::fragment;
pub use line::ParseError;
pub use manifest::FORMAT;
pub use reader::{Reader, Record};
pub use write::{OPENSUDOKU, framed, opensudoku_game};

#[cfg(test)]
mod tests;
