//! A whole puzzle as one word: the fragment of a link to it, and the name of its saved game.
//! `static/js/kinds.js` reads and writes the same form.
//!
//! The givens come first, with 0 for a blank. A variant adds its name, a jigsaw each cell's region, and
//! a killer each cell's joins (1 to the left, plus 2 upwards) and then each cage's sum as two digits.

use crate::board::{Grid, Variant};

pub fn fragment(grid: &Grid) -> String {
    let (layout, size) = (grid.layout(), grid.size());
    let each_cell = |value: &dyn Fn(usize) -> usize| {
        (0..layout.cell_count()).map(|cell| char::from(b'0' + value(cell) as u8)).collect()
    };
    let variant = layout.kind().variant();
    let mut parts: Vec<String> = vec![grid.line(b'0').map(char::from).collect()];
    parts.extend((variant != Variant::Classic).then(|| variant.name().into()));
    parts.extend(layout.regions().map(|regions| each_cell(&|cell| regions[cell])));
    if !layout.cages().is_empty() {
        let joined =
            |a, b| usize::from(layout.cages().iter().any(|cage| cage.cells.contains(a) && cage.cells.contains(b)));
        let joins = |cell: usize| {
            (if cell % size > 0 { joined(cell, cell - 1) } else { 0 })
                + if cell >= size { 2 * joined(cell, cell - size) } else { 0 }
        };
        parts.extend([each_cell(&joins), layout.cages().iter().map(|cage| format!("{:02}", cage.sum)).collect()]);
    }
    parts.join("-")
}
