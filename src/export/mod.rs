//! Puzzles as lists and as pictures.

pub mod drawing;
pub mod json;
mod list;
mod picture;
mod pictures;
mod spec;

pub use list::write_list;
pub use spec::{Format, ListSpec};
