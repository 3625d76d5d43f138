//! One puzzle as an SVG file that needs nothing else. It uses plain attributes and one element for
//! each digit, since mail and layout programs understand less than browsers do.

use std::fmt::Write;

use super::drawing;
use crate::catalog::Entry;
use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::figure::Placement;
use crate::sudoku::figure::{self, Dash, Face, Figure, Ink, Pen, Point, Shape, Stroke, pen};
use crate::sudoku::message;
use crate::svg::{CAP_HEIGHT, CELL, escaped, outline, picture_id, place};
use crate::typeset::{Inks, Picture, Pictures};
use crate::words::Words;

const BORDER: f32 = 4.0;
const THIN: f32 = 1.3;

/// In points. An SVG unit is a CSS pixel.
pub const SVG_CELL: f32 = 0.75 * CELL;
const HREF: &str = "xlink:href";

/// What all the files of one job are drawn with.
pub struct Artist<'a> {
    pub symbols: &'a Symbols,
    pub pictures: Option<&'a Pictures>,
    pub words: &'a Words,
}

impl Artist<'_> {
    /// A warning for each picture that is too coarse to print, in grids whose cells are `cell` points wide.
    pub fn shortfalls(&self, kinds: &[Kind], cell: f32) -> Vec<String> {
        let count = kinds.iter().map(|kind| kind.size()).max().unwrap_or(0);
        self.pictures.map(|pictures| pictures.shortfalls(cell * Placement::LARGEST, count)).unwrap_or_default()
    }

    /// Gives the number of rows that it takes, too. `sums` is the size of any cages' sums, or `None` for no markings.
    pub fn figure(&self, entry: &Entry, face: Face, sums: Option<f32>) -> (Figure, usize) {
        let mut figure = figure::picture(&entry.puzzle, face, self.symbols, sums);
        let mut rows = figure.side();
        if self.pictures.is_some() && entry.kind().variant().uses_values() {
            add_values(&mut figure, self.symbols);
            rows += 1;
        }
        (figure, rows)
    }

    pub fn title(&self, entry: &Entry, face: Face) -> String {
        match face {
            Face::Puzzle => self.words.say(entry.name()),
            Face::Answer => self.words.say(message!("answer-title", puzzle = entry.name())),
        }
    }

    pub fn svg(&self, entry: &Entry, face: Face) -> String {
        let namespace = if self.pictures.is_some() { r#" xmlns:xlink="http://www.w3.org/1999/xlink""# } else { "" };
        let (figure, rows) = self.figure(entry, face, Some(figure::SUM_SIZE));
        let [side, height] = [figure.side(), rows].map(|cells| cells as f32 * CELL + 2.0 * BORDER);
        let title = self.title(entry, face);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\"{namespace} width=\"{side}\" height=\"{height}\" viewBox=\"-{BORDER} -{BORDER} {side} {height}\" \
             role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n\
             <rect x=\"-{BORDER}\" y=\"-{BORDER}\" width=\"{side}\" height=\"{height}\" fill=\"#fff\"/>\n",
            escaped(&title)
        );
        svg += &self.definitions(&figure);
        for run in figure.runs() {
            let pictures = Placement::in_run(&figure, run);
            if !pictures.is_empty() {
                place(&mut svg, HREF, &pictures);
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
    fn definitions(&self, figure: &Figure) -> String {
        let Some(pictures) = self.pictures else { return String::new() };
        let shown: Vec<_> = figure.runs().flat_map(|run| Placement::in_run(figure, run)).collect();
        let mut svg = String::from("<defs>\n");
        for (index, picture) in pictures.all().iter().enumerate() {
            if !shown.iter().any(|placed| placed.index == index) {
                continue;
            }
            let content = match picture {
                Picture::Drawn(drawn) => drawing::paths(drawn, Inks::Black),
                Picture::File(image) => drawing::image(HREF, &drawing::data_address(image)),
            };
            let name = picture.name(self.words);
            let _ = writeln!(svg, r#"<g id="{}"><title>{}</title>{content}</g>"#, picture_id(index), escaped(&name));
        }
        svg + "</defs>\n"
    }
}

/// Some kinds cannot be solved without the number that each picture counts as. They go in a row under the grid.
fn add_values(figure: &mut Figure, symbols: &Symbols) {
    const NUMBER_DROP: f32 = 0.86;
    add_key(figure, symbols);
    for column in 0..figure.geometry.grid_side() {
        let (at, text) =
            (Point::new(column as f32 + 0.5, figure.side() as f32 + NUMBER_DROP), (column + 1).to_string());
        figure.shapes.push((Ink::Label, Shape::Text { at, size: figure::SUM_SIZE, text }));
    }
}

/// Every picture, in a row under the grid.
pub fn add_key(figure: &mut Figure, symbols: &Symbols) {
    const PICTURE_SIZE: f32 = 0.46;
    const PICTURE_DROP: f32 = 0.42;
    for (column, picture) in symbols.all()[..figure.geometry.grid_side()].iter().enumerate() {
        let (at, text) = (Point::new(column as f32 + 0.5, figure.side() as f32 + PICTURE_DROP), picture.to_string());
        figure.shapes.push((Ink::Given, Shape::Text { at, size: PICTURE_SIZE, text }));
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
