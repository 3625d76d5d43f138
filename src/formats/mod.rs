//! Puzzles to and from text. The content decides the format, never a file's name.

mod arrays;
mod cells;
mod manifest;
mod opensudoku;
mod reader;
mod record;
mod rows;
mod scan;
mod text;
mod tokens;
mod write;

pub use manifest::FORMAT;
pub use reader::Reader;
pub use record::Record;
pub use write::{OPENSUDOKU, framed, opensudoku_game};

#[cfg(test)]
mod tests;
