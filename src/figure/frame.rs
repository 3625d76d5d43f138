//! The empty grid. Each line is drawn once, at its full length, so that weights are even.

use super::{Figure, Ink, Point, Shape};
use crate::board::Layout;

pub fn frame(layout: &Layout) -> Figure {
    let size = layout.size();
    let mut figure = Figure { size, shapes: Vec::new() };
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
                for run in (0..size).map(is_border).collect::<Vec<_>>().chunk_by(bool::eq) {
                    if run[0] == between_boxes {
                        figure.line(ink, point(line, start), point(line, start + run.len()));
                    }
                    start += run.len();
                }
            }
        }
    }
    let half = size as f32 / 2.0;
    figure.shapes.push((Ink::BoxLine, Shape::square(Point::new(half, half), half)));
    figure
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classic_frame_draws_each_line_once() {
        let shapes = frame(&Layout::classic()).shapes;
        let count = |ink| shapes.iter().filter(|(drawn, _)| *drawn == ink).count();
        assert_eq!((count(Ink::CellLine), count(Ink::BoxLine)), (12, 5));
    }
}
