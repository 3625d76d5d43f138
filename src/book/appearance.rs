//! How puzzles are shown, in a book or a site.

use crate::sudoku::board::Symbols;

#[derive(Clone, Debug, Default)]
pub struct Appearance {
    pub title: String,
    pub large_print: bool,
    pub symbols: Symbols,
}

/// A count with its noun: `1 puzzle`, `1,200 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if count == 1 { "" } else { "s" })
}
