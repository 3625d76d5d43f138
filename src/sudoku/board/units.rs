//! The groups of cells that a rule is about.

use arrayvec::ArrayVec;

use super::{Cell, CellSet, Kind, MAX_SIZE, Place, Variant, bits};

/// In the order in which a layout lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    Box,
    Column,
    Row,
    Diagonal,
    Window,
}

impl UnitKind {
    pub const COUNT: usize = Self::Window as usize + 1;
}

/// Cells that hold every digit once.
#[derive(Clone, Debug)]
pub struct Unit {
    pub kind: UnitKind,
    /// From 0: the board's row or column that it lies in, or else its place among the units of its kind.
    pub number: usize,
    pub set: CellSet,
    cells: ArrayVec<u16, MAX_SIZE>,
    /// For a box, a column and a row, and for each position: the positions that are in the same one.
    sharing: [[u16; MAX_SIZE]; 3],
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

    /// The positions that share a box, a column or a row with one.
    #[inline]
    pub fn sharing(&self, kind: UnitKind, position: usize) -> u16 {
        self.sharing[kind as usize][position % MAX_SIZE]
    }

    /// The cells at the positions set in a mask.
    #[inline]
    pub fn cells_at(&self, positions: u16) -> impl Iterator<Item = Cell> + Clone {
        bits(positions).map(|position| self.cell(position))
    }
}

/// Boxes, columns, rows, then the rest. Columns and rows go grid by grid.
pub fn units(kind: Kind, regions: &[u8]) -> Vec<Unit> {
    let (size, geometry) = (kind.size(), kind.geometry());
    let mut units = Vec::with_capacity(3 * size + 4);
    let mut add = |kind, number: usize, cell_at: &dyn Fn(usize) -> Cell| {
        let cells: ArrayVec<u16, MAX_SIZE> = (0..size).map(|at| cell_at(at) as u16).collect();
        let (mut numbers, mut sharing) = ([[u8::MAX; MAX_SIZE]; 3], [[0; MAX_SIZE]; 3]);
        for (position, cell) in cells.iter().map(|&cell| usize::from(cell)).enumerate() {
            let Place { row, column } = geometry.place(cell);
            (numbers[0][position], numbers[1][position], numbers[2][position]) =
                (regions[cell], column as u8, row as u8);
        }
        for (sharing, numbers) in sharing.iter_mut().zip(&numbers) {
            for (mask, own) in sharing.iter_mut().zip(&numbers[..size]) {
                *mask = numbers.iter().rfold(0, |mask, other| mask << 1 | u16::from(other == own));
            }
        }
        units.push(Unit { kind, number, set: cells.iter().map(|&cell| cell.into()).collect(), cells, sharing });
    };
    let mut by_region: Vec<Cell> = (0..regions.len()).collect();
    by_region.sort_by_cached_key(|&cell| usize::from(regions[cell]));
    for (number, cells) in by_region.chunks(size).enumerate() {
        add(UnitKind::Box, number, &|at| cells[at]);
    }
    let grids = Vec::from_iter(geometry.grids().map(|grid| Vec::from_iter(geometry.cells_of_grid(grid))));
    for (cells, corner) in grids.iter().zip(geometry.corners()) {
        (0..size).for_each(|column| add(UnitKind::Column, corner.column + column, &|row| cells[row * size + column]));
    }
    for (cells, corner) in grids.iter().zip(geometry.corners()) {
        (0..size).for_each(|row| add(UnitKind::Row, corner.row + row, &|column| cells[row * size + column]));
    }
    match kind.variant() {
        Variant::X => {
            add(UnitKind::Diagonal, 0, &|row| row * size + row);
            add(UnitKind::Diagonal, 1, &|row| row * size + size - 1 - row);
        }
        Variant::Windoku => {
            for number in 0..4 {
                add(UnitKind::Window, number, &|at| (1 + number / 2 * 4 + at / 3) * size + 1 + number % 2 * 4 + at % 3);
            }
        }
        _ => {}
    }
    units
}
