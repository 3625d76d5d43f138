//! Counting solutions. Nothing here knows the grader, so each can check the other.

mod bands;
mod general;
#[cfg(test)]
pub mod plain;
mod puzzle;

pub use puzzle::{Puzzle, SolveError};

use crate::board::{Cell, Digit, Digits, Grid, Kind, Layout};

/// The guesses after which the general engine stops trying to solve a user's grid: about a minute's worth.
const PATIENCE: u64 = 5_000_000;

/// What a search found.
#[derive(Default)]
pub struct Found {
    /// The number of solutions, up to the limit asked for.
    pub count: u64,
    /// One of them. Which one depends on the engine, unless it is the only one.
    pub solution: Option<Box<[Digit]>>,
    /// The budget ran out, so there may be more.
    pub gave_up: bool,
}

/// Counts the solutions of `cells`, stopping at `limit`. The classic 9x9 engine needs no budget of guesses.
pub fn search(layout: &Layout, cells: &[Digit], limit: u64, budget: u64) -> Found {
    match layout.kind() {
        Kind::CLASSIC => bands::search(cells, limit),
        _ => general::search(layout, cells, limit, budget, &mut |_, open| open.first()),
    }
}

/// Fills an empty grid, guessing the digits that `choose` picks.
pub fn fill(layout: &Layout, budget: u64, mut choose: impl FnMut(Digits) -> Option<Digit>) -> Option<Box<[Digit]>> {
    general::search(layout, &vec![0; layout.cell_count()], 1, budget, &mut |_, open| choose(open)).solution
}

/// Whether it is proved that no solution of `givens` differs from `solution` in the cells `cleared`.
/// With a budget of 0, the general engine accepts only what singles and sums put back.
pub fn stays_unique(layout: &Layout, givens: &[Digit], solution: &[Digit], cleared: &[Cell], budget: u64) -> bool {
    match layout.kind() {
        Kind::CLASSIC => !bands::differs(givens, solution, cleared),
        _ => general::stays_unique(layout, givens, solution, cleared, budget),
    }
}

impl Grid {
    /// The number of solutions, counting no further than `limit`.
    ///
    /// ```
    /// assert_eq!(gen_site::Grid::empty().count_solutions(100), 100);
    /// assert_eq!(gen_site::Grid::filled("42").count_solutions(100), 1);
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        if limit == 0 { 0 } else { search(self.layout(), self.cells(), limit, u64::MAX).count }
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
        match search(self.layout(), self.cells(), 2, PATIENCE) {
            Found { gave_up: true, .. } => Err(SolveError::GaveUp),
            Found { count: 1, solution: Some(cells), .. } => Ok(self.with_cells(cells)),
            Found { count: 0, .. } => Err(SolveError::NoSolution),
            _ => Err(SolveError::MultipleSolutions),
        }
    }
}

#[cfg(test)]
mod tests;
