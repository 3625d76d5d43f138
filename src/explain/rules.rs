//! What a player is asked to do.

use crate::board::{Digit, Kind, Symbols};
use crate::grade::Level;

pub fn rules(kind: Kind, symbols: &Symbols) -> String {
    let (first, last) = (symbols.of(1), symbols.of(kind.size() as Digit));
    format!("Fill the grid so that every row, column and box holds {first} to {last} once each.")
}

/// What it takes to solve the puzzles of a level.
pub fn level_needs(_kind: Kind, level: Level) -> &'static str {
    match level {
        Level::Easy => "Scanning the boxes is all it takes.",
        Level::Medium => "Look along the rows and columns too.",
        Level::Hard => "Time for pencil marks: locked candidates, pairs, triples and fish.",
        Level::Expert => "Skyscrapers, wings and unique rectangles.",
        Level::Diabolical => "Large wings and chains. Clear the afternoon.",
    }
}
