//! Why a digit has one place left: lines from its like, and a cross in each cell that they rule out.

use super::{Figure, Ink, Point, Shape};
use crate::sudoku::board::{Cell, Digit};
use crate::sudoku::explain::{Scan, Sightline};

/// The radius of the ring round a digit that rules cells out.
pub const RING: f32 = 0.41;
const CROSS: f32 = 0.15;
/// How far from a cell's middle a line stops: for a digit, in ems of it, and for a cross.
const SHORT_OF_DIGIT: f32 = 0.58;
const SHORT_OF_CROSS: f32 = 0.26;

impl Figure {
    /// It comes before the digits, since rings are filled.
    pub(super) fn sightlines(&mut self, scan: &Scan, values: &[Digit]) {
        let (geometry, digits) = (self.geometry, self.digit_place());
        let centre = |cell| Point::in_cell(cell, geometry, 0.5, digits.y);
        // A cage has no room for a ring.
        let is_caged = self.shapes.iter().any(|(ink, _)| *ink == Ink::Cage);
        let clearance = |cell: Cell| match values[cell] {
            _ if scan.sources.contains(cell) && !is_caged => RING,
            _ if scan.ruled_out.contains(cell) => SHORT_OF_CROSS,
            0 => 0.0,
            _ => digits.size * SHORT_OF_DIGIT,
        };
        for Sightline { cells } in &scan.lines {
            let stops: Vec<Cell> = cells.iter().copied().filter(|&cell| clearance(cell) > 0.0).collect();
            for pair in stops.windows(2) {
                let (from, to) = (centre(pair[0]), centre(pair[1]));
                self.line(Ink::StrongLink, from.towards(to, clearance(pair[0])), to.towards(from, clearance(pair[1])));
            }
        }
        for &[source, cell] in &scan.leaps {
            let (from, to) = (centre(source), centre(cell));
            self.line(Ink::WeakLink, from.towards(to, RING), to.towards(from, SHORT_OF_CROSS));
        }
        if is_caged {
            self.shade(Ink::Focus, scan.sources);
        } else {
            for at in scan.sources.iter().map(centre) {
                self.shapes.push((Ink::Ringed, Shape::Circle { at, radius: RING }));
            }
        }
        for Point { x, y } in scan.ruled_out.iter().map(centre) {
            for slope in [CROSS, -CROSS] {
                self.line(Ink::Strike, Point::new(x - CROSS, y - slope), Point::new(x + CROSS, y + slope));
            }
        }
    }
}
