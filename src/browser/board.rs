//! A puzzle's rules as data. With it a page takes digits and keeps a game, even if the engine never loads.

use serde::Serialize;

use super::grid::GridView;
use super::style::Style;
use crate::sudoku::board::{Cell, Digit, Grid, Layout, UnitKind, Variant};
use crate::sudoku::figure::Face;
use crate::sudoku::{Arg, Message, explain, link, message};

#[derive(Serialize)]
pub struct Board {
    key: String,
    size: usize,
    symbols: Vec<char>,
    givens: Vec<Digit>,
    units: Vec<Vec<Cell>>,
    /// What the units after the boxes, columns and rows are.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<&'static str>,
    cages: Vec<Cage>,
}

#[derive(Serialize)]
struct Cage {
    sum: usize,
    cells: Vec<Cell>,
}

impl Board {
    pub fn new(givens: &Grid, style: &Style) -> Self {
        let layout = givens.layout();
        Self {
            key: link::fragment(givens),
            size: layout.size(),
            symbols: style.symbols.all()[..layout.size()].to_vec(),
            givens: givens.cells().to_vec(),
            units: layout.units().iter().map(|unit| unit.cells().collect()).collect(),
            extra: match layout.units().last().map(|unit| unit.kind) {
                Some(UnitKind::Diagonal) => Some("diagonal"),
                Some(UnitKind::Window) => Some("window"),
                _ => None,
            },
            cages: layout
                .cages()
                .iter()
                .map(|cage| Cage { sum: cage.sum, cells: cage.cells.iter().collect() })
                .collect(),
        }
    }
}

/// All that a page needs to show a puzzle that it was not built with.
#[derive(Serialize)]
pub struct Opened {
    board: Board,
    grid: GridView,
    heading: Message,
    kind: Arg,
    /// The key of the same grid with no givens.
    blank: String,
    rules: Arg,
}

pub fn open(givens: &Grid, style: &Style) -> Opened {
    let layout: &Layout = givens.layout();
    Opened {
        board: Board::new(givens, style),
        grid: GridView::new(givens, givens, Face::Puzzle, style),
        heading: message!(match layout.kind().variant() {
            Variant::Classic => "solver-your-classic",
            Variant::X => "solver-your-x",
            Variant::Windoku => "solver-your-windoku",
            Variant::Jigsaw => "solver-your-jigsaw",
            Variant::Killer => "solver-your-killer",
        }),
        kind: layout.kind().into(),
        blank: link::fragment(&givens.with_cells(vec![0; layout.cell_count()])),
        rules: explain::rules(layout.kind(), &style.symbols),
    }
}
