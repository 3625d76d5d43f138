//! What reading a file gives.

use std::sync::Arc;

use crate::sudoku::board::Grid;

/// One puzzle of a file, or why the text there is not one.
pub struct Record {
    /// The line that it starts on, or its row in a sheet, from 1.
    pub line: usize,
    /// The name of its sheet, in a workbook.
    pub sheet: Option<Arc<str>>,
    pub id: Option<String>,
    /// The title of its section, in a list that has them.
    pub section: Option<String>,
    /// Whether its list gives it a date, which is then the end of its id.
    pub is_dated: bool,
    pub grid: Result<Grid, String>,
}

impl Record {
    pub(super) fn new(line: usize, grid: Result<Grid, String>) -> Self {
        Self { line, sheet: None, id: None, section: None, is_dated: false, grid }
    }

    pub(super) fn bad(line: usize, cause: impl Into<String>) -> Self {
        Self::new(line, Err(cause.into()))
    }
}
