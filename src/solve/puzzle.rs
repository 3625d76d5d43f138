//! Givens that are known to have exactly one solution.

use super::{Found, Goal, search};
use crate::board::Grid;

/// Why a grid is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No way of filling the grid keeps the rules.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// More than one way does.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
    /// The search ran too long to tell. It never does on a classic 9x9.
    #[error("the search gave up before it could tell whether the puzzle has one solution")]
    GaveUp,
}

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
        let prove = |(&givens, found): (&&Grid, Found)| {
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
