//! A shape for the givens.

use crate::sudoku::board::{CellSet, Kind, Place};

/// A square drawing of the cells that are given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// In reading order.
    is_given: Vec<bool>,
}

impl Pattern {
    /// There must be a square number of cells.
    pub fn new(is_given: Vec<bool>) -> Self {
        Self { is_given }
    }

    pub fn side(&self) -> usize {
        self.is_given.len().isqrt()
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        let (given, side) = (self.is_given.iter().enumerate().filter(|(_, is_given)| **is_given), self.side());
        given.map(move |(at, _)| Place { row: at / side, column: at % side })
    }

    /// `None` unless it fits the kind's board.
    pub fn cells(&self, kind: Kind) -> Option<CellSet> {
        (self.side() == kind.side()).then(|| self.places().map(|place| kind.geometry().cell_at(place)).collect())?
    }

    /// With `x` for a given. Every seed's puzzles hang on these bytes.
    pub fn line(&self) -> String {
        self.is_given.iter().map(|&is_given| if is_given { 'x' } else { '.' }).collect()
    }
}
