//! A puzzle's rules as data. With it a page takes digits and keeps a game, even if the engine never loads.

use serde::Serialize;

use super::grid::GridView;
use super::style::Style;
use crate::sudoku::board::{Cell, CellSet, Digit, Grid, Layout, UnitKind};
use crate::sudoku::constraint::Label;
use crate::sudoku::figure::Face;
use crate::sudoku::{Arg, Message, explain, link, message};

/// `static/js/types.d.ts` describes it. It names no constraint, so that a new one needs no script.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    key: String,
    size: usize,
    symbols: Vec<char>,
    givens: Vec<Digit>,
    side: usize,
    places: Vec<usize>,
    grids: Vec<Named>,
    groups: Vec<Vec<Cell>>,
    bars: Vec<(Vec<Cell>, u16)>,
    labels: Vec<Named>,
    is_marked: bool,
    /// In hundredths.
    reach: usize,
    summed: Vec<Cell>,
}

#[derive(Serialize)]
struct Named {
    cells: Vec<Cell>,
    name: Message,
}

impl Board {
    pub fn new(givens: &Grid, style: &Style) -> Self {
        let (layout, geometry) = (givens.layout(), givens.layout().geometry());
        let listed = |cells: CellSet| Vec::from_iter(cells.iter());
        let names = explain::Names::new(layout, &style.symbols);
        let grid = |grid| Named { cells: geometry.cells_of_grid(grid).collect(), name: names.grid(grid) };
        Self {
            key: link::fragment(givens),
            size: layout.size(),
            symbols: style.symbols.all()[..layout.size()].to_vec(),
            givens: givens.cells().to_vec(),
            side: geometry.side(),
            places: (0..layout.cell_count()).map(|cell| geometry.square(cell)).collect(),
            grids: geometry.grids().filter(|_| geometry.has_several_grids()).map(grid).collect(),
            groups: layout
                .units()
                .iter()
                .map(|unit| unit.set)
                .chain(layout.apart().iter().copied())
                .map(listed)
                .collect(),
            bars: layout.bars().iter().map(|bar| (listed(bar.cells), bar.digits.0)).collect(),
            labels: labels(layout)
                .into_iter()
                .map(|Label { cells, text }| Named { cells: listed(cells), name: text })
                .collect(),
            is_marked: !layout.markings().is_empty(),
            reach: (layout.reach() * 100.0).round() as usize,
            summed: layout.cages().iter().map(|cage| cage.cell(0)).collect(),
        }
    }
}

/// Rows and columns are in a cell's place, so they have none.
fn labels(layout: &Layout) -> Vec<Label> {
    let mut labels = Vec::new();
    for unit in layout.units() {
        let id = match unit.kind {
            UnitKind::Box => "spoken-box",
            UnitKind::Diagonal => "spoken-diagonal",
            UnitKind::Window => "spoken-window",
            UnitKind::Row | UnitKind::Column => continue,
        };
        labels.push(Label { cells: unit.set, text: message!(id, number = unit.number + 1) });
    }
    labels.extend(layout.constraint().into_iter().flat_map(|constraint| constraint.labels(layout)));
    labels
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
        heading: message!(layout.kind().variant().heading_id()),
        kind: layout.kind().into(),
        blank: link::fragment(&givens.with_cells(vec![0; layout.cell_count()])),
        rules: explain::rules(layout.kind(), &style.symbols),
    }
}
