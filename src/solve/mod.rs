//! Counting solutions. Nothing here knows the grader, so each can check the other.

mod bands;
#[cfg(test)]
pub mod plain;
mod puzzle;

pub use puzzle::{Puzzle, SolveError};

use crate::board::{Cell, Digit, Grid, Layout};

/// What a search found.
pub struct Found {
    /// The number of solutions, up to the limit asked for.
    pub count: u64,
    /// One of them. Which one depends on the engine, unless it is the only one.
    pub solution: Option<Box<[Digit]>>,
}

/// Counts the solutions of `cells`, stopping at `limit`.
pub fn search(_layout: &Layout, cells: &[Digit], limit: u64) -> Found {
    bands::search(cells, limit)
}

/// Whether `givens` has a solution that differs from `solution` in one of the cells `cleared`.
pub fn differs(_layout: &Layout, givens: &[Digit], solution: &[Digit], cleared: &[Cell]) -> bool {
    bands::differs(givens, solution, cleared)
}

impl Grid {
    /// The number of solutions, counting no further than `limit`.
    ///
    /// ```
    /// assert_eq!(gen_site::Grid::empty().count_solutions(100), 100);
    /// assert_eq!(gen_site::Grid::filled("42").count_solutions(100), 1);
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        if limit == 0 { 0 } else { search(self.layout(), self.cells(), limit).count }
    }

    /// The one solution, or why there is not exactly one.
    ///
    /// ```
    /// use gen_site::{Grid, SolveError};
    ///
    /// let grid: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// assert!(grid.solve()?.to_string().starts_with("534678912"));
    /// assert_eq!(Grid::empty().solve(), Err(SolveError::MultipleSolutions));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Grid, SolveError> {
        match search(self.layout(), self.cells(), 2) {
            Found { count: 1, solution: Some(cells) } => Ok(self.with_cells(cells)),
            Found { count: 0, .. } => Err(SolveError::NoSolution),
            _ => Err(SolveError::MultipleSolutions),
        }
    }
}

#[cfg(test)]
mod tests;
