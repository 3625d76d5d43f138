//! One puzzle as an SVG file that needs nothing else. It uses plain attributes and one element for
//! each digit, since mail and layout programs understand less than browsers do.

use std::fmt::Write;

use super::svg::{CAP_HEIGHT, CELL, escaped, outline};
use crate::catalog::Entry;
use crate::sudoku::board::Symbols;
use crate::sudoku::figure::{self, Dash, Face, Pen, Shape, Stroke, pen};
use crate::sudoku::message;
use crate::words::Words;

const BORDER: f32 = 4.0;
const THIN: f32 = 1.3;

pub fn svg(entry: &Entry, face: Face, symbols: &Symbols, words: &Words) -> String {
    let figure = figure::picture(&entry.puzzle, face, symbols, Some(figure::SUM_SIZE));
    let side = figure.size as f32 * CELL + 2.0 * BORDER;
    let title = match face {
        Face::Puzzle => words.say(entry.name()),
        Face::Answer => words.say(message!("answer-title", puzzle = entry.name())),
    };
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{side}\" height=\"{side}\" viewBox=\"-{BORDER} -{BORDER} {side} {side}\" \
         role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n\
         <rect x=\"-{BORDER}\" y=\"-{BORDER}\" width=\"{side}\" height=\"{side}\" fill=\"#fff\"/>\n",
        escaped(&title)
    );
    for run in figure.runs() {
        let (mut path, mut texts) = (String::new(), String::new());
        for (_, shape) in run {
            outline(&mut path, shape);
            if let Shape::Text { at, size, text } = shape {
                let (x, y) = (at.x * CELL, (at.y + size * CAP_HEIGHT / 2.0) * CELL);
                let _ = write!(
                    texts,
                    r#"<text x="{x:.1}" y="{y:.1}" font-size="{:.0}">{}</text>"#,
                    size * CELL,
                    escaped(text)
                );
            }
        }
        let attributes = attributes(&pen(run[0].0, CELL, THIN));
        svg += &if texts.is_empty() {
            format!("<path {attributes} d=\"{path}\"/>\n")
        } else {
            format!("<g {attributes}>{texts}</g>\n")
        };
    }
    svg + "</svg>\n"
}

fn attributes(pen: &Pen) -> String {
    let colour = |grey: u8| format!("#{grey:02x}{grey:02x}{grey:02x}");
    let mut attributes = format!(r#"fill="{}""#, pen.fill.map_or("none".into(), colour));
    if let Some(Stroke { grey, width }) = pen.stroke {
        attributes += &format!(r#" stroke="{}" stroke-width="{width:.1}""#, colour(grey));
    }
    if let Some(Dash { on, off }) = pen.dash {
        attributes += &format!(r#" stroke-dasharray="{on:.1} {off:.1}""#);
    }
    if pen.square_ends {
        attributes += r#" stroke-linecap="square""#;
    }
    if pen.bold {
        attributes += r#" font-weight="bold""#;
    }
    attributes
}
