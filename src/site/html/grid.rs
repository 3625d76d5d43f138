//! A grid as a CSS Grid of cells, under one drawing of its lines.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::book::Appearance;
use crate::export::svg::escaped;
use crate::site::svg;
use crate::sudoku::board::{Kind, Layout};
use crate::sudoku::figure::{self, Face};
use crate::sudoku::solve::Puzzle;
use crate::sudoku::{Join, message};

/// Written by hand rather than by a template: a large site holds tens of millions of cells.
pub fn grid(puzzle: &Puzzle, face: Face, appearance: &Appearance, with_cages: bool) -> String {
    let (layout, symbols) = (puzzle.givens().layout(), &appearance.symbols);
    let sums = if appearance.large_print { figure::LARGEST_SUM_SIZE } else { figure::SUM_SIZE };
    let mut html = String::with_capacity(64 * layout.cell_count());
    let mut number = itoa::Buffer::new();
    html.extend([r#"<div class="grid" style="--size:"#, number.format(layout.size()), r#"" role="img" aria-label=""#]);
    html.extend([&*escaped(&spoken(puzzle, face, appearance)), r#"">"#]);
    for (position, (digit, given)) in (1..).zip(face.cells(puzzle)) {
        let tag = if given { "b" } else { "span" };
        html.extend(["<", tag, r#" data-cell=""#, number.format(position)]);
        html.extend([r#"" data-number=""#, number.format(digit), r#"">"#]);
        if digit != 0 {
            html.push_str(&escaped(symbols.of(digit).encode_utf8(&mut [0; 4])));
        }
        html.extend(["</", tag, ">"]);
    }
    html + &frame(layout, with_cages.then_some(sums)) + "</div>"
}

/// A kind whose puzzles share one layout is drawn once, since a site shows it several times for each puzzle.
fn frame(layout: &Layout, sum_size: Option<f32>) -> Arc<str> {
    static DRAWN: LazyLock<Mutex<HashMap<Kind, Arc<str>>>> = LazyLock::new(Mutex::default);
    let draw = || svg::inline(&figure::frame(layout, sum_size), None).into();
    if Layout::standard(layout.kind()).is_none() {
        return draw();
    }
    DRAWN.lock().unwrap_or_else(PoisonError::into_inner).entry(layout.kind()).or_insert_with(draw).clone()
}

/// The grid for a screen reader, row by row.
fn spoken(puzzle: &Puzzle, face: Face, Appearance { symbols, words, .. }: &Appearance) -> String {
    let (blank, mut cells) = (words.text("grid-blank"), face.cells(puzzle));
    let row = |number: usize| {
        let mut text = String::new();
        for (digit, _) in cells.by_ref().take(puzzle.givens().size()) {
            if digit == 0 {
                text.push_str(&blank)
            } else {
                text.push(symbols.of(digit))
            }
            text.push(' ');
        }
        text.pop();
        message!("grid-row", number, cells = text)
    };
    let rows = Join::SpokenRows.of((1..=puzzle.givens().size()).map(row));
    words.say(message!(if face == Face::Puzzle { "grid-puzzle" } else { "grid-answer" }, rows))
}
