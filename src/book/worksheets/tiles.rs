//! Tiles to cut out and stick in: one for each empty cell.

use super::sheet::Pupil;
use crate::book::Composer;
use crate::catalog::Entry;
use crate::sudoku::board::{Digit, Geometry, Symbols};
use crate::sudoku::figure::{Figure, Ink, Point, Shape};
use crate::sudoku::message;
use crate::typeset::{Content, Type};

/// Of a cell, so that a tile that is cut roughly still fits.
const TILE: f32 = 0.9;
/// Of a tile.
const SYMBOL: f32 = 0.62;
const UNDERLINE: [f32; 2] = [0.35, 0.65];
const UNDERLINE_DEPTH: f32 = 0.82;
/// In ems of the body.
const AFTER_HEADING: f32 = 0.5;
const AFTER_TILES: f32 = 1.0;
const NAME_HEIGHT: f32 = 2.0;

/// They get a page of their own, so that cutting them out leaves the sheet whole. `side` is that of the grids.
pub fn tiles(composer: &mut Composer, pupil: &Pupil, side: f32) {
    let (style, appearance) = (composer.style, composer.appearance);
    let start_page = |composer: &mut Composer| {
        composer.new_page(None);
        composer.paragraph(&appearance.words.say(pupil.label()), Type::bold(style.subheading()), 0.0);
        composer.paragraph(
            &appearance.words.text("worksheet-cut"),
            Type::regular(style.body),
            AFTER_HEADING * style.body,
        );
    };
    start_page(composer);
    let top = composer.y;
    for (number, entry) in (1usize..).zip(&pupil.entries) {
        let (digits, tile) = (missing(entry), TILE * side / entry.kind().side() as f32);
        let most_columns = (style.width() / tile) as usize;
        let rows = digits.len().div_ceil(most_columns);
        let (columns, height) = (digits.len().div_ceil(rows), rows as f32 * tile);
        if composer.y > top && composer.y + NAME_HEIGHT * style.body + height > style.height_for_grids() {
            start_page(composer);
        }
        composer.paragraph(&appearance.words.say(message!("worksheet-puzzle", number)), Type::bold(style.body), 0.0);
        let figure = figure(&digits, columns, &appearance.symbols);
        composer.add(0.0, composer.y, Content::Diagram { figure, side: columns as f32 * tile });
        composer.y += height + AFTER_TILES * style.body;
    }
}

/// In order, so that they give no answer away.
fn missing(entry: &Entry) -> Vec<Digit> {
    let cells = entry.puzzle.givens().cells().iter().zip(entry.puzzle.solution().cells());
    let mut digits: Vec<Digit> = cells.filter(|(given, _)| **given == 0).map(|(_, &digit)| digit).collect();
    digits.sort_unstable();
    digits
}

/// Neighbours share a line, so that each takes one straight cut.
fn figure(digits: &[Digit], columns: usize, symbols: &Symbols) -> Figure {
    let (mut shapes, count, geometry) = (Vec::new(), digits.len(), Geometry::Square(columns));
    let point = |x: usize, y: usize| Point::new(x as f32, y as f32);
    let mut cut = |from, to| shapes.push((Ink::WeakLink, Shape::Line { points: vec![from, to], closed: false }));
    for y in 0..=count.div_ceil(columns) {
        let in_row_above = count - y.saturating_sub(1) * columns;
        cut(point(0, y), point(in_row_above.min(columns), y));
    }
    for x in 0..=columns {
        let in_column_before = (count - x.saturating_sub(1)).div_ceil(columns);
        cut(point(x, 0), point(x, in_column_before));
    }
    for (place, &digit) in digits.iter().enumerate() {
        let at = Point::in_cell(place, geometry, 0.5, 0.5);
        shapes.push((Ink::Given, Shape::Text { at, size: SYMBOL, text: symbols.of(digit).into() }));
    }
    // Once they are cut out, only a line under them tells a 6 from a 9.
    let turns = |digit: &Digit| "69".contains(symbols.of(*digit));
    if digits.iter().any(|&digit| symbols.of(digit) == '9') {
        for place in (0..count).filter(|&place| turns(&digits[place])) {
            let points = UNDERLINE.map(|x| Point::in_cell(place, geometry, x, UNDERLINE_DEPTH)).into();
            shapes.push((Ink::Strike, Shape::Line { points, closed: false }));
        }
    }
    Figure { geometry, shapes }
}
