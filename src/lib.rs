//! Sudoku sites, books and lists, and the solver, generator and grader behind them.
//!
//! Each job of the `gen-site` command is one call on a spec: `build_site`, `build_book`, `build_worksheets`
//! and `write_list`. A spec's fields are the settings of `gen-site.toml`, and it can be built in code or
//! deserialized. A job runs on the caller's rayon pool. With no default features, only what follows is built.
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

#![deny(unsafe_code)]
#![warn(missing_docs)]
// Some parts that are not public are called only from the wings that are then left out.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]

mod sudoku;
mod words;

pub use sudoku::board::{Grid, GridError};
pub use sudoku::generate::Symmetry;
pub use sudoku::grade::{Grade, Level, Rating};
pub use sudoku::line::ParseError;
pub use sudoku::solve::{Puzzle, SolveError};

/// What `examples/fit` needs. It is not part of the public library.
#[doc(hidden)]
pub mod fitting {
    pub use crate::sudoku::effort::{Chances, Dice, FITTED, Model, Terms};
}

#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "browser")]
mod formats;
#[cfg(feature = "browser")]
mod svg;

#[cfg(feature = "publish")]
mod book;
#[cfg(feature = "publish")]
mod catalog;
#[cfg(feature = "publish")]
mod export;
#[cfg(feature = "publish")]
mod job;
#[cfg(feature = "publish")]
mod output;
#[cfg(feature = "publish")]
mod site;
#[cfg(feature = "publish")]
mod typeset;

#[cfg(feature = "publish")]
pub use {
    book::worksheets::{Pupils, WorksheetSpec, build_worksheets},
    book::{Answers, Binding, BookSpec, CoverStyle, Hidden, Paper, Printer, build_book},
    catalog::{Levels, SectionSpec, Selection},
    export::{Format, ListSpec, write_list},
    formats::InputFormat,
    job::{Error, ErrorKind, Event, Report},
    site::{SiteSpec, build_site},
    sudoku::board::Variant,
};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

/// Reading must never panic, and each grid that it gives must be searchable and read back from its link.
#[cfg(fuzzing)]
pub fn fuzz_reader(bytes: &[u8]) {
    let read = |bytes: &[u8]| -> Vec<Grid> {
        let batches =
            formats::Reader::new(bytes, None, InputFormat::Auto, sudoku::board::Variant::Classic).into_iter().flatten();
        batches.flatten().flatten().filter_map(|record| record.grid.ok()).collect()
    };
    for grid in read(bytes).into_iter().filter(|grid| grid.clues() > 0) {
        sudoku::solve::search_within(&grid, 2, 10);
        // One with many clashes may read back as a map of regions.
        if !grid.conflicts().is_empty() {
            continue;
        }
        assert_eq!(read(sudoku::link::fragment(&grid).as_bytes()), [grid]);
    }
}
