//! A puzzle or its answer: the frame with digits in it.

use super::{Figure, Ink, Point, Shape, frame};
use crate::sudoku::board::{Kind, Symbols, Variant};
use crate::sudoku::solve::Puzzle;

/// A digit's type size, as a part of the cell.
const DIGIT_SIZE: f32 = 0.62;
/// A cage sum's type size: the usual one, and the largest that leaves room for the digit.
pub const SUM_SIZE: f32 = 0.26;
pub const LARGEST_SUM_SIZE: f32 = 0.35;

/// Which digits of a puzzle are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Puzzle,
    Answer,
}

impl Face {
    /// Each cell's digit, or 0, and whether it is given.
    pub fn cells(self, puzzle: &Puzzle) -> impl Iterator<Item = (u8, bool)> {
        let shown = if self == Self::Puzzle { puzzle.givens() } else { puzzle.solution() };
        shown.cells().iter().zip(puzzle.givens().cells()).map(|(&digit, &given)| (digit, given != 0))
    }
}

impl Figure {
    pub(super) fn digits(&mut self, cells: impl Iterator<Item = (u8, bool)>, symbols: &Symbols) {
        // Digits keep clear of the sums, where there are any.
        let (size, y) =
            if self.shapes.iter().any(|(ink, _)| *ink == Ink::Sum) { (0.52, 0.57) } else { (DIGIT_SIZE, 0.5) };
        let filled = cells.enumerate().filter(|(_, (digit, _))| *digit != 0);
        let (givens, entries): (Vec<_>, Vec<_>) = filled.partition(|(_, (_, given))| *given);
        for (cell, (digit, given)) in givens.into_iter().chain(entries) {
            let at = Point::in_cell(cell, self.size, 0.5, y);
            let text = Shape::Text { at, size, text: symbols.of(digit).into() };
            self.shapes.push((if given { Ink::Given } else { Ink::Entry }, text));
        }
    }

    /// Tints the givens of an answer, where the weight of the type cannot tell them from the rest.
    pub fn shade_givens(&mut self, puzzle: &Puzzle) {
        let givens = puzzle.givens().cells().iter().enumerate().filter(|(_, digit)| **digit != 0);
        let size = self.size;
        let shades = givens.map(|(cell, _)| (Ink::Focus, Shape::square(Point::in_cell(cell, size, 0.5, 0.5), 0.5)));
        let after_tints = self.shapes.iter().take_while(|(ink, _)| *ink == Ink::Tint).count();
        self.shapes.splice(after_tints..after_tints, shades);
    }
}

/// The frame and the digits.
pub fn picture(puzzle: &Puzzle, face: Face, symbols: &Symbols, sums: Option<f32>) -> Figure {
    let mut figure = frame(puzzle.givens().layout(), sums);
    figure.digits(face.cells(puzzle), symbols);
    if face == Face::Answer && symbols.are_pictures() {
        figure.shade_givens(puzzle);
    }
    figure
}

/// The smallest cell that holds type of some size without crowding.
pub fn least_cell(kind: Kind, face: Face, type_size: f32) -> f32 {
    type_size / if kind.variant() == Variant::Killer && face == Face::Puzzle { LARGEST_SUM_SIZE } else { 0.7 }
}

/// The size for cage sums that are at least `least`, or `None` if the cell is too small for that.
pub fn sum_size(least: f32) -> Option<f32> {
    (least <= LARGEST_SUM_SIZE * 1.001).then_some(least.max(SUM_SIZE))
}
