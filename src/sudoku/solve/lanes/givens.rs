//! A puzzle's givens as bitboards, kept up to date as clues come and go.

use std::array::from_fn;

use super::board::{ALL, AROUND, Board, Cells, ROW, ROW_STARTS};
use crate::sudoku::board::{Cell, Digit, Digits, Group, bits, nonzero_bytes};

/// A bit for each of a cell's units: nine for the columns, and then for each band three rows and three boxes.
static UNITS: [u32; 81] = {
    let (mut table, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let in_band = 1 << (cell / 9 % 3) | 8 << (cell % 9 / 3);
        table[cell] = 1 << (cell % 9) | in_band << (9 + 6 * (cell / 27));
        cell += 1;
    }
    table
};

/// The cells of some of a band's rows and boxes.
static IN_BAND: [u32; 64] = {
    let (mut table, mut at) = ([0; 64], 0);
    while at < 64 * 3 {
        let (units, third) = (at / 3, at % 3);
        table[at / 3] |= (units >> third & 1) as u32 * (ROW << (10 * third));
        table[at / 3] |= (units >> (3 + third) & 1) as u32 * ((7 * ROW_STARTS) << (3 * third));
        at += 1;
    }
    table
};

/// Each array goes by digit. No two givens clash.
#[derive(Clone)]
pub struct Givens {
    empty: Cells,
    placed: [Cells; 9],
    /// The units that hold the digit, and their cells.
    units: [u32; 9],
    seen: [Cells; 9],
}

#[inline]
fn index(digit: Digit) -> usize {
    usize::from(digit - 1)
}

#[inline]
fn cells_of(units: u32) -> Cells {
    let columns = (units & ROW) * ROW_STARTS;
    let band = |band: u32| columns | IN_BAND[(units >> (9 + 6 * band)) as usize % 64];
    [band(0), band(1), band(2), 0]
}

impl Givens {
    /// `None` if two of them clash.
    pub fn new(cells: &[Digit]) -> Option<Self> {
        let (mut givens, mut clashes) = (Self { empty: ALL, placed: [[0; 4]; 9], units: [0; 9], seen: [[0; 4]; 9] }, 0);
        for (first, cells) in [(0, &cells[..64]), (64, &cells[64..81])] {
            for at in bits(nonzero_bytes(cells)) {
                clashes |= givens.units[index(cells[at])] & UNITS[first + at];
                givens.flip(first + at, index(cells[at]));
            }
        }
        givens.seen = givens.units.map(cells_of);
        (clashes == 0).then_some(givens)
    }

    #[inline]
    fn flip(&mut self, cell: Cell, digit: usize) {
        let only = AROUND[cell][0];
        self.empty = from_fn(|band| self.empty[band] ^ only[band]);
        self.placed[digit] = from_fn(|band| self.placed[digit][band] ^ only[band]);
        self.units[digit] ^= UNITS[cell];
    }

    /// Clears a given, or puts in one that its cell can hold.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, digit: Digit) {
        self.flip(cell, index(digit));
        self.seen[index(digit)] = cells_of(self.units[index(digit)]);
    }

    #[inline]
    fn places(&self) -> [Cells; 9] {
        from_fn(|digit| from_fn(|band| (self.empty[band] & !self.seen[digit][band]) | self.placed[digit][band]))
    }

    #[inline]
    pub fn board(&self) -> Board {
        Board::new(self.places())
    }

    /// The digits that no given keeps from an empty cell.
    pub fn candidates(&self, cell: Cell) -> Digits {
        Digits(self.units.iter().rfold(0, |digits, units| digits << 1 | u16::from(units & UNITS[cell] == 0)))
    }

    /// Whether an empty cell is a naked or hidden single for a digit that it can hold.
    #[inline]
    pub fn forces(&self, cell: Cell, digit: Digit) -> bool {
        let ([top, middle, bottom, _], [_, row, column, block]) = (cells_of(self.units[index(digit)]), &AROUND[cell]);
        let open = [self.empty[0] & !top, self.empty[1] & !middle, self.empty[2] & !bottom];
        let (band, in_column) = (cell / 27, (open[0] & column[0]) | (open[1] & column[1]) | (open[2] & column[2]));
        let held: u32 = self.units.iter().map(|units| u32::from(units & UNITS[cell] == 0)).sum();
        (held == 1) | (in_column == 0) | (row[band] & open[band] == 0) | (block[band] & open[band] == 0)
    }

    /// Pushes boards that between them hold every solution which differs from the known one in some cells.
    #[inline]
    pub fn differing(&self, cells: Group, solution: &[Digit], boards: &mut Vec<Board>) {
        let mut places = self.places();
        for cell in cells.iter() {
            let (digit, [only, row, ..]) = (index(solution[cell]), &AROUND[cell]);
            let before = places[digit];
            places[digit] = from_fn(|band| before[band] & !only[band]);
            boards.push(Board::new(places));
            places[digit] = from_fn(|band| before[band] & !row[band]);
        }
    }
}
