//! A puzzle's givens as bitboards, kept up to date as clues come and go.

use super::{BAND, Board};
use crate::sudoku::board::{Cell, Digit, bits};

/// A set of cells, by band.
type Cells = [u32; 3];

/// For each cell: the rest of its row, of its column and of its box.
static UNITS: [[Cells; 3]; 81] = {
    let (mut table, mut pair) = ([[[0; 3]; 3]; 81], 0);
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let bit = ((cell != other) as u32) << (other % 27);
        table[cell][0][other / 27] |= bit * (cell / 9 == other / 9) as u32;
        table[cell][1][other / 27] |= bit * (cell % 9 == other % 9) as u32;
        table[cell][2][other / 27] |= bit * (cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3) as u32;
        pair += 1;
    }
    table
};

pub static PEERS: [Cells; 81] = {
    let (mut table, mut at) = ([[0; 3]; 81], 0);
    while at < 81 * 9 {
        table[at / 9][at % 3] |= UNITS[at / 9][at / 3 % 3][at % 3];
        at += 1;
    }
    table
};

#[derive(Clone)]
pub struct Givens {
    /// By digit, with 0 for the empty cells: where it is given, and the cells that those see.
    placed: [Cells; 10],
    seen: [Cells; 10],
}

impl Givens {
    pub fn new(cells: &[Digit]) -> Self {
        let mut givens = Self { placed: [[0; 3]; 10], seen: [[0; 3]; 10] };
        for (band, cells) in cells.chunks(27).enumerate() {
            let filled = cells.iter().rev().fold(0u32, |filled, &digit| filled << 1 | u32::from(digit != 0));
            givens.placed[0][band] = BAND;
            bits(filled).for_each(|cell| givens.add(band * 27 + cell, cells[cell]));
        }
        givens
    }

    #[inline]
    pub fn add(&mut self, cell: Cell, digit: Digit) {
        self.placed[0][cell / 27] &= !(1 << (cell % 27));
        self.placed[usize::from(digit)][cell / 27] |= 1 << (cell % 27);
        self.see(cell, digit);
    }

    #[inline]
    fn see(&mut self, cell: Cell, digit: Digit) {
        self.seen[usize::from(digit)].iter_mut().zip(PEERS[cell]).for_each(|(seen, peers)| *seen |= peers);
    }

    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.placed[0][cell / 27] |= 1 << (cell % 27);
        self.placed[usize::from(digit)][cell / 27] &= !(1 << (cell % 27));
        self.seen[usize::from(digit)] = [0; 3];
        let [top, middle, bottom] = self.placed[usize::from(digit)].map(u64::from);
        bits(top | middle << 27).for_each(|cell| self.see(cell, digit));
        bits(bottom).for_each(|cell| self.see(54 + cell, digit));
    }

    /// A given that sees its own digit is left out, so a clash leaves its cell with no candidate.
    #[inline]
    fn open(&self, digit: usize) -> Cells {
        std::array::from_fn(|band| (self.placed[0][band] | self.placed[digit][band]) & !self.seen[digit][band])
    }

    pub fn board(&self) -> Board {
        std::array::from_fn(|digit| self.open(digit + 1))
    }

    /// Whether an empty cell is a naked or hidden single for a digit that it can hold.
    pub fn forces(&self, cell: Cell, digit: Digit) -> bool {
        let open = self.open(digit.into());
        let is_alone = |unit: &Cells| (unit[0] & open[0]) | (unit[1] & open[1]) | (unit[2] & open[2]) == 0;
        let ruled_out: u32 = self.seen[1..].iter().map(|seen| seen[cell / 27] >> (cell % 27) & 1).sum();
        UNITS[cell].iter().fold(ruled_out == 8, |forced, unit| forced | is_alone(unit))
    }

    /// Pushes boards that between them hold every solution which differs from the known one in some cells.
    pub fn differing(&self, cells: &[Cell], solution: &[Digit], boards: &mut Vec<Board>) {
        let mut board = self.board();
        for &cell in cells {
            let (digit, band, bit) = (usize::from(solution[cell] - 1), cell / 27, 1 << (cell % 27));
            let mut other = board;
            other[digit][band] &= !bit;
            boards.push(other);
            board[digit].iter_mut().zip(PEERS[cell]).for_each(|(word, peers)| *word &= !peers);
        }
    }
}
