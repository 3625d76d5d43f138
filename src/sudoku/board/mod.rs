//! Digits, cells, bit sets, geometry, layouts and grids.

mod geometry;
mod grid;
mod group;
mod kind;
mod layout;
mod marking;
mod regions;
mod sets;
mod symbols;
mod units;

pub use geometry::{Cell, Geometry, Place};
pub use grid::{Grid, GridError};
pub use group::Group;
pub use kind::{Kind, Variant};
pub use layout::{Bar, Crossing, Layout, MAX_UNITS};
pub use marking::Marking;
pub use regions::is_connected;
pub use sets::{CellSet, Digits, UnitSet, bit_count, bits, nonzero_bytes};
pub use symbols::Symbols;
pub use units::{Unit, UnitKind};

/// A value from 1 to the grid's size. Grids hold 0 for an empty cell.
pub type Digit = u8;

pub const MAX_SIZE: usize = 16;
pub const MAX_CELLS: usize = Geometry::Samurai.cell_count();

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
