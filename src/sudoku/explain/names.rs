//! What cells, units and digits are called.

use crate::sudoku::board::{Cell, CellSet, Digit, Digits, Layout, Place, Symbols, UnitKind, Variant};
use crate::sudoku::{Arg, Join, Message, message};

const BOXES: [[&str; 3]; 3] = [
    ["box-top-left", "box-top-middle", "box-top-right"],
    ["box-middle-left", "box-centre", "box-middle-right"],
    ["box-bottom-left", "box-bottom-middle", "box-bottom-right"],
];
const GRIDS: [&str; 5] = ["grid-top-left", "grid-top-right", "grid-centre", "grid-bottom-left", "grid-bottom-right"];
const DIAGONALS: [&str; 2] = ["diagonal-from-left", "diagonal-from-right"];
const WINDOWS: [&str; 4] = ["window-top-left", "window-top-right", "window-bottom-left", "window-bottom-right"];

#[derive(Clone, Copy)]
pub struct Names<'a> {
    layout: &'a Layout,
    symbols: &'a Symbols,
    /// The message that names a cell.
    cell_id: &'static str,
}

impl<'a> Names<'a> {
    pub fn new(layout: &'a Layout, symbols: &'a Symbols) -> Self {
        Self { layout, symbols, cell_id: "cell" }
    }

    /// For a reader who has not met the cells' short names.
    pub fn in_words(layout: &'a Layout, symbols: &'a Symbols) -> Self {
        Self { layout, symbols, cell_id: "cell-in-words" }
    }

    pub fn cell(&self, cell: Cell) -> Message {
        let Place { row, column } = self.layout.geometry().place(cell);
        message!(self.cell_id, row = row + 1, column = column + 1)
    }

    pub fn cells(&self, cells: CellSet, join: Join) -> Arg {
        join.of(cells.iter().map(|cell| self.cell(cell)))
    }

    pub fn digit(&self, digit: Digit) -> char {
        self.symbols.of(digit)
    }

    pub fn digits(&self, digits: Digits, join: Join) -> Arg {
        join.of(digits.iter().map(|digit| self.digit(digit)))
    }

    /// One of a samurai's.
    pub fn grid(&self, grid: usize) -> Message {
        message!(GRIDS[grid])
    }

    pub fn unit(&self, index: usize) -> Message {
        match self.grids_of(index)[..] {
            [first, second] => message!("box-shared", first = self.grid(first), second = self.grid(second)),
            [grid] => message!("unit-in-grid", unit = self.unit_in_grid(index, grid), grid = self.grid(grid)),
            _ => self.unit_in_grid(index, 0),
        }
    }

    /// None, where there is only one.
    fn grids_of(&self, unit: usize) -> Vec<usize> {
        let geometry = self.layout.geometry();
        geometry.grids().filter(|&grid| geometry.has_several_grids() && self.layout.is_in_grid(unit, grid)).collect()
    }

    fn unit_in_grid(&self, index: usize, grid: usize) -> Message {
        let (unit, kind) = (self.layout.unit(index), self.layout.kind());
        match unit.kind {
            UnitKind::Row => message!("unit-row", number = unit.number + 1),
            UnitKind::Column => message!("unit-column", number = unit.number + 1),
            UnitKind::Diagonal => message!(DIAGONALS[unit.number]),
            UnitKind::Window => message!(WINDOWS[unit.number]),
            UnitKind::Box if kind.variant() == Variant::Jigsaw => {
                message!("region-at-cell", cell = self.cell(unit.cell(0)))
            }
            UnitKind::Box => {
                // A box of two rows and three columns makes two boxes across and three down.
                let (across, down) = kind.box_shape();
                if across > 3 || down > 3 {
                    return message!("box-at-cell", cell = self.cell(unit.cell(0)));
                }
                let third = |at: usize, count: usize| at * 2 / (count - 1);
                let (start, corner) = (kind.geometry().place(unit.cell(0)), kind.geometry().corners()[grid]);
                let (band, stack) = ((start.row - corner.row) / across, (start.column - corner.column) / down);
                message!(BOXES[third(band, down)][third(stack, across)])
            }
        }
    }

    /// Several rows of one grid, or several columns, are named together.
    pub fn units(&self, indices: &[usize]) -> Arg {
        let grids = indices.first().map(|&first| self.grids_of(first)).unwrap_or_default();
        let is_like = |index: usize, kind| self.layout.unit(index).kind == kind && self.grids_of(index) == grids;
        let all = |kind| indices.len() > 1 && indices.iter().all(|&index| is_like(index, kind));
        let id = match (all(UnitKind::Row), all(UnitKind::Column)) {
            (true, _) => "unit-rows",
            (_, true) => "unit-columns",
            _ => return Join::And.of(indices.iter().map(|&index| self.unit(index))),
        };
        let unit =
            message!(id, numbers = Join::And.of(indices.iter().map(|&index| self.layout.unit(index).number + 1)));
        match grids.first() {
            Some(&grid) => message!("unit-in-grid", unit, grid = self.grid(grid)).into(),
            None => unit.into(),
        }
    }
}
