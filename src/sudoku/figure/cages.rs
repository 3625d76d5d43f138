//! A killer's cages: dashes well inside their cells, with the sum in a gap at the first corner.

use super::outlines::outlines;
use super::shapes::{DIGIT_HEIGHT, DIGIT_WIDTH};
use super::{Figure, Ink, Point, Shape};
use crate::sudoku::board::Marking;

/// From one dash to the next. Every side of a cage is a whole number of these, so a dash turns each corner.
pub const DASH_PERIOD: f32 = 0.125;
pub const DASH: f32 = 0.07;
/// A hair less than one period, so that SVG's whole numbers round it alike on both sides of a cell.
pub const CAGE_INSET: f32 = 0.124;

/// From the cell's top and left edges to its sum, which is twice as far as a box's line reaches.
const SUM_MARGIN: f32 = 0.1;
/// The least space between a sum and a dash.
const SUM_TO_DASH: f32 = 0.03;

/// How far down its cell a sum of some size reaches.
pub fn sum_bottom(size: f32) -> f32 {
    SUM_MARGIN + DIGIT_HEIGHT * size
}

fn sum_width(cage: &Marking, size: f32) -> f32 {
    size * DIGIT_WIDTH * if cage.value < 10 { 1.0 } else { 2.0 }
}

/// From a cage's corner to the first whole dash past a sum that reaches so far into the cell.
fn gap(reach: f32) -> f32 {
    let least = reach + SUM_TO_DASH - CAGE_INSET;
    ((least + DASH / 2.0) / DASH_PERIOD).ceil() * DASH_PERIOD - DASH / 2.0
}

impl Figure {
    pub fn cages(&mut self, cages: &[Marking], sum_size: f32) {
        for cage in cages {
            self.cage_outline(cage, sum_size);
        }
        for cage in cages {
            let Some(cell) = cage.cells.first() else { continue };
            let (x, y) = (SUM_MARGIN + sum_width(cage, sum_size) / 2.0, (SUM_MARGIN + sum_bottom(sum_size)) / 2.0);
            self.text(Ink::Sum, Point::in_cell(cell, self.geometry, x, y), sum_size, cage.value.to_string());
        }
    }

    fn cage_outline(&mut self, cage: &Marking, sum_size: f32) {
        for (at, mut points) in outlines(cage.cells, self.geometry, CAGE_INSET).into_iter().enumerate() {
            if at == 0 {
                points.push(Point::new(points[0].x, points[0].y + gap(sum_bottom(sum_size))));
                points[0].x += gap(SUM_MARGIN + sum_width(cage, sum_size));
            }
            self.shapes.push((Ink::Cage, Shape::Line { points, closed: at > 0 }));
        }
    }
}
