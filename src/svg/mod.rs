//! Figures as SVG, for files and for pages.

mod inline;
mod paths;
mod pictures;

pub use inline::inline;
pub use paths::{CAP_HEIGHT, CELL, escaped, outline};
pub use pictures::{picture_id, place};
