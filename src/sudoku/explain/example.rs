//! Positions that show a beginner why a digit goes where it does.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Scan, Sightline};
use crate::sudoku::board::{Candidate, Cell, Digit, Kind, Layout, Marking, Variant};
use crate::sudoku::solve::Puzzle;

/// With this many cells ruled out the point is made, and fewer lines matter more.
const ENOUGH_RULED_OUT: usize = 5;

pub struct Example {
    pub layout: Arc<Layout>,
    pub givens: Vec<Digit>,
    /// The givens, and any digits that the player is supposed to have found.
    pub values: Vec<Digit>,
    pub scan: Scan,
}

impl Example {
    /// The clearest digit that rows and columns put in a box of the puzzle as it is printed.
    pub fn at_start(puzzle: &Puzzle) -> Option<Self> {
        let puzzle = &first_grid(puzzle);
        Self::clearest(puzzle, |_| puzzle.givens().cells().to_vec())
    }

    /// The same, for a puzzle that starts in another way: the digits that the lines need are filled in.
    pub fn later(puzzle: &Puzzle) -> Option<Self> {
        let puzzle = &first_grid(puzzle);
        let (givens, solution) = (puzzle.givens().cells(), puzzle.solution().cells());
        Self::clearest(puzzle, |target| {
            let is_found = |cell| cell != target && solution[cell] == solution[target];
            (0..givens.len()).map(|cell| if is_found(cell) { solution[cell] } else { givens[cell] }).collect()
        })
    }

    /// A small killer whose first cage can only be 1 and 2, with a 2 below that says which is which.
    pub fn of_a_cage() -> Self {
        const SOLUTION: [Digit; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3];
        const CAGES: [&[Cell]; 7] = [&[0, 1], &[2, 6], &[3, 7, 11], &[4, 5], &[8, 12], &[9, 10], &[13, 14, 15]];
        const GIVEN: Cell = 12;
        let cage = |cells: &[Cell]| {
            Marking::new(cells.iter().copied(), cells.iter().map(|&cell| usize::from(SOLUTION[cell])).sum())
        };
        let kind = Kind::new(4, Variant::Killer).expect("there are killers of this size");
        let (layout, mut givens) = (Layout::marked(kind, CAGES.map(cage).into()), vec![0; SOLUTION.len()]);
        givens[GIVEN] = SOLUTION[GIVEN];
        let scan = Scan::new(&layout, &givens, layout.cages()[0].cells, Candidate::new(1, SOLUTION[1]));
        Self { layout, values: givens.clone(), givens, scan }
    }

    /// Whether it has a line along a row and another down a column.
    pub fn has_lines_both_ways(&self) -> bool {
        has_lines_both_ways(&self.scan)
    }

    /// `position` gives the grid's digits just before a cell is filled.
    fn clearest(puzzle: &Puzzle, position: impl Fn(Cell) -> Vec<Digit>) -> Option<Self> {
        let (layout, givens, solution) = (puzzle.givens().layout(), puzzle.givens().cells(), puzzle.solution().cells());
        let scan_for = |cell| {
            let area = layout.unit(layout.box_of(cell)).set;
            Scan::new(layout, &position(cell), area, Candidate::new(cell, solution[cell]))
        };
        let scans = (0..givens.len()).filter(|&cell| givens[cell] == 0).map(scan_for);
        let scan = scans.filter(|scan| !scan.lines.is_empty() && scan.is_shown_by_lines()).max_by_key(|scan| {
            let length: usize = scan.lines.iter().map(|line| line.cells.len()).sum();
            (has_lines_both_ways(scan), scan.ruled_out.len().min(ENOUGH_RULED_OUT), Reverse((scan.lines.len(), length)))
        })?;
        let mut values = givens.to_vec();
        for cell in scan.sources.iter() {
            values[cell] = solution[cell];
        }
        Some(Self { layout: layout.clone(), givens: givens.to_vec(), values, scan })
    }
}

/// A beginner is shown one grid of a samurai.
fn first_grid(puzzle: &Puzzle) -> Puzzle {
    match puzzle.givens().layout().geometry().has_several_grids() {
        true => Puzzle::proved(puzzle.givens().plain_grid(0), puzzle.solution().plain_grid(0)),
        false => puzzle.clone(),
    }
}

fn has_lines_both_ways(scan: &Scan) -> bool {
    scan.lines.iter().any(Sightline::is_across) && !scan.lines.iter().all(Sightline::is_across)
}
