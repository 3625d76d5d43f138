//! A time as the sum of three terms.

use super::dice::PLAYERS;
use super::{Chances, Dice, players};
use crate::sudoku::grade::{Grade, Rating};
use crate::sudoku::solve::Puzzle;

/// The rating of a hidden single in a box. Nothing is added for it, or for anything easier.
const PLAIN: Rating = Rating(12);
/// What a puzzle beyond the ladder counts as.
const BEYOND: Rating = Rating(95);

/// All that is fitted to people's times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    /// How readily each kind of move is seen.
    pub chances: Chances,
    /// Milliseconds to fill a cell.
    pub per_cell: u64,
    /// Milliseconds to look for a digit's place in a box.
    pub per_look: u64,
    /// Milliseconds for each point of the hardest step's rating.
    pub per_point: u64,
}

/// What a puzzle has of each thing that takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    cells: u64,
    /// Those of all the players together.
    looks: u64,
    /// Of the rating, above the plain.
    tenths: u64,
}

impl Terms {
    /// Has the players solve a puzzle.
    pub fn of(puzzle: &Puzzle, grade: &Grade, dice: &Dice) -> Self {
        let givens = puzzle.givens();
        Self {
            cells: (givens.cells().len() - givens.clues()) as u64,
            looks: players::looks(puzzle, dice),
            tenths: grade.rating().unwrap_or(BEYOND).tenths().saturating_sub(PLAIN.tenths()).into(),
        }
    }

    /// The cells, one player's looks and the points, for fitting.
    pub fn amounts(self) -> [f64; 3] {
        [self.cells as f64, self.looks as f64 / PLAYERS as f64, self.tenths as f64 / 10.0]
    }
}

impl Model {
    /// The time that the terms come to.
    pub fn milliseconds(&self, Terms { cells, looks, tenths }: Terms) -> u64 {
        self.per_cell * cells + self.per_look * looks / PLAYERS + self.per_point * tenths / 10
    }
}
