//! The empty grid. Each line is drawn once, at its full length, so that weights are even.

use arrayvec::ArrayVec;

use super::outlines::outlines;
use super::{Figure, Ink, Point, Shape};
use crate::sudoku::board::{CellSet, Layout, MAX_SIZE, UnitKind};

const WINDOW_INSET: f32 = 0.07;

/// `sums` is the type size of cage sums. `None` leaves the cages out, as a small answer key must.
pub fn frame(layout: &Layout, sums: Option<f32>) -> Figure {
    let mut figure = Figure { size: layout.size(), shapes: Vec::new() };
    figure.extra_units(layout);
    figure.rules(layout);
    if let Some(size) = sums {
        figure.cages(layout.cages(), size);
    }
    figure
}

impl Figure {
    fn rules(&mut self, layout: &Layout) {
        let size = self.size;
        for (ink, between_boxes) in [(Ink::CellLine, false), (Ink::BoxLine, true)] {
            for across in [true, false] {
                let cell = |line: usize, along: usize| if across { line * size + along } else { along * size + line };
                let point = |line: usize, along: usize| match across {
                    true => Point::new(along as f32, line as f32),
                    false => Point::new(line as f32, along as f32),
                };
                for line in 1..size {
                    let is_border = |along| layout.box_of(cell(line - 1, along)) != layout.box_of(cell(line, along));
                    let mut start = 0;
                    for run in (0..size).map(is_border).collect::<ArrayVec<_, MAX_SIZE>>().chunk_by(bool::eq) {
                        if run[0] == between_boxes {
                            self.line(ink, point(line, start), point(line, start + run.len()));
                        }
                        start += run.len();
                    }
                }
            }
        }
        let half = size as f32 / 2.0;
        self.shapes.push((Ink::BoxLine, Shape::square(Point::new(half, half), half)));
    }

    /// Diagonals and windows get a tint and a line, so that they survive a photocopier.
    fn extra_units(&mut self, layout: &Layout) {
        let size = self.size;
        let units = |kind| layout.units_of_kind(kind).map(|unit| layout.unit(unit));
        let centre = |cell| Point::in_cell(cell, size, 0.5, 0.5);
        let tinted = units(UnitKind::Diagonal)
            .chain(units(UnitKind::Window))
            .fold(CellSet::NONE, |cells, unit| cells | unit.set);
        self.shapes.extend(tinted.iter().map(|cell| (Ink::Tint, Shape::square(centre(cell), 0.5))));
        for unit in units(UnitKind::Diagonal) {
            // The line crosses only the corners, and stays clear of the digits.
            for (from, to) in unit.cells().map(centre).zip(unit.cells().skip(1).map(centre)) {
                self.line(Ink::Guide, from.towards(to, 0.46), to.towards(from, 0.46));
            }
        }
        for points in units(UnitKind::Window).flat_map(|unit| outlines(unit.set, size, WINDOW_INSET)) {
            self.shapes.push((Ink::Guide, Shape::Line { points, closed: true }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classic_frame_draws_each_line_once() {
        let shapes = frame(&Layout::classic(), None).shapes;
        let count = |ink| shapes.iter().filter(|(drawn, _)| *drawn == ink).count();
        assert_eq!((count(Ink::CellLine), count(Ink::BoxLine)), (12, 5));
    }
}
