//! The empty grid. Each line is drawn once, at its full length, so that weights are even.

use super::outlines::outlines;
use super::{Figure, Ink, Point, Shape};
use crate::sudoku::board::{CellSet, Layout, Place, UnitKind};

const WINDOW_INSET: f32 = 0.07;

/// `sums` is the type size of cage sums. `None` leaves all markings out, as a small answer key must.
pub fn frame(layout: &Layout, sums: Option<f32>) -> Figure {
    frame_of(layout, layout.all_cells(), sums)
}

/// The same for some whole grids of the board.
pub(super) fn frame_of(layout: &Layout, shown: CellSet, sums: Option<f32>) -> Figure {
    let (mut figure, mut markings) = (Figure::new(layout.geometry()), Figure::new(layout.geometry()));
    if let Some((constraint, size)) = layout.constraint().zip(sums) {
        constraint.draw(&mut markings, layout.markings(), size);
    }
    figure.extra_units(layout, shown);
    figure.shapes.extend(markings.shapes.extract_if(.., |(ink, _)| *ink == Ink::Backdrop));
    figure.rules(layout, shown);
    figure.shapes.append(&mut markings.shapes);
    figure
}

impl Figure {
    fn rules(&mut self, layout: &Layout, shown: CellSet) {
        let (geometry, side) = (self.geometry, self.side());
        let (mut inks, mut boxes) = (Vec::with_capacity(side), vec![None; side * side]);
        shown.iter().for_each(|cell| boxes[geometry.square(cell)] = Some(layout.box_of(cell)));
        for ink in [Ink::CellLine, Ink::BoxLine] {
            for across in [true, false] {
                let place = |line, along| if across { Place::new(line, along) } else { Place::new(along, line) };
                let box_at = |line, along| boxes[place(line, along).row * side + place(line, along).column];
                let point = |line, along| Point::new(place(line, along).column as f32, place(line, along).row as f32);
                for line in 1..side {
                    let ink_at = |along| {
                        Some(if box_at(line - 1, along)? == box_at(line, along)? {
                            Ink::CellLine
                        } else {
                            Ink::BoxLine
                        })
                    };
                    inks.clear();
                    inks.extend((0..side).map(ink_at));
                    let mut start = 0;
                    for run in inks.chunk_by(Option::eq) {
                        if run[0] == Some(ink) {
                            self.line(ink, point(line, start), point(line, start + run.len()));
                        }
                        start += run.len();
                    }
                }
            }
        }
        if geometry.has_several_grids() {
            let edges = outlines(shown, geometry, 0.0).into_iter();
            self.shapes.extend(edges.map(|points| (Ink::BoxLine, Shape::Line { points, closed: true })));
        } else {
            let half = side as f32 / 2.0;
            self.shapes.push((Ink::BoxLine, Shape::square(Point::new(half, half), half)));
        }
    }

    /// Diagonals and windows get a tint and a line, so that they survive a photocopier. Shared boxes are plain to
    /// see, and only get the tint.
    fn extra_units(&mut self, layout: &Layout, shown: CellSet) {
        let geometry = self.geometry;
        let units = |kind| layout.units_of_kind(kind).map(|unit| layout.unit(unit));
        let centre = |cell| Point::in_cell(cell, geometry, 0.5, 0.5);
        let shared = units(UnitKind::Box).filter(|unit| layout.is_shared(unit.cell(0)));
        let tinted = units(UnitKind::Diagonal)
            .chain(units(UnitKind::Window))
            .chain(shared)
            .fold(CellSet::NONE, |cells, unit| cells | unit.set);
        self.shapes.extend((tinted & shown).iter().map(|cell| (Ink::Tint, Shape::square(centre(cell), 0.5))));
        for unit in units(UnitKind::Diagonal) {
            // The line crosses only the corners, and stays clear of the digits.
            for (from, to) in unit.cells().map(centre).zip(unit.cells().skip(1).map(centre)) {
                self.line(Ink::Guide, from.towards(to, 0.46), to.towards(from, 0.46));
            }
        }
        for points in units(UnitKind::Window).flat_map(|unit| outlines(unit.set, geometry, WINDOW_INSET)) {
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
