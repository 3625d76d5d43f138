//! The empty grid. Each line is drawn once, at its full length, so that weights are even.

use arrayvec::ArrayVec;

use super::{Figure, Ink, Point, Shape};
use crate::sudoku::board::{Cage, CellSet, Layout, MAX_SIZE, UnitKind};

const CAGE_INSET: f32 = 0.085;
const WINDOW_INSET: f32 = 0.07;

/// `sums` is the type size of cage sums. `None` leaves the cages out, as a small answer key must.
pub fn frame(layout: &Layout, sums: Option<f32>) -> Figure {
    let mut figure = Figure { size: layout.size(), shapes: Vec::new() };
    figure.extra_units(layout);
    figure.rules(layout);
    if let Some(size) = sums {
        layout.cages().iter().for_each(|cage| figure.cage_outline(cage, size));
        layout.cages().iter().for_each(|cage| figure.cage_sum(cage, size));
    }
    figure
}

/// The width of a sum, in cells.
fn sum_width(cage: &Cage, size: f32) -> f32 {
    size * if cage.sum < 10 { 0.58 } else { 1.16 }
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

    /// The outline leaves a gap at its first corner, for the sum.
    fn cage_outline(&mut self, cage: &Cage, sum_size: f32) {
        for (at, mut points) in outlines(cage.cells, self.size, CAGE_INSET).into_iter().enumerate() {
            if at == 0 {
                points.push(Point::new(points[0].x, points[0].y + 0.82 * sum_size));
                points[0].x += sum_width(cage, sum_size) + 0.03;
            }
            self.shapes.push((Ink::Cage, Shape::Line { points, closed: at > 0 }));
        }
    }

    fn cage_sum(&mut self, cage: &Cage, size: f32) {
        if let Some(cell) = cage.cells.first() {
            let at = Point::in_cell(cell, self.size, 0.07 + sum_width(cage, size) / 2.0, 0.07 + 0.36 * size);
            self.shapes.push((Ink::Sum, Shape::Text { at, size, text: cage.sum.to_string() }));
        }
    }
}

/// The corners of each closed edge of some cells, moved inwards. The first starts at the first cell's top left.
fn outlines(cells: CellSet, size: usize, inset: f32) -> Vec<Vec<Point>> {
    type Step = (i32, i32);
    let side = size as i32;
    let has =
        |x: i32, y: i32| (0..side).contains(&x) && (0..side).contains(&y) && cells.contains((y * side + x) as usize);
    // Edges run clockwise, with the inside on their right.
    let mut edges: Vec<(Step, Step)> = Vec::new();
    for (x, y) in cells.iter().map(|cell| (cell as i32 % side, cell as i32 / side)) {
        let sides = [((x, y), (1, 0)), ((x + 1, y), (0, 1)), ((x + 1, y + 1), (-1, 0)), ((x, y + 1), (0, -1))];
        edges.extend(sides.into_iter().filter(|(_, (dx, dy))| !has(x + dy, y - dx)));
    }
    let mut loops = Vec::new();
    while !edges.is_empty() {
        let mut path = vec![edges.remove(0)];
        while let Some(next) = path.last().and_then(|&((x, y), (dx, dy))| {
            let ways = [(-dy, dx), (dx, dy), (dy, -dx)];
            let from_here = |way| edges.iter().position(|&edge| edge == ((x + dx, y + dy), way));
            ways.into_iter().find_map(from_here).filter(|_| (x + dx, y + dy) != path[0].0)
        }) {
            path.push(edges.remove(next));
        }
        let turns = path.iter().cycle().skip(path.len() - 1).zip(&path).filter(|(before, after)| before.1 != after.1);
        let corner = |(&(_, (ax, ay)), &((x, y), (bx, by))): (&(Step, Step), &(Step, Step))| {
            Point::new(x as f32 - (ay + by) as f32 * inset, y as f32 + (ax + bx) as f32 * inset)
        };
        loops.push(turns.map(corner).collect());
    }
    loops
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

    #[test]
    fn an_outline_follows_inner_corners_and_holes() {
        let corners = [(0.25, 0.25), (1.75, 0.25), (1.75, 0.75), (0.75, 0.75), (0.75, 1.75), (0.25, 1.75)];
        assert_eq!(outlines([0, 1, 4].into_iter().collect(), 4, 0.25), [corners.map(|(x, y)| Point::new(x, y))]);
        assert_eq!(outlines([0, 1, 2, 4, 6, 8, 9, 10].into_iter().collect(), 4, 0.25).len(), 2);
    }
}
