//! What a search can say about a grid.

use crate::sudoku::board::Digit;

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

/// What a search found.
#[derive(Default)]
pub struct Solutions {
    /// The number of solutions, up to the limit asked for.
    pub count: u64,
    /// One of them. Which one depends on the engine, unless it is the only one.
    pub solution: Option<Box<[Digit]>>,
    /// The budget ran out, so there may be more.
    pub gave_up: bool,
}

impl Solutions {
    /// The one solution, or why there is not exactly one. The limit must have been 2 or more.
    pub fn only(self) -> Result<Box<[Digit]>, SolveError> {
        match self {
            Self { gave_up: true, .. } => Err(SolveError::GaveUp),
            Self { count: 1, solution: Some(cells), .. } => Ok(cells),
            Self { count: 0, .. } => Err(SolveError::NoSolution),
            _ => Err(SolveError::MultipleSolutions),
        }
    }
}
