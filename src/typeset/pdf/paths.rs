//! Builds the PDF writer's paths and strokes.

use krilla::color::{luma, rgb};
use krilla::geom::PathBuilder;
use krilla::paint::{Paint, Stroke, StrokeDash};

use crate::sudoku::figure::Point;
use crate::typeset::{Colour, Contour, Edge, Rect};

/// How far from a corner, as a part of its radius, a cubic curve is steered to draw a quarter circle.
const ROUNDING: f32 = 0.4477;

pub fn paint(colour: Colour) -> Paint {
    match colour {
        Colour::Grey(grey) => luma::Color::new(grey).into(),
        Colour::Rgb(red, green, blue) => rgb::Color::new(red, green, blue).into(),
    }
}

pub fn push_rect(path: &mut PathBuilder, Rect { corner, size }: Rect) {
    if let Some(rect) = krilla::geom::Rect::from_xywh(corner.x, corner.y, size.width, size.height) {
        path.push_rect(rect);
    }
}

pub fn stroke(Edge { colour, width, dash }: Edge) -> Stroke {
    let dash = dash.map(|dash| StrokeDash { array: vec![dash.on, dash.off], offset: 0.0 });
    Stroke { paint: paint(colour), width, dash, miter_limit: 3.0, ..Stroke::default() }
}

pub fn push_contour(path: &mut PathBuilder, Contour { points, closed, radius }: &Contour) {
    for (index, &corner) in points.iter().enumerate() {
        let towards = |offset: usize, length: f32| {
            let other = points[(index + offset) % points.len()];
            let (x, y) = (other.x - corner.x, other.y - corner.y);
            let part = length / (x * x + y * y).sqrt();
            Point::new(corner.x + x * part, corner.y + y * part)
        };
        let (before, is_round) = (points.len() - 1, *closed && *radius > 0.0);
        let start = if is_round { towards(before, *radius) } else { corner };
        if index == 0 {
            path.move_to(start.x, start.y);
        } else {
            path.line_to(start.x, start.y);
        }
        if is_round {
            let (a, b, end) = (towards(before, radius * ROUNDING), towards(1, radius * ROUNDING), towards(1, *radius));
            path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
        }
    }
    if *closed {
        path.close();
    }
}
