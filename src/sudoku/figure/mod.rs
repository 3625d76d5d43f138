//! A puzzle as lines, outlines and glyphs, in cell units from the top left corner.
//!
//! This module decides what a grid looks like. HTML, SVG and PDF only translate it.

mod diagram;
mod frame;
mod marks;
mod pens;
mod picture;
mod shapes;

pub use diagram::{Detail, diagram, overlay};
pub use frame::frame;
pub use marks::mark_size;
pub use pens::{Dash, Pen, Stroke, pen};
pub use picture::{Face, LARGEST_SUM_SIZE, SUM_SIZE, least_cell, picture, sum_size};
pub use shapes::{Figure, Ink, Point, Shape};
