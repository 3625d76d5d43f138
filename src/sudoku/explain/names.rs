//! What cells, units and digits are called.

use crate::sudoku::board::{Cell, CellSet, Digit, Digits, Layout, Symbols, UnitKind, Variant};
use crate::sudoku::{Arg, Join, Message, message};

const BOXES: [[&str; 3]; 3] = [
    ["box-top-left", "box-top-middle", "box-top-right"],
    ["box-middle-left", "box-centre", "box-middle-right"],
    ["box-bottom-left", "box-bottom-middle", "box-bottom-right"],
];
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
        message!(self.cell_id, row = cell / self.layout.size() + 1, column = cell % self.layout.size() + 1)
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

    pub fn unit(&self, index: usize) -> Message {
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
                message!(BOXES[third(unit.number / across, down)][third(unit.number % across, across)])
            }
        }
    }

    /// Several rows, or several columns, are named together.
    pub fn units(&self, indices: &[usize]) -> Arg {
        let all = |kind| indices.len() > 1 && indices.iter().all(|&index| self.layout.unit(index).kind == kind);
        let numbers = || Join::And.of(indices.iter().map(|&index| self.layout.unit(index).number + 1));
        match (all(UnitKind::Row), all(UnitKind::Column)) {
            (true, _) => message!("unit-rows", numbers = numbers()).into(),
            (_, true) => message!("unit-columns", numbers = numbers()).into(),
            _ => Join::And.of(indices.iter().map(|&index| self.unit(index))),
        }
    }

    pub fn cage(&self, index: usize) -> Message {
        let cage = &self.layout.cages()[index];
        message!("cage-at-cell", sum = cage.sum, cell = self.cell(cage.cells.first().unwrap_or(0)))
    }

    /// The units whose total gives one of the layout's implied sums.
    pub fn implied_units(&self, index: usize) -> Arg {
        self.units(&self.layout.implied_sums()[index].units.clone().collect::<Vec<_>>())
    }
}
