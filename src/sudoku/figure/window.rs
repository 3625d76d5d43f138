//! The part of a board that a diagram shows. All of a samurai would leave its candidates too small to read.

use super::{Figure, Point, Shape};
use crate::sudoku::board::{CellSet, Geometry, Place};

#[derive(Clone, Copy)]
pub struct Window {
    pub cells: CellSet,
    /// The square that holds them.
    pub corner: Place,
    pub side: usize,
}

impl Window {
    pub fn whole(geometry: Geometry) -> Self {
        Self { cells: (0..geometry.cell_count()).collect(), corner: Place::new(0, 0), side: geometry.side() }
    }

    /// The one grid that has some cells, or else two that overlap, or else the whole board.
    pub fn around(geometry: Geometry, cells: CellSet) -> Self {
        let mut best = Self::whole(geometry);
        for (first, second) in geometry.grids().flat_map(|second| (0..=second).map(move |first| (first, second))) {
            let [a, b] = [first, second].map(|grid| geometry.corners()[grid]);
            let side = geometry.grid_side() + a.row.abs_diff(b.row).max(a.column.abs_diff(b.column));
            if side < best.side {
                let own: CellSet = geometry.cells_of_grid(first).chain(geometry.cells_of_grid(second)).collect();
                if cells.is_within(own) {
                    best = Self { cells: own, corner: Place::new(a.row.min(b.row), a.column.min(b.column)), side };
                }
            }
        }
        best
    }

    /// Moves a figure of the window's cells to the top left, as a square of its own.
    pub fn cut_out(self, mut figure: Figure) -> Figure {
        if self.side == figure.side() {
            return figure;
        }
        let shift = |point: &mut Point| {
            *point = Point::new(point.x - self.corner.column as f32, point.y - self.corner.row as f32)
        };
        for (_, shape) in &mut figure.shapes {
            match shape {
                Shape::Line { points, .. } => points.iter_mut().for_each(shift),
                Shape::Curve { from, via, to } => [from, via, to].into_iter().for_each(shift),
                Shape::Circle { at, .. } | Shape::Text { at, .. } => shift(at),
            }
        }
        Figure { geometry: Geometry::Square(self.side), ..figure }
    }
}
