//! Where a cell's candidates sit.

use super::Point;
use crate::sudoku::board::{Candidate, Cell, Layout};

/// The columns and rows in which a cell's candidates sit.
fn mark_grid(layout: &Layout) -> (usize, usize) {
    let columns = (layout.size() - 1).isqrt() + 1;
    (columns, layout.size().div_ceil(columns))
}

/// A candidate's type size, as a part of the cell.
pub fn mark_size(layout: &Layout) -> f32 {
    (if layout.cages().is_empty() { 0.84 } else { 0.66 }) / mark_grid(layout).0.max(3) as f32
}

pub fn mark_centre(layout: &Layout, Candidate { cell, digit }: Candidate) -> Point {
    let ((columns, rows), place) = (mark_grid(layout), usize::from(digit - 1));
    mark_place(layout, cell, (place % columns, columns), (place / columns, rows))
}

/// A place in a cell's rows and columns of marks. In a cage they start below the sum.
pub fn mark_place(layout: &Layout, cell: Cell, across: (usize, usize), down: (usize, usize)) -> Point {
    let (left, top, margin) = if layout.cages().is_empty() { (0.04, 0.04, 0.04) } else { (0.12, 0.29, 0.1) };
    let centre = |start: f32, (at, of): (usize, usize)| start + (1.0 - margin - start) * (at as f32 + 0.5) / of as f32;
    Point::in_cell(cell, layout.size(), centre(left, across), centre(top, down))
}
