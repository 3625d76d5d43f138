//! What a figure is made of.

use crate::sudoku::board::{Cell, CellSet, Geometry, Place};

/// In ems: how tall a digit is, and how much of a line it takes.
pub const DIGIT_HEIGHT: f32 = 0.715;
pub const DIGIT_WIDTH: f32 = 0.575;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        // Not `hypot`, whose last digit differs between platforms.
        ((self.x - other.x) * (self.x - other.x) + (self.y - other.y) * (self.y - other.y)).sqrt()
    }

    pub fn towards(self, other: Self, length: f32) -> Self {
        let part = length / self.distance(other);
        Self::new(self.x + (other.x - self.x) * part, self.y + (other.y - self.y) * part)
    }

    /// A point in a cell, where (0.5, 0.5) is its centre.
    pub fn in_cell(cell: Cell, geometry: Geometry, x: f32, y: f32) -> Self {
        let Place { row, column } = geometry.place(cell);
        Self::new(column as f32 + x, row as f32 + y)
    }
}

/// What a shape means. Each device chooses the colour and the weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    CellLine,
    BoxLine,
    /// Under the cells of a diagonal, a window or a shared box.
    Tint,
    /// The line that marks one.
    Guide,
    /// A shape behind the digits. It has a tint and a line, so that it survives a photocopier.
    Backdrop,
    WhiteDot,
    BlackDot,
    /// The gap in the grid's line that a sign sits in.
    Clearing,
    Sign,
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
    pub fn square(centre: Point, reach: f32) -> Self {
        let corner = |[x, y]: [f32; 2]| Point::new(centre.x + x * reach, centre.y + y * reach);
        Self::Line { points: [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner).to_vec(), closed: true }
    }
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub geometry: Geometry,
    /// In painting order.
    pub shapes: Vec<(Ink, Shape)>,
}

impl Figure {
    pub fn new(geometry: Geometry) -> Self {
        Self { geometry, shapes: Vec::new() }
    }

    /// In cells.
    pub fn side(&self) -> usize {
        self.geometry.side()
    }

    /// Stretches of shapes that one pen draws: the same ink, and all paths or all text of one size.
    pub fn runs(&self) -> impl Iterator<Item = &[(Ink, Shape)]> {
        let text_size = |shape: &Shape| if let Shape::Text { size, .. } = shape { Some(*size) } else { None };
        self.shapes.chunk_by(move |(a, first), (b, second)| a == b && text_size(first) == text_size(second))
    }

    /// Tints some cells, under everything but the tints that are there already.
    pub(super) fn shade(&mut self, ink: Ink, cells: CellSet) {
        let is_shading = |(ink, _): &&(Ink, Shape)| matches!(ink, Ink::Tint | Ink::Area | Ink::Focus);
        let (geometry, at) = (self.geometry, self.shapes.iter().take_while(is_shading).count());
        let squares = cells.iter().map(|cell| (ink, Shape::square(Point::in_cell(cell, geometry, 0.5, 0.5), 0.5)));
        self.shapes.splice(at..at, squares);
    }

    pub(super) fn text(&mut self, ink: Ink, at: Point, size: f32, text: impl Into<String>) {
        self.shapes.push((ink, Shape::Text { at, size, text: text.into() }));
    }

    pub(super) fn line(&mut self, ink: Ink, from: Point, to: Point) {
        self.shapes.push((ink, Shape::Line { points: vec![from, to], closed: false }));
    }
}
