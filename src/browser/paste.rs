//! Pasted text, through the reader that the command line uses.

use serde::Serialize;

use crate::formats::Reader;
use crate::sudoku::board::Variant;
use crate::sudoku::link;

/// A puzzle's key, or why the text that starts on a line is not one.
#[derive(Serialize)]
pub struct Pasted {
    line: usize,
    key: Option<String>,
    flaw: Option<String>,
}

/// `variant` is for puzzles that do not name their own.
pub fn read(text: &str, variant: Variant) -> std::io::Result<Vec<Pasted>> {
    let mut found = Vec::new();
    for batch in Reader::of_text(text, variant)? {
        for record in batch? {
            let key = record.grid.as_ref().ok().map(link::fragment);
            found.push(Pasted { line: record.line, key, flaw: record.grid.err() });
        }
    }
    Ok(found)
}
