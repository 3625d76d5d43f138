//! The groups of cells that a rule is about.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{Cell, CellSet, Kind, MAX_SIZE, Variant, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Box,
    Column,
    Row,
    Diagonal,
    Window,
}

/// Cells that hold every digit once.
#[derive(Debug)]
pub struct Unit {
    pub kind: UnitKind,
    /// Counts from 0 among the units of its kind.
    pub number: usize,
    pub set: CellSet,
    cells: ArrayVec<u8, MAX_SIZE>,
}

impl Unit {
    #[inline]
    pub fn cell(&self, position: usize) -> Cell {
        self.cells[position].into()
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().map(|&cell| cell.into())
    }

    /// The cells at the positions set in a mask.
    #[inline]
    pub fn cells_at(&self, positions: u16) -> impl Iterator<Item = Cell> + Clone {
        bits(positions).map(|position| self.cell(position))
    }
}

/// Cells whose digits differ and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    pub sum: usize,
    pub cells: CellSet,
}

/// Boxes, columns, rows, then the rest.
pub fn units(kind: Kind, regions: &[u8]) -> Vec<Unit> {
    let size = kind.size();
    let mut units = Vec::with_capacity(3 * size + 4);
    let mut add = |kind, count: usize, cell_at: &dyn Fn(usize, usize) -> Cell| {
        for number in 0..count {
            let cells: ArrayVec<u8, MAX_SIZE> = (0..size).map(|at| cell_at(number, at) as u8).collect();
            units.push(Unit { kind, number, set: cells.iter().map(|&cell| cell.into()).collect(), cells });
        }
    };
    let mut by_region: Vec<Cell> = (0..regions.len()).collect();
    by_region.sort_by_cached_key(|&cell| usize::from(regions[cell]));
    add(UnitKind::Box, size, &|number, at| by_region[number * size + at]);
    add(UnitKind::Column, size, &|column, row| row * size + column);
    add(UnitKind::Row, size, &|row, column| row * size + column);
    match kind.variant() {
        Variant::X => add(UnitKind::Diagonal, 2, &|number, row| row * size + [row, size - 1 - row][number]),
        Variant::Windoku => {
            add(UnitKind::Window, 4, &|number, at| (1 + number / 2 * 4 + at / 3) * size + 1 + number % 2 * 4 + at % 3)
        }
        Variant::Classic | Variant::Jigsaw | Variant::Killer => {}
    }
    units
}

/// Where the units of one kind are among all of a layout's.
pub fn indices_of(kind: UnitKind, units: &[Unit], size: usize) -> Range<usize> {
    match kind {
        UnitKind::Box => 0..size,
        UnitKind::Column => size..2 * size,
        UnitKind::Row => 2 * size..3 * size,
        _ if units.last().is_some_and(|unit| unit.kind == kind) => 3 * size..units.len(),
        _ => 0..0,
    }
}
