//! One grid as bit sets.

use crate::sudoku::board::{Digit, bits};

/// By digit, then by band.
pub type Board = [[u32; 3]; 9];

pub const BAND: u32 = (1 << 27) - 1;

/// The digits of a solved board.
pub fn digits(board: &Board) -> Box<[Digit]> {
    let mut cells = [0; 81];
    for (digit, words) in (1..).zip(board) {
        for (band, &word) in words.iter().enumerate() {
            bits(word).for_each(|cell| cells[band * 27 + cell] = digit);
        }
    }
    cells.into()
}
