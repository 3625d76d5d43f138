//! A samurai that is laid out as it looks.

use super::row::Row;
use crate::formats::cells;
use crate::formats::found::Find;
use crate::sudoku::board::{Geometry, Place};

pub const SIDE: usize = Geometry::Samurai.side();

/// The first of some rows, if they have its shape. Its gaps are all blanks, or all left out.
pub fn in_rows(rows: &[Row]) -> Option<Find> {
    let rows = rows.get(..SIDE)?;
    let has_shape = rows.iter().all(|row| row.width() == SIDE)
        || rows.iter().enumerate().all(|(at, row)| row.width() == Geometry::Samurai.row_length(at));
    has_shape.then(|| cells::read(&Vec::from_iter(rows.iter().flat_map(|row| &row.symbols).copied())))
}

/// A square of a sheet, if it is a sound one. `symbol` gives `None` where there is something that is no cell.
pub fn in_square(symbol: &dyn Fn(Place) -> Option<char>) -> Option<Find> {
    let mut symbols = Vec::new();
    for place in (0..SIDE * SIDE).map(|square| Place::new(square / SIDE, square % SIDE)) {
        let is_allowed = |&symbol: &char| cells::is_blank(symbol) || Geometry::Samurai.cell_at(place).is_some();
        symbols.push(symbol(place).filter(is_allowed)?);
    }
    // Four grids that only stand so far apart have nothing between them.
    let has_centre = cells::digits_in(&symbols[9 * SIDE..12 * SIDE]) > 0;
    has_centre.then(|| cells::read(&symbols)).filter(Find::has_one_solution)
}
