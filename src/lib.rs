//! Sudoku grids, a solver, a generator and a grader: the core of the `gen-site` command.
//!
//! A [`Grid`] holds digits, right or wrong. A [`Puzzle`] is a grid that is proved to have one
//! solution, and a [`Grade`] says how hard it is.
//!
//! ```
//! use gen_site::{Grid, Puzzle, Symmetry};
//!
//! let mut puzzle = Puzzle::new(Grid::filled("42"))?;
//! let cleared = puzzle.cull(50, Symmetry::Rotate180, "42");
//!
//! assert_eq!(puzzle.givens().clues(), 81 - cleared);
//! assert_eq!(puzzle.givens().solve()?, Grid::filled("42"));
//! println!("{} is {}", puzzle.givens(), puzzle.grade().level());
//! # Ok::<(), gen_site::SolveError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod book;
mod catalog;
#[doc(hidden)]
pub mod cli;
mod export;
mod formats;
mod output;
mod site;
mod sudoku;
mod typeset;
mod words;

pub use sudoku::board::{Grid, GridError};
pub use sudoku::generate::Symmetry;
pub use sudoku::grade::{Grade, Level, Rating};
pub use sudoku::line::ParseError;
pub use sudoku::solve::{Puzzle, SolveError};

/// Reading must never panic, and each grid that it gives must be searchable and read back from its link.
#[cfg(fuzzing)]
pub fn fuzz_reader(bytes: &[u8]) {
    let read = |bytes: &[u8]| -> Vec<Grid> {
        let batches = formats::Reader::new(bytes, None, sudoku::board::Variant::Classic).into_iter().flatten();
        batches.flatten().flatten().filter_map(|record| record.grid.ok()).collect()
    };
    for grid in read(bytes).into_iter().filter(|grid| grid.clues() > 0) {
        sudoku::solve::search_within(&grid, 2, 10);
        assert_eq!(read(sudoku::link::fragment(&grid).as_bytes()), [grid]);
    }
}
