//! Puzzles as lists and as pictures.

pub mod drawing;
pub mod json;
mod list;
mod markings;
mod picture;
mod pictures;
mod plate;
mod spec;
pub mod width;

pub use list::write_list;
pub use picture::Artist;
pub use plate::Engraver;
pub use spec::{Format, ListSpec};
