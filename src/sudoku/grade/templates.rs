//! A template is a way to put one digit in every unit of a classic 9x9. No technique on one digit can remove a place
//! that is part of a template, and that is much quicker to tell than to try each technique.

use super::Candidates;
use super::sweep::{AROUND, Cells, ROW};
use crate::sudoku::board::{Digit, Kind};

/// Whether every place of a digit is known to be part of a template.
pub fn cover(candidates: &Candidates, digit: Digit) -> bool {
    if candidates.layout().kind() != Kind::CLASSIC {
        return false;
    }
    let places = candidates.places(digit).narrow();
    let mut uncovered = places;
    while uncovered != 0 {
        let Some(template) = through(first(uncovered), places, places, uncovered) else { return false };
        uncovered &= !template;
    }
    true
}

fn first(cells: Cells) -> usize {
    cells.trailing_zeros() as usize
}

fn row_of(cell: usize) -> Cells {
    ROW << (cell / 9 * 9)
}

/// A cell, and one of the `open` ones in each other row that has `waiting` ones. Those `preferred` are tried first.
fn through(cell: usize, open: Cells, waiting: Cells, preferred: Cells) -> Option<Cells> {
    let (open, waiting) = (open & !AROUND[cell], waiting & !row_of(cell));
    if waiting == 0 {
        return Some(1 << cell);
    }
    let mut choices = open & row_of(first(waiting));
    while choices != 0 {
        let next = first(if choices & preferred == 0 { choices } else { choices & preferred });
        if let Some(rest) = through(next, open, waiting, preferred) {
            return Some(rest | 1 << cell);
        }
        choices &= !(1 << next);
    }
    None
}
