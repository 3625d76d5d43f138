//! Givens that are known to have exactly one solution.

use super::{Goal, Solutions, SolveError, search};
use crate::sudoku::board::Grid;

/// A grid with exactly one solution. Holding one is proof of that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
    /// Its givens were asked to make a shape, which its pictures show.
    pub(crate) is_shaped: bool,
}

impl Puzzle {
    /// Solves the grid to prove that it has one solution.
    pub fn new(givens: Grid) -> Result<Self, SolveError> {
        let solution = givens.solve()?;
        Ok(Self::proved(givens, solution))
    }

    /// As [`Self::new`] for many grids, which is quicker.
    pub(crate) fn each(grids: &[&Grid]) -> Vec<Result<Self, SolveError>> {
        let prove =
            |(&givens, found): (&&Grid, Solutions)| Ok(Self::proved(givens.clone(), givens.with_cells(found.only()?)));
        grids.iter().zip(search(grids, Goal::Solution)).map(prove).collect()
    }

    /// For the generator, which proves uniqueness as it removes each clue.
    pub(crate) fn proved(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution, is_shaped: false }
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
