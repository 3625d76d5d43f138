//! Where the pictures go in a figure, which holds them as text.

use super::{Figure, Ink, Point, Shape};
use crate::sudoku::board::Symbols;

/// The side of the square that every picture is drawn in, in its own units.
pub const PICTURE_SIDE: f32 = 100.0;

/// A picture's side, over the type size of the digit that it replaces.
const ALONE: f32 = 1.29;
const IN_A_CAGE: f32 = 1.08;
/// A candidate must fit in its ring.
const CANDIDATE: f32 = 0.88;

pub struct Placement {
    /// Which picture, from 0.
    pub index: usize,
    /// The top left corner of its square, and the side, in cells.
    pub corner: Point,
    pub side: f32,
}

impl Placement {
    /// The most of a cell's side that a picture takes.
    pub const LARGEST: f32 = 0.8;

    /// The pictures in one of a figure's runs. A run holds only pictures, or none.
    pub fn in_run(figure: &Figure, run: &[(Ink, Shape)]) -> Vec<Self> {
        let has_cages = || figure.shapes.iter().any(|(ink, _)| matches!(ink, Ink::Cage | Ink::Sum));
        let scale = match run[0].0 {
            _ if Self::of(&run[0].1, 1.0).is_none() => return Vec::new(),
            Ink::Given | Ink::Entry if has_cages() => IN_A_CAGE,
            Ink::Given | Ink::Entry => ALONE,
            _ => CANDIDATE,
        };
        run.iter().filter_map(|(_, shape)| Self::of(shape, scale)).collect()
    }

    fn of(shape: &Shape, scale: f32) -> Option<Self> {
        let Shape::Text { at, size, text } = shape else { return None };
        let (index, side) = (Symbols::picture_of(text.chars().next()?)?, size * scale);
        Some(Self { index, corner: Point::new(at.x - side / 2.0, at.y - side / 2.0), side })
    }
}
