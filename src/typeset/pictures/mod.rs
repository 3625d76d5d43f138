//! Pictures in place of digits: a built-in set, or a user's folder.

mod animals;
mod drawing;
mod folder;
mod food;
mod set;
mod shapes;

pub use drawing::{Drawing, Part};
pub use set::{Picture, Pictures, fitted};
