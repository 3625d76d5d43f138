//! A puzzle as lines, outlines and glyphs, in cell units from the top left corner.
//!
//! This module decides what a grid looks like. HTML, SVG and PDF only translate it.

mod diagram;
mod frame;

pub use diagram::{Detail, diagram, overlay};
pub use frame::frame;

use crate::board::{Candidate, Cell, Kind, Layout, Symbols, Variant};
use crate::solve::Puzzle;

/// A digit's type size, as a part of the cell.
const DIGIT_SIZE: f32 = 0.62;
/// A cage sum's type size: the usual one, and the largest that leaves room for the digit.
pub const SUM_SIZE: f32 = 0.26;
pub const LARGEST_SUM_SIZE: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    fn distance(self, other: Self) -> f32 {
        // Not `hypot`, whose last digit differs between platforms.
        ((self.x - other.x) * (self.x - other.x) + (self.y - other.y) * (self.y - other.y)).sqrt()
    }

    fn towards(self, other: Self, length: f32) -> Self {
        let part = length / self.distance(other);
        Self::new(self.x + (other.x - self.x) * part, self.y + (other.y - self.y) * part)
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
    /// Under the cells of a diagonal or a window.
    Tint,
    /// The line that marks one.
    Guide,
    Cage,
    Sum,
    Given,
    Entry,
    /// A light tint under the units to look in.
    Area,
    /// A deeper one under the pattern's cells.
    Focus,
    /// A row or column number.
    Label,
    Candidate,
    KeyCandidate,
    Ringed,
    Boxed,
    Strike,
    /// The solid disc behind a digit that a step places.
    Placed,
    PlacedDigit,
    StrongLink,
    WeakLink,
    ArrowHead,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Line {
        points: Vec<Point>,
        closed: bool,
    },
    Circle {
        at: Point,
        radius: f32,
    },
    /// A quadratic curve.
    Curve {
        from: Point,
        via: Point,
        to: Point,
    },
    /// Text centred on a point, by its width and its cap height.
    Text {
        at: Point,
        size: f32,
        text: String,
    },
}

impl Shape {
    fn square(centre: Point, reach: f32) -> Self {
        let corner = |(x, y): (f32, f32)| Point::new(centre.x + x * reach, centre.y + y * reach);
        Self::Line { points: [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).to_vec(), closed: true }
    }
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
    /// Stretches of shapes that one pen draws: the same ink, and all paths or all text of one size.
    pub fn runs(&self) -> impl Iterator<Item = &[(Ink, Shape)]> {
        let text_size = |shape: &Shape| if let Shape::Text { size, .. } = shape { Some(*size) } else { None };
        self.shapes.chunk_by(move |(a, first), (b, second)| a == b && text_size(first) == text_size(second))
    }

    fn line(&mut self, ink: Ink, from: Point, to: Point) {
        self.shapes.push((ink, Shape::Line { points: vec![from, to], closed: false }));
    }

    fn digits(&mut self, cells: impl Iterator<Item = (u8, bool)>, symbols: &Symbols) {
        // Digits keep clear of the sums, where there are any.
        let (size, y) =
            if self.shapes.iter().any(|(ink, _)| *ink == Ink::Sum) { (0.52, 0.57) } else { (DIGIT_SIZE, 0.5) };
        let mut filled: Vec<_> = cells.enumerate().filter(|(_, (digit, _))| *digit != 0).collect();
        filled.sort_by_key(|(_, (_, given))| !given);
        for (cell, (digit, given)) in filled {
            let at = Point::in_cell(cell, self.size, 0.5, y);
            let text = Shape::Text { at, size, text: symbols.of(digit).into() };
            self.shapes.push((if given { Ink::Given } else { Ink::Entry }, text));
        }
    }
}

/// The frame and the digits.
pub fn picture(puzzle: &Puzzle, face: Face, symbols: &Symbols, sums: Option<f32>) -> Figure {
    let mut figure = frame(puzzle.givens().layout(), sums);
    figure.digits(face.cells(puzzle), symbols);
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

/// The columns and rows in which a cell's candidates sit.
fn mark_grid(layout: &Layout) -> (usize, usize) {
    let columns = (layout.size() - 1).isqrt() + 1;
    (columns, layout.size().div_ceil(columns))
}

/// A candidate's type size, as a part of the cell.
pub fn mark_size(layout: &Layout) -> f32 {
    (if layout.cages().is_empty() { 0.84 } else { 0.66 }) / mark_grid(layout).0.max(3) as f32
}

fn mark_centre(layout: &Layout, Candidate { cell, digit }: Candidate) -> Point {
    let ((columns, rows), place) = (mark_grid(layout), usize::from(digit - 1));
    mark_place(layout, cell, (place % columns, columns), (place / columns, rows))
}

/// A place in a cell's rows and columns of marks. In a cage they start below the sum.
fn mark_place(layout: &Layout, cell: Cell, across: (usize, usize), down: (usize, usize)) -> Point {
    let (left, top, margin) = if layout.cages().is_empty() { (0.04, 0.04, 0.04) } else { (0.12, 0.29, 0.1) };
    let centre = |start: f32, (at, of): (usize, usize)| start + (1.0 - margin - start) * (at as f32 + 0.5) / of as f32;
    Point::in_cell(cell, layout.size(), centre(left, across), centre(top, down))
}
