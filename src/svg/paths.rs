//! What every SVG needs: shapes as path data, and text made safe.

use crate::sudoku::figure::{Point, Shape};

/// SVG units in a cell.
pub const CELL: f32 = 60.0;
/// The height of a capital in common sans-serif faces, as a part of the type size.
pub const CAP_HEIGHT: f32 = 0.715;

/// Text made safe between tags and in quoted attributes, in HTML and XML.
pub fn escaped(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(['&', '<', '>', '"']) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}

pub fn outline(svg: &mut String, shape: &Shape) {
    match shape {
        Shape::Line { points, closed } => {
            for (at, point) in points.iter().enumerate() {
                svg.push(if at == 0 { 'M' } else { ' ' });
                pair(svg, *point);
            }
            if *closed {
                svg.push('z');
            }
        }
        Shape::Circle { at, radius } => {
            svg.push('M');
            pair(svg, Point::new(at.x, at.y - radius));
            // One arc that all but closes is the shortest way to write a circle.
            svg.push('a');
            pair(svg, Point::new(*radius, *radius));
            svg.push_str(" 0 1 0 .1 0z");
        }
        Shape::Curve { from, via, to } => {
            for (command, point) in [('M', from), ('Q', via), (' ', to)] {
                svg.push(command);
                pair(svg, *point);
            }
        }
        Shape::Text { .. } => {}
    }
}

fn pair(svg: &mut String, point: Point) {
    length(svg, point.x);
    svg.push(' ');
    length(svg, point.y);
}

/// A sixtieth of a cell is finer than the eye, so lengths are whole numbers.
pub fn length(svg: &mut String, cells: f32) {
    svg.push_str(itoa::Buffer::new().format((cells * CELL).round() as i32));
}
