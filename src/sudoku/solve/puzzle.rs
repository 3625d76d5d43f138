//! Givens that are known to have exactly one solution.

use super::{Goal, Solutions, SolveError, search};
use crate::sudoku::board::Grid;

/// A grid with exactly one solution. Holding one is proof of that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// Solves the grid to prove that it has one solution.
    pub fn new(givens: Grid) -> Result<Self, SolveError> {
        Ok(Self { solution: givens.solve()?, givens })
    }

    /// As [`Self::new`] for many grids, which is quicker.
    pub(crate) fn each(grids: &[&Grid]) -> Vec<Result<Self, SolveError>> {
        let prove = |(&givens, found): (&&Grid, Solutions)| {
            Ok(Self { solution: givens.with_cells(found.only()?), givens: givens.clone() })
        };
        grids.iter().zip(search(grids, Goal::Solution)).map(prove).collect()
    }

    /// For the generator, which proves uniqueness as it removes each clue.
    pub(crate) fn proved(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    /// The grid that a player starts from.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The finished grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
