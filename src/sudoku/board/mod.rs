//! Digits, cells, bit sets, layouts and grids.

mod grid;
mod implied;
mod kind;
mod layout;
mod sets;
pub mod sums;
mod symbols;
mod units;
mod variants;

pub use grid::{Grid, GridError};
pub use kind::{Kind, Variant};
pub use layout::{Crossing, Layout, MAX_UNITS};
pub use sets::{CellSet, Digits, bit_count, bits};
pub use symbols::Symbols;
pub use units::{Cage, UnitKind};
pub use variants::neighbours;

/// A cell's position in reading order, from 0.
pub type Cell = usize;

/// A value from 1 to the grid's size. Grids hold 0 for an empty cell.
pub type Digit = u8;

pub const MAX_SIZE: usize = 16;
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// The characters that stand for the digits 1 to 16 in text.
pub const DIGIT_CHARS: &[u8; MAX_SIZE] = b"123456789ABCDEFG";

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
