//! Clearing cells while the solution stays the only one.

use super::Stream;
use super::symmetry::Orbit;
use crate::board::Grid;
use crate::solve::{self, Puzzle};

/// Tries each orbit once, in random order, never leaving fewer than `fewest` clues.
pub fn cull(givens: &Grid, solution: Grid, orbits: &[Orbit], fewest: usize, stream: &mut Stream) -> Puzzle {
    let mut order: Vec<&Orbit> = orbits.iter().collect();
    stream.shuffle(&mut order);
    let (mut cells, mut clues) = (givens.cells().to_vec(), givens.clues());
    for orbit in order {
        let cleared: Orbit = orbit.iter().copied().filter(|&cell| cells[cell] != 0).collect();
        if clues < fewest + cleared.len() {
            continue;
        }
        cleared.iter().for_each(|&cell| cells[cell] = 0);
        if solve::differs(solution.layout(), &cells, solution.cells(), &cleared) {
            cleared.iter().for_each(|&cell| cells[cell] = solution.cells()[cell]);
        } else {
            clues -= cleared.len();
        }
    }
    Puzzle::proved(solution.with_cells(cells), solution)
}
