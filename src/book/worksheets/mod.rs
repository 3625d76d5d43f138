//! A sheet for each pupil in a class, and a key for the teacher.

mod build;
mod key;
mod names;
mod register;
mod sheet;
pub mod spec;
mod tiles;

pub use build::build_worksheets;
pub use spec::{Pupils, WorksheetSpec};
