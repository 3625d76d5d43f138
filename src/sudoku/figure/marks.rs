//! Where a cell's candidates sit, clear of its lines and of any marking and sum.

use super::Point;
use super::cages::{CAGE_INSET, sum_bottom};
use crate::sudoku::board::{Candidate, Cell, Geometry, Layout};

/// The type size of three candidates to a row, as a part of the cell: the usual one, among dots or signs, and in a cage.
const MARK_SIZE: f32 = 0.28;
const HEMMED_MARK_SIZE: f32 = 0.24;
const CAGED_MARK_SIZE: f32 = 0.2;

/// What marks keep from a cell's edge, from a marking, and from the foot of a sum.
const EDGE_TO_MARK: f32 = 0.05;
const MARKING_TO_MARK: f32 = 0.028;
const SUM_TO_MARK: f32 = 0.02;
/// Packed marks may be in a small cell, whose lines are thick for its size, so in a cage they reach this much less.
const THICK_PEN: f32 = 0.02;

/// In ems: the least room for a candidate among others, and the radius of its ring at ease and at the least.
const LEAST_WIDTH: f32 = 0.64;
const LEAST_HEIGHT: f32 = 0.78;
const RING: f32 = 0.56;
const LEAST_RING: f32 = 0.47;

/// A candidate's type size in a diagram that shows them all, as a part of the cell.
pub fn mark_size(layout: &Layout) -> f32 {
    let of_three = match layout.cages() {
        [] if layout.reach() == 0.0 => MARK_SIZE,
        [] => HEMMED_MARK_SIZE,
        _ => CAGED_MARK_SIZE,
    };
    of_three * 3.0 / usual_columns(layout).max(3) as f32
}

fn usual_columns(layout: &Layout) -> usize {
    (layout.size() - 1).isqrt() + 1
}

/// A candidate as it is drawn.
#[derive(Clone, Copy)]
pub struct Mark {
    pub candidate: Candidate,
    pub at: Point,
    pub size: f32,
    /// How far its ring, box or strike reaches.
    pub radius: f32,
}

impl Mark {
    pub fn has_room_for_ring(&self) -> bool {
        self.radius >= self.size * LEAST_RING * 0.99
    }

    /// Makes its type small enough to be read on a disc.
    pub fn fit_ring(&mut self) {
        self.size = self.size.min(self.radius / RING);
    }
}

/// The part of a cell that is free for candidates.
#[derive(Clone, Copy)]
pub struct Room {
    geometry: Geometry,
    /// At the left, the right and the foot.
    margin: f32,
    top: f32,
}

impl Room {
    /// What every cell has, with or without a sum of this size.
    pub fn of_any_cell(layout: &Layout, sum_size: f32) -> Self {
        let margin = (layout.reach() + MARKING_TO_MARK).max(EDGE_TO_MARK);
        let top = if layout.cages().is_empty() { margin } else { sum_bottom(sum_size) + SUM_TO_MARK };
        Self { geometry: layout.geometry(), margin, top }
    }

    pub fn of_cell(layout: &Layout, cell: Cell, sum_size: f32) -> Self {
        let room = Self::of_any_cell(layout, sum_size);
        let has_sum = layout.cages().iter().any(|cage| cage.cells.first() == Some(cell));
        if has_sum { room } else { Self { top: room.margin, ..room } }
    }

    /// A candidate in the corner that its digit always has.
    pub fn usual(self, layout: &Layout, candidate: Candidate) -> Mark {
        let slots = self.slots(layout.size(), usual_columns(layout));
        let size = mark_size(layout).min(slots.radius() / LEAST_RING);
        self.mark(slots, candidate, usize::from(candidate.digit - 1), size)
    }

    /// A candidate that has the cell to itself, in type as near to `size` as leaves room for a disc.
    pub fn alone(self, candidate: Candidate, size: f32) -> Mark {
        let slots = self.slots(1, 1);
        self.mark(slots, candidate, 0, size.min(slots.radius() / RING))
    }

    /// Candidates of one cell side by side, or `None` if they would touch.
    pub fn packed(self, candidates: &[Candidate], size: f32) -> Option<Vec<Mark>> {
        let ways = (1..=candidates.len()).map(|columns| self.slots(candidates.len(), columns));
        let fitting = ways.filter(|slots| slots.width >= LEAST_WIDTH * size && slots.height >= LEAST_HEIGHT * size);
        let roomiest = fitting.max_by(|a, b| a.radius().total_cmp(&b.radius()))?;
        let reach = roomiest.radius() - if self.margin > CAGE_INSET { THICK_PEN } else { 0.0 };
        let marks = candidates.iter().enumerate().map(|(at, &candidate)| self.mark(roomiest, candidate, at, size));
        Some(marks.map(|mark| Mark { radius: mark.radius.min(reach), ..mark }).collect())
    }

    fn slots(self, count: usize, columns: usize) -> Slots {
        let (width, height) = (1.0 - 2.0 * self.margin, 1.0 - self.margin - self.top);
        Slots { columns, width: width / columns as f32, height: height / count.div_ceil(columns) as f32 }
    }

    fn mark(self, slots: Slots, candidate: Candidate, place: usize, size: f32) -> Mark {
        let x = self.margin + slots.width * ((place % slots.columns) as f32 + 0.5);
        let y = self.top + slots.height * ((place / slots.columns) as f32 + 0.5);
        let at = Point::in_cell(candidate.cell, self.geometry, x, y);
        Mark { candidate, at, size, radius: slots.radius().min(size * RING) }
    }
}

/// A room cut into rows and columns, with the measures of one part.
#[derive(Clone, Copy)]
struct Slots {
    columns: usize,
    width: f32,
    height: f32,
}

impl Slots {
    fn radius(self) -> f32 {
        self.width.min(self.height) / 2.0
    }
}
