//! Puzzles as data and as pictures.

pub mod json;
pub mod picture;
pub mod svg;
