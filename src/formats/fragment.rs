//! A whole puzzle in the fragment of an address. `static/js/kinds.js` reads and writes the same form.

use crate::board::Grid;

pub fn fragment(grid: &Grid) -> String {
    grid.line(b'0').map(char::from).collect()
}
