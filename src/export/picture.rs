//! One puzzle as an SVG file that needs nothing else. It uses plain attributes and one element for
//! each digit, since mail and layout programs understand less than browsers do.

use std::fmt::Write;

use super::drawing;
use super::svg::{CAP_HEIGHT, CELL, escaped, outline};
use crate::catalog::Entry;
use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::figure::{self, Dash, Face, Pen, Shape, Stroke, pen};
use crate::sudoku::message;
use crate::typeset::{Inks, Picture, Pictures, Placement};
use crate::words::Words;

const BORDER: f32 = 4.0;
const THIN: f32 = 1.3;

/// An SVG unit is a CSS pixel.
const POINTS_IN_UNIT: f32 = 0.75;
const HREF: &str = "xlink:href";

/// What all the files of one job are drawn with.
pub struct Artist<'a> {
    pub symbols: &'a Symbols,
    pub pictures: Option<&'a Pictures>,
    pub words: Words,
}

impl Artist<'_> {
    /// A warning for each picture that is too coarse to print at the files' own size.
    pub fn shortfalls(&self, kinds: &[Kind]) -> Vec<String> {
        let (side, count) = (CELL * POINTS_IN_UNIT * Placement::LARGEST, kinds.iter().map(|kind| kind.size()).max());
        self.pictures.map(|pictures| pictures.shortfalls(side, count.unwrap_or(0))).unwrap_or_default()
    }

    pub fn svg(&self, entry: &Entry, face: Face) -> String {
        let Self { symbols, words, .. } = self;
        let namespace = if self.pictures.is_some() { r#" xmlns:xlink="http://www.w3.org/1999/xlink""# } else { "" };
        let figure = figure::picture(&entry.puzzle, face, symbols, Some(figure::SUM_SIZE));
        let side = figure.size as f32 * CELL + 2.0 * BORDER;
        let title = match face {
            Face::Puzzle => words.say(entry.name()),
            Face::Answer => words.say(message!("answer-title", puzzle = entry.name())),
        };
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\"{namespace} width=\"{side}\" height=\"{side}\" viewBox=\"-{BORDER} -{BORDER} {side} {side}\" \
         role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n\
         <rect x=\"-{BORDER}\" y=\"-{BORDER}\" width=\"{side}\" height=\"{side}\" fill=\"#fff\"/>\n",
            escaped(&title)
        );
        svg += &self.definitions(entry, face);
        for run in figure.runs() {
            let pictures = Placement::in_run(&figure, run);
            if !pictures.is_empty() {
                drawing::place(&mut svg, HREF, &pictures);
                svg.push('\n');
                continue;
            }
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

    /// Those of the pictures that the file shows.
    fn definitions(&self, entry: &Entry, face: Face) -> String {
        let Some(pictures) = self.pictures else { return String::new() };
        let mut svg = String::from("<defs>\n");
        for (index, picture) in pictures.all().iter().enumerate() {
            if !face.cells(&entry.puzzle).any(|(digit, _)| usize::from(digit) == index + 1) {
                continue;
            }
            let content = match picture {
                Picture::Drawn(drawn) => drawing::paths(drawn, Inks::Black),
                Picture::File(image) => drawing::image(HREF, &drawing::data_address(image)),
            };
            let name = picture.name(&self.words);
            let _ = writeln!(svg, r#"<g id="{}"><title>{}</title>{content}</g>"#, drawing::id(index), escaped(&name));
        }
        svg + "</defs>\n"
    }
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
