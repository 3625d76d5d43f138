//! How puzzles are shown, in a book or a site.

use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::explain;
use crate::typeset::Typeface;
use crate::words::Words;

pub struct Appearance {
    pub title: String,
    pub large_print: bool,
    pub symbols: Symbols,
    pub words: Words,
    pub typeface: Typeface,
}

impl Appearance {
    pub fn rules(&self, kind: Kind) -> String {
        self.words.say(explain::rules(kind, &self.symbols))
    }
}
