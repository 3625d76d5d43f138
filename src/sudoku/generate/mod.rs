//! Making puzzles from seeded streams.
//!
//! The classic 9x9 engine is asked only questions whose answers do not depend on the order of search, so
//! it can be tuned without changing a puzzle. The general engine cannot: it fills grids and gives up on
//! a budget, so its order of search is part of the generator's version.

mod cages;
mod criteria;
mod cull;
mod fill;
mod hopeless;
mod maker;
mod pattern;
mod recipe;
mod refusal;
mod regions;
mod search;
mod stream;
mod symmetry;

pub use criteria::Criteria;
use cull::Cull;
pub use maker::Maker;
pub use pattern::Pattern;
pub use recipe::{Made, Recipe};
pub use refusal::{Bound, Needless, PatternFault, Refusal, Tried};
pub use stream::{GENERATOR, Stream};
pub use symmetry::Symmetry;

use crate::sudoku::board::Grid;
use crate::sudoku::solve::Puzzle;

impl Grid {
    /// A finished classic grid. The same seed always gives the same one.
    ///
    /// ```
    /// use gen_site::Grid;
    ///
    /// assert!(Grid::filled("monday").is_solved());
    /// assert_eq!(Grid::filled("monday"), Grid::filled("monday"));
    /// assert_ne!(Grid::filled("monday"), Grid::filled("tuesday"));
    /// ```
    pub fn filled(seed: &str) -> Self {
        fill::classic(&mut Stream::new(seed, "fill", 0))
    }
}

impl Puzzle {
    /// Clears up to `most` cells while the solution stays the only one, and says how many went.
    ///
    /// ```
    /// use gen_site::{Grid, Puzzle, Symmetry};
    ///
    /// let mut puzzle = Puzzle::new(Grid::filled("42"))?;
    /// assert_eq!(puzzle.cull(40, Symmetry::None, "42"), 40);
    ///
    /// // Not every cell can go.
    /// let more = puzzle.cull(41, Symmetry::None, "42");
    /// assert!(more < 41);
    /// assert_eq!(puzzle.givens().clues(), 41 - more);
    /// # Ok::<(), gen_site::SolveError>(())
    /// ```
    pub fn cull(&mut self, most: usize, symmetry: Symmetry, seed: &str) -> usize {
        let (before, orbits) = (self.givens().clues(), symmetry.orbits(self.givens().layout().geometry()));
        let mut stream = Stream::new(seed, "cull", 0);
        let cull = Cull::new(
            self.givens().cells().to_vec(),
            self.solution().clone(),
            &orbits,
            before.saturating_sub(most),
            &mut stream,
        );
        *self = Cull::fully(vec![cull]).swap_remove(0);
        before - self.givens().clues()
    }
}
