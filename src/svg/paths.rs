//! What every SVG needs: shapes as path data, and text made safe.

use crate::sudoku::figure::{Point, Shape};

/// SVG units in a cell.
pub const CELL: f32 = 60.0;
/// The height of a capital in common sans-serif faces, as a part of the type size.
pub const CAP_HEIGHT: f32 = 0.715;

/// An outline with more corners than this stands for a curve, which whole numbers would make wobble.
const MOST_CORNERS: usize = 32;

/// Text made safe between tags and in quoted attributes, in HTML and XML.
pub fn escaped(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(['&', '<', '>', '"']) {
        return text.into();
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}

pub fn outline(svg: &mut String, shape: &Shape) {
    match shape {
        Shape::Line { points, closed: true } if points.len() > MOST_CORNERS => {
            for (at, point) in points.iter().enumerate() {
                svg.push(if at == 0 { 'M' } else { ' ' });
                fine_length(svg, point.x);
                svg.push(' ');
                fine_length(svg, point.y);
            }
            svg.push('z');
        }
        Shape::Line { points, closed } => {
            svg.push('M');
            pair(svg, points[0]);
            for ends in points.windows(2) {
                line(svg, ends[0], ends[1]);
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

/// Most lines are level or upright, and then need only one number.
fn line(svg: &mut String, from: Point, to: Point) {
    if from.y == to.y {
        svg.push('H');
        length(svg, to.x);
    } else if from.x == to.x {
        svg.push('V');
        length(svg, to.y);
    } else {
        svg.push('L');
        pair(svg, to);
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

/// To a tenth, for a length that is not negative.
fn fine_length(svg: &mut String, cells: f32) {
    let (tenths, mut number) = ((cells * CELL * 10.0).round() as u32, itoa::Buffer::new());
    svg.push_str(number.format(tenths / 10));
    if tenths % 10 != 0 {
        svg.extend([".", number.format(tenths % 10)]);
    }
}
