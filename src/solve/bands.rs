//! The classic 9x9 engine: a bitboard for each digit in each band of three rows.
//!
//! ```text
//!   bit  0  1  2 |  3  4  5 |  6  7  8      One word holds the cells of one band where one digit
//!        9 10 11 | 12 13 14 | 15 16 17      may go. Each run of three bits is a triad: the cells
//!       18 19 20 | 21 22 23 | 24 25 26      that a row shares with a box.
//! ```
//!
//! In a band a digit takes one triad in each row and each box, so a table of 512 entries gives all
//! that rows and boxes can say about its nine triads.

use super::Found;
use crate::board::{Cell, Digit, bits};

const ROW: u32 = 0o777;
const BAND: u32 = (1 << 27) - 1;
const DOWN: u32 = 1 | 1 << 9 | 1 << 18;

/// For a set of triads, the cells of those that are part of some way to place a digit.
static USABLE: [u32; 512] = {
    const WAYS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * 6 * 9 {
        let (triads, way, triad) = (at / 54, WAYS[at / 9 % 6], at % 9);
        if triads & way == way && way >> triad & 1 != 0 {
            table[triads] |= 7 << (3 * triad);
        }
        at += 1;
    }
    table
};

/// For a row of cells, its triads that are not empty.
static TRIADS: [u8; 512] = {
    let mut table = [0; 512];
    let mut row = 0;
    while row < 512 {
        table[row] = (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2;
        row += 1;
    }
    table
};

/// For a set of columns, those that are alone in their box.
static LONE_COLUMNS: [u16; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * 3 {
        let in_box = (at / 3) as u16 & 7 << (at % 3 * 3);
        if in_box.is_power_of_two() {
            table[at / 3] |= in_box;
        }
        at += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Board {
    /// By band, then by digit.
    open: [[u32; 9]; 3],
    /// Each word as it was when its consequences were last drawn.
    settled: [[u32; 9]; 3],
    unsolved: [u32; 3],
}

struct Contradiction;

impl Board {
    fn new(cells: &[Digit]) -> Self {
        let mut board = Self { open: [[BAND; 9]; 3], settled: [[u32::MAX; 9]; 3], unsolved: [BAND; 3] };
        for (cell, &digit) in cells.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            board.place(cell / 27, 1 << (cell % 27), usize::from(digit - 1));
        }
        board
    }

    /// Leaves the digit one cell in its row, from which [`Self::settle`] draws the rest.
    #[inline]
    fn place(&mut self, band: usize, cell: u32, digit: usize) {
        let row = ROW << (cell.trailing_zeros() / 9 * 9);
        self.open[band][digit] &= !row | cell;
    }

    #[inline]
    fn settle(&mut self, band: usize, digit: usize) -> Result<(), Contradiction> {
        let word = self.open[band][digit];
        let triads = |row: u32| usize::from(TRIADS[(word >> (9 * row) & ROW) as usize]) << (3 * row);
        let word = word & USABLE[(triads(0) | triads(1) | triads(2)) % 512];
        if word == 0 {
            return Err(Contradiction);
        }
        let taken = u32::from(LONE_COLUMNS[((word | word >> 9 | word >> 18) & ROW) as usize]) * DOWN;
        self.open[(band + 1) % 3][digit] &= !taken;
        self.open[(band + 2) % 3][digit] &= !taken;
        let lone = |row: u32| Some(word & ROW << (9 * row)).filter(|cells| cells & (cells - 1) == 0).unwrap_or(0);
        let solved = lone(0) | lone(1) | lone(2);
        self.unsolved[band] &= !solved;
        self.open[band].iter_mut().for_each(|other| *other &= !solved);
        self.open[band][digit] = word;
        self.settled[band][digit] = word;
        Ok(())
    }

    /// Draws every consequence, and gives each band's cells with exactly two candidates.
    fn propagate(&mut self) -> Result<[u32; 3], Contradiction> {
        loop {
            let mut changed = false;
            for digit in 0..9 {
                for band in 0..3 {
                    if self.open[band][digit] != self.settled[band][digit] {
                        self.settle(band, digit)?;
                        changed = true;
                    }
                }
            }
            if changed {
                continue;
            }
            let mut pairs = [0; 3];
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut one, mut two, mut three) = (0, 0, 0);
                for word in self.open[band] {
                    (one, two, three) = (one | word, two | one & word, three | two & word);
                }
                if one != BAND {
                    return Err(Contradiction);
                }
                *pairs = two & !three;
                for cell in bits(self.unsolved[band] & !two) {
                    let digit = self.open[band].iter().position(|word| word >> cell & 1 != 0);
                    self.place(band, 1 << cell, digit.ok_or(Contradiction)?);
                    changed = true;
                }
            }
            if !changed {
                return Ok(pairs);
            }
        }
    }

    fn cells(&self) -> Box<[Digit]> {
        let mut cells = [0; 81];
        for (band, words) in self.open.iter().enumerate() {
            for (digit, &word) in words.iter().enumerate() {
                bits(word).for_each(|cell| cells[band * 27 + cell] = digit as Digit + 1);
            }
        }
        cells.into()
    }

    /// Calls `solved` with each solution until it returns true, and says whether it did.
    fn explore(mut self, solved: &mut impl FnMut(&Self) -> bool) -> bool {
        while let Ok(pairs) = self.propagate() {
            let first = |cells: [u32; 3]| (0..3).find(|&band| cells[band] != 0).map(|band| (band, cells[band]));
            let Some((band, cells)) = first(pairs).or(first(self.unsolved)) else { return solved(&self) };
            let cell = cells & cells.wrapping_neg();
            let Some(digit) = self.open[band].iter().position(|word| word & cell != 0) else { break };
            let mut guess = self;
            guess.place(band, cell, digit);
            if guess.explore(solved) {
                return true;
            }
            self.open[band][digit] &= !cell;
        }
        false
    }
}

pub fn search(cells: &[Digit], limit: u64) -> Found {
    let mut found = Found::default();
    Board::new(cells).explore(&mut |board| {
        found.count += 1;
        found.solution.get_or_insert_with(|| board.cells());
        found.count >= limit
    });
    found
}

pub fn differs(givens: &[Digit], solution: &[Digit], cleared: &[Cell]) -> bool {
    let mut board = Board::new(givens);
    cleared.iter().any(|&cell| {
        let (band, bit, digit) = (cell / 27, 1 << (cell % 27), usize::from(solution[cell] - 1));
        let mut other = board;
        other.open[band][digit] &= !bit;
        board.place(band, bit, digit);
        other.explore(&mut |_| true)
    })
}
