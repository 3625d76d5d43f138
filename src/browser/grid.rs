//! A grid as a CSS Grid of cells, under one drawing of its lines.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

use super::style::Style;
use crate::sudoku::board::{Cell, Geometry, Grid, Kind, Layout};
use crate::sudoku::figure::{self, Face};
use crate::sudoku::{Join, Message, message};
use crate::svg::{self, escaped};

/// A grid that a script puts on the page, and then labels.
#[derive(Serialize)]
pub struct GridView {
    html: String,
    label: Message,
}

impl GridView {
    /// An answer is drawn small, so it has no markings.
    pub fn new(givens: &Grid, shown: &Grid, face: Face, style: &Style) -> Self {
        let drawing = frame(givens.layout(), (face == Face::Puzzle).then(|| style.sum_size()));
        Self { html: grid(givens, shown, style, &drawing, "", Markup::Plain), label: spoken(shown, face, style) }
    }
}

/// How a grid's cells are written. A browser reads the same attributes from each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    /// With every quote and end tag, for the grid that a page is about, which any program may read.
    Plain,
    /// With only those that HTML needs. A site has five of these for each puzzle.
    Lean,
    /// As lean, for a grid that has only givens, and is made bold as a whole.
    Leanest,
}

/// `drawing` is the SVG that lies over the cells. Written by hand rather than by a template: a large site holds tens of millions of cells.
pub fn grid(givens: &Grid, shown: &Grid, style: &Style, drawing: &str, label: &str, markup: Markup) -> String {
    let (layout, symbols) = (givens.layout(), &style.symbols);
    let mut html = String::with_capacity(48 * layout.cell_count());
    let mut number = itoa::Buffer::new();
    let (geometry, tiled) = (layout.geometry(), if symbols.have_no_bold() { " tiled" } else { "" });
    let five = if geometry.has_several_grids() { " five" } else { "" };
    html.extend([r#"<div class="grid"#, tiled, five, r#"" style="--size:"#, number.format(geometry.side())]);
    html.extend([r#"" role="img" aria-label=""#, &*escaped(label), r#"">"#]);
    let (quote, open) = if markup == Markup::Plain { ("\"", "i") } else { ("", "p") };
    let tag_at =
        |cell: usize| Some(if *givens.cells().get(cell)? == 0 || markup == Markup::Leanest { open } else { "b" });
    for (position, &digit) in (1..).zip(shown.cells()) {
        let tag = tag_at(position - 1).unwrap_or(open);
        html.extend(["<", tag, " data-cell=", quote, number.format(position), quote]);
        html.extend([" data-number=", quote, number.format(digit), quote]);
        if geometry.has_several_grids() && follows_a_gap(geometry, position - 1) {
            html.extend([r#" style="grid-column:"#, number.format(geometry.place(position - 1).column + 1), "\""]);
        }
        html.push('>');
        if digit != 0 {
            html.push_str(&escaped(symbols.of(digit).encode_utf8(&mut [0; 4])));
        }
        // One paragraph ends where the next starts.
        if tag != "p" || tag_at(position) != Some("p") {
            html.extend(["</", tag, ">"]);
        }
    }
    html + drawing + "</div>"
}

/// Whether the square before a cell, in reading order, is no cell.
fn follows_a_gap(geometry: Geometry, cell: Cell) -> bool {
    cell > 0 && geometry.square(cell - 1) + 1 != geometry.square(cell)
}

/// A kind whose puzzles share one layout is drawn once, since a site shows it several times for each puzzle.
pub fn frame(layout: &Layout, sum_size: Option<f32>) -> Arc<str> {
    static DRAWN: Mutex<BTreeMap<Kind, Arc<str>>> = Mutex::new(BTreeMap::new());
    let draw = || svg::inline(&figure::frame(layout, sum_size), None).into();
    if Layout::standard(layout.kind()).is_none() {
        return draw();
    }
    DRAWN.lock().unwrap_or_else(PoisonError::into_inner).entry(layout.kind()).or_insert_with(draw).clone()
}

/// The grid for a screen reader, row by row.
pub fn spoken(shown: &Grid, face: Face, style: &Style) -> Message {
    let row = |(number, digits): (usize, &[u8])| {
        let mut text = String::new();
        for &digit in digits {
            if digit == 0 {
                text.push_str(&style.blank)
            } else {
                text.push(style.symbols.of(digit))
            }
            text.push(' ');
        }
        text.pop();
        message!("grid-row", number, cells = text)
    };
    let (geometry, mut rest) = (shown.layout().geometry(), shown.cells());
    let next_row = |row| rest.split_off(..geometry.row_length(row)).unwrap_or_default();
    let rows = Join::SpokenRows.of((1..).zip((0..geometry.side()).map(next_row)).map(row));
    message!(if face == Face::Puzzle { "grid-puzzle" } else { "grid-answer" }, rows)
}
