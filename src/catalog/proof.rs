//! Proves that what was read is a puzzle, or says why it is not.

use super::Sourced;
use crate::formats;
use crate::sudoku::board::{Grid, Place, Symbols, Variant};
use crate::sudoku::solve::{Puzzle, SolveError};

/// Why a record is not a puzzle.
pub struct Flaw {
    /// `None` if it is not even a grid.
    pub error: Option<SolveError>,
    pub cause: String,
}

/// Proves that each record is a puzzle.
pub fn prove(records: &[Sourced]) -> Vec<std::result::Result<Puzzle, Flaw>> {
    let grids: Vec<&Grid> = records.iter().filter_map(|sourced| sourced.record.grid.as_ref().ok()).collect();
    let mut proofs = Puzzle::each(&grids).into_iter();
    let proof = |sourced: &Sourced| match &sourced.record.grid {
        Ok(grid) => Some(proofs.next()?.map_err(|error| Flaw { error: Some(error), cause: why_not(grid, error) })),
        Err(cause) => Some(Err(Flaw { error: None, cause: cause.clone() })),
    };
    records.iter().filter_map(proof).collect()
}

fn why_not(grid: &Grid, error: SolveError) -> String {
    if grid.clues() == 0 && grid.layout().markings().is_empty() {
        return format!("{error}: it is an empty {0}x{0} grid", grid.size());
    }
    if error != SolveError::GaveUp && has_tall_boxes(grid) {
        return formats::tall_boxes(grid.layout().kind());
    }
    let place = |cell| {
        let Place { row, column } = grid.layout().geometry().place(cell);
        format!("row {}, column {}", row + 1, column + 1)
    };
    let Some((a, b)) = grid.clashes().next() else {
        let breach = |cell| {
            format!("{error}: the given in {} breaks the {} rule", place(cell), grid.layout().kind().variant().name())
        };
        let is_unsolvable_kropki = grid.layout().kind().variant() == Variant::Kropki && error == SolveError::NoSolution;
        let reminder = if is_unsolvable_kropki { "; a side with no dot counts too, so list every dot" } else { "" };
        return grid.breaches().first().map_or_else(|| error.to_string(), breach) + reminder;
    };
    format!("the givens clash: {} and {} both hold {}", place(a), place(b), Symbols::default().of(grid.cells()[a]))
}

/// Whether it is a puzzle when turned on its side.
fn has_tall_boxes(grid: &Grid) -> bool {
    let (kind, size) = (grid.layout().kind(), grid.size());
    let turned = || Vec::from_iter((0..size * size).map(|cell| grid.cells()[cell % size * size + cell / size]));
    kind.box_shape().0 != kind.box_shape().1
        && matches!(kind.variant(), Variant::Classic | Variant::X)
        && formats::has_one_solution(&grid.with_cells(turned()))
}
