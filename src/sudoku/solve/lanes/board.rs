//! One grid as bit sets.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::sudoku::board::{Cell, Digit, bits};

/// A set of cells, by band. The fourth word is always empty, and lets a set be one small vector.
pub type Cells = [u32; 4];

/// The first bit of each row. A row has nine bits for its cells, and a spare one.
pub const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
pub const ROW: u32 = 0o777;
pub const BAND: u32 = ROW * ROW_STARTS;
pub const ALL: Cells = [BAND, BAND, BAND, 0];

#[derive(Clone, Copy)]
pub struct Board {
    /// Where each digit may go.
    pub places: [Cells; 9],
    /// The cells that have two candidates or more.
    pub unsolved: Cells,
}

impl Board {
    pub const NONE: Self = Self { places: [[0; 4]; 9], unsolved: [0; 4] };

    #[inline]
    pub fn new(places: [Cells; 9]) -> Self {
        let (mut once, mut unsolved) = ([0; 4], [0; 4]);
        for cells in &places {
            unsolved = std::array::from_fn(|band| unsolved[band] | (once[band] & cells[band]));
            once = std::array::from_fn(|band| once[band] | cells[band]);
        }
        Self { places, unsolved }
    }

    /// Every digit may go in every empty cell, and the first round finds what the givens rule out, and any clash.
    #[inline(always)]
    pub fn of_cells<S: Simd>(simd: S, cells: &[Digit]) -> Self {
        let mut board = Self::NONE;
        for band in 0..3 {
            let mut bytes = [0; 32];
            for row in 0..3 {
                bytes[10 * row..][..9].copy_from_slice(&cells[27 * band + 9 * row..][..9]);
            }
            let bytes = u8x32::simd_from(simd, bytes);
            board.unsolved[band] = bytes.simd_eq(0).to_bitmask() as u32 & BAND;
            for (digit, places) in (1..).zip(&mut board.places) {
                places[band] = bytes.simd_eq(digit).to_bitmask() as u32 | board.unsolved[band];
            }
        }
        board
    }

    /// Boards that are the same have the same.
    pub fn digest(&self) -> u64 {
        let mix =
            |digest: u64, &word: &u32| (digest.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.places.as_flattened().iter().fold(0, mix)
    }

    /// The digits of a solved board.
    pub fn digits(&self) -> [Digit; 81] {
        let mut digits = [0; 81];
        for (digit, cells) in (1..).zip(&self.places) {
            for (band, &word) in cells[..3].iter().enumerate() {
                // A digit is in each row once.
                let cells = bits(word).take(3).map(|bit| band * 27 + bit - bit / 10);
                cells.for_each(|cell| digits[cell] = digit);
            }
        }
        digits
    }
}

/// A cell's band, and its bit there.
#[inline]
pub const fn seat(cell: Cell) -> (usize, u32) {
    (cell / 27, 1 << (cell % 27 + cell % 27 / 9))
}

/// For each cell: itself, and the rest of its row, of its column and of its box.
pub static AROUND: [[Cells; 4]; 81] = {
    let (mut table, mut pair) = ([[[0; 4]; 4]; 81], 0);
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let (band, bit) = seat(other);
        if cell == other {
            table[cell][0][band] = bit;
        } else {
            table[cell][1][band] |= bit * (cell / 9 == other / 9) as u32;
            table[cell][2][band] |= bit * (cell % 9 == other % 9) as u32;
            table[cell][3][band] |= bit * (cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3) as u32;
        }
        pair += 1;
    }
    table
};
