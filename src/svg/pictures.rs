//! Pictures in a figure. A page or a file defines each once, and the figure refers to it.

use std::fmt::Write;

use super::paths::CELL;
use crate::sudoku::figure::{PICTURE_SIDE, Placement};

/// The id of a picture's definition. `index` is from 0.
pub fn picture_id(index: usize) -> String {
    format!("picture-{}", index + 1)
}

/// The pictures of one run, which have one size. `href` is the name of the attribute.
pub fn place(svg: &mut String, href: &str, pictures: &[Placement]) {
    let Some(first) = pictures.first() else { return };
    let units_in_cell = PICTURE_SIDE / first.side;
    let _ = write!(svg, r#"<g transform="scale({:.5})">"#, CELL / units_in_cell);
    for Placement { index, corner, .. } in pictures {
        let (x, y) = (corner.x * units_in_cell, corner.y * units_in_cell);
        let _ = write!(svg, r##"<use {href}="#{}" x="{x:.0}" y="{y:.0}"/>"##, picture_id(*index));
    }
    svg.push_str("</g>");
}
