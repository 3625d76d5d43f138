//! Draws a figure. Positions count from its own corner, so that like grids give like bytes and compress well.

use krilla::geom::{PathBuilder, Transform};

use super::painter::Painter;
use crate::sudoku::figure::Placement;
use crate::sudoku::figure::{Figure, Ink, Point, Shape, pen};
use crate::typeset::Rect;

/// How far along its tangent a cubic curve reaches to draw a quarter circle.
const ARC: f32 = 0.5523;
/// A user's picture has a white ground. It gives up this part of each side, so that shading and sums still show.
const RIM: f32 = 0.11;

impl Painter<'_, '_> {
    pub fn figure(&mut self, figure: &Figure, at: Point, side: f32) {
        let (cell, limits) = (side / figure.side() as f32, self.resources.limits);
        let reach = pen(Ink::BoxLine, cell, limits.line).stroke.map_or(0.0, |stroke| stroke.width / 2.0);
        self.audit.ink(Rect::square(at.x - reach, at.y - reach, side + 2.0 * reach));
        self.surface.push_transform(&Transform::from_translate(at.x, at.y));
        let is_opaque = self.resources.pictures.is_some_and(|pictures| pictures.images().next().is_some());
        let is_marked =
            |(ink, _): &(Ink, Shape)| matches!(ink, Ink::Tint | Ink::Area | Ink::Focus | Ink::Sum | Ink::Backdrop);
        let rim = if is_opaque && figure.shapes.iter().any(is_marked) { RIM } else { 0.0 };
        for run in figure.runs() {
            let pen = pen(run[0].0, cell, limits.line);
            let pictures = Placement::in_run(figure, run);
            if !pictures.is_empty() {
                for Placement { index, corner, side } in pictures {
                    let (area, rim) = (Rect::square(corner.x * cell, corner.y * cell, side * cell), rim * side * cell);
                    self.picture_in_figure(index, area.inset(rim, rim));
                }
            } else if let Shape::Text { size, .. } = run[0].1 {
                self.glyphs(run, &pen, (size * cell).max(limits.type_size), cell, at);
            } else {
                let mut path = PathBuilder::new();
                run.iter().for_each(|(_, shape)| trace(&mut path, shape, cell));
                self.use_pen(&pen);
                self.draw(path);
            }
        }
        self.surface.pop();
    }
}

fn trace(path: &mut PathBuilder, shape: &Shape, cell: f32) {
    // A hundredth of a point is finer than any press, and keeps the numbers short.
    let scaled = |length: f32| (length * cell * 100.0).round() / 100.0;
    match shape {
        Shape::Line { points, closed } => {
            path.move_to(scaled(points[0].x), scaled(points[0].y));
            points[1..].iter().for_each(|point| path.line_to(scaled(point.x), scaled(point.y)));
            if *closed {
                path.close();
            }
        }
        Shape::Curve { from, via, to } => {
            path.move_to(scaled(from.x), scaled(from.y));
            path.quad_to(scaled(via.x), scaled(via.y), scaled(to.x), scaled(to.y));
        }
        Shape::Circle { at, radius } => {
            let on = |x: f32, y: f32| Point::new(scaled(at.x + x * radius), scaled(at.y + y * radius));
            path.move_to(on(1.0, 0.0).x, on(1.0, 0.0).y);
            for [x, y] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
                let (a, b, end) = (on(x - ARC * y, y + ARC * x), on(ARC * x - y, x + ARC * y), on(-y, x));
                path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
            }
            path.close();
        }
        Shape::Text { .. } => {}
    }
}
