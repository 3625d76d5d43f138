//! What reading a file gives.

use crate::sudoku::board::Grid;

/// One puzzle of a file, or why the text there is not one.
pub struct Record {
    /// The line that it starts on, from 1.
    pub line: usize,
    pub id: Option<String>,
    /// The title of its section, in a list that has them.
    pub section: Option<String>,
    pub grid: Result<Grid, String>,
}

impl Record {
    pub(super) fn new(line: usize, grid: Result<Grid, String>) -> Self {
        Self { line, id: None, section: None, grid }
    }

    pub(super) fn bad(line: usize, cause: impl Into<String>) -> Self {
        Self::new(line, Err(cause.into()))
    }
}
