//! What reading a file gives.

use crate::sudoku::board::Grid;

/// One puzzle of a file, or why the text there is not one.
pub struct Record {
    /// The line that it starts on, from 1.
    pub line: usize,
    pub id: Option<String>,
    pub grid: Result<Grid, String>,
}

impl Record {
    pub(super) fn bad(line: usize, cause: impl Into<String>) -> Self {
        Self { line, id: None, grid: Err(cause.into()) }
    }
}
