//! The forms of a grid that other programs read.

use crate::sudoku::board::Grid;

/// What goes before the games of an `.opensudoku` file, and after them.
pub const OPENSUDOKU: [&str; 2] =
    ["<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n", "</opensudoku>\n"];

pub fn opensudoku_game(grid: &Grid) -> String {
    format!("  <game data=\"{}\"/>\n", grid.line(b'0').map(char::from).collect::<String>())
}

/// Rows of spaced digits, with rules between the boxes.
pub fn framed(grid: &Grid) -> String {
    let (line, (rows, columns)) = (grid.to_string(), grid.layout().kind().box_shape());
    let spaced = |part: &[u8]| part.iter().map(|&cell| format!(" {}", char::from(cell))).collect::<String>();
    let row = |row: &[u8]| row.chunks(columns).map(spaced).collect::<Vec<_>>().join(" |") + "\n";
    let band = |band: &[u8]| band.chunks(grid.size()).map(row).collect::<String>();
    let rule = vec!["-".repeat(2 * columns + 1); rows].join("+") + "\n";
    line.as_bytes().chunks(rows * grid.size()).map(band).collect::<Vec<_>>().join(&rule)
}
