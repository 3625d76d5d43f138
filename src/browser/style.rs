//! How a site shows its puzzles.

use serde::{Deserialize, Serialize};

use crate::sudoku::Withheld;
use crate::sudoku::board::Symbols;
use crate::sudoku::figure::{LARGEST_SUM_SIZE, SUM_SIZE};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Style {
    pub symbols: Symbols,
    pub large_print: bool,
    /// What a screen reader says for an empty cell.
    pub blank: String,
    #[serde(default)]
    pub withheld: Withheld,
}

impl Style {
    /// A link may bring a larger grid than the site has symbols for. That one gets digits.
    pub fn for_size(&self, size: usize) -> Self {
        let symbols = if self.symbols.all().len() < size { Symbols::default() } else { self.symbols.clone() };
        Self { symbols, ..self.clone() }
    }

    pub fn sum_size(&self) -> f32 {
        if self.large_print { LARGEST_SUM_SIZE } else { SUM_SIZE }
    }
}
