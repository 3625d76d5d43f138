//! A puzzle as lines, outlines and glyphs, in cell units from the top left corner.
//!
//! This module decides what a grid looks like. HTML, SVG and PDF only translate it.

mod frame;

pub use frame::frame;

use crate::board::{Cell, Symbols};
use crate::solve::Puzzle;

/// A digit's type size, as a part of the cell.
pub const DIGIT_SIZE: f32 = 0.62;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// A point in a cell, where (0.5, 0.5) is its centre.
    pub fn in_cell(cell: Cell, size: usize, x: f32, y: f32) -> Self {
        Self::new((cell % size) as f32 + x, (cell / size) as f32 + y)
    }
}

/// What a shape means. Each device chooses the colour and the weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    CellLine,
    BoxLine,
    Given,
    Entry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        points: Vec<Point>,
        closed: bool,
    },
    /// Text centred on a point, by its width and its cap height.
    Text {
        at: Point,
        size: f32,
        text: String,
    },
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub size: usize,
    /// In painting order.
    pub shapes: Vec<(Ink, Shape)>,
}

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
    fn line(&mut self, ink: Ink, from: Point, to: Point) {
        self.shapes.push((ink, Shape::Line { points: vec![from, to], closed: false }));
    }

    fn digits(&mut self, cells: impl Iterator<Item = (u8, bool)>, symbols: &Symbols) {
        let mut filled: Vec<_> = cells.enumerate().filter(|(_, (digit, _))| *digit != 0).collect();
        filled.sort_by_key(|(_, (_, given))| !given);
        for (cell, (digit, given)) in filled {
            let at = Point::in_cell(cell, self.size, 0.5, 0.5);
            let text = Shape::Text { at, size: DIGIT_SIZE, text: symbols.of(digit).into() };
            self.shapes.push((if given { Ink::Given } else { Ink::Entry }, text));
        }
    }
}

/// The frame and the digits.
pub fn picture(puzzle: &Puzzle, face: Face, symbols: &Symbols) -> Figure {
    let mut figure = frame(puzzle.givens().layout());
    figure.digits(face.cells(puzzle), symbols);
    figure
}
