//! A user's Markdown, read into blocks and set in a column.

mod blocks;
mod column;
mod dialects;
mod html;
mod markdown;

pub use blocks::Prose;
pub use column::{Column, Strip};
