//! Where a board's cells are. Nothing here knows how many digits there are.

use std::ops::Range;

/// A cell's position in reading order, from 0.
pub type Cell = usize;

/// A row and a column of the whole board, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// One square grid or several that overlap. Cells count in reading order, and a gap has no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// With so many rows.
    Square(usize),
    Samurai,
}

const ONE_CORNER: [Place; 1] = [Place::new(0, 0)];
const SAMURAI_CORNERS: [Place; 5] =
    [Place::new(0, 0), Place::new(0, 12), Place::new(6, 6), Place::new(12, 0), Place::new(12, 12)];
const SAMURAI_SIDE: usize = 21;
const SAMURAI_CELLS: usize = 369;

/// Each cell's row and column.
static SAMURAI_PLACES: [[u8; 2]; SAMURAI_CELLS] = {
    let (mut places, mut cell, mut square) = ([[0; 2]; SAMURAI_CELLS], 0, 0);
    while square < SAMURAI_SIDE * SAMURAI_SIDE {
        let (row, column) = (square / SAMURAI_SIDE, square % SAMURAI_SIDE);
        if matches!((row, column), (0..9 | 12.., 0..9 | 12..) | (6..15, 6..15)) {
            places[cell] = [row as u8, column as u8];
            cell += 1;
        }
        square += 1;
    }
    places
};

impl Geometry {
    /// The rows of the whole board, which has as many columns.
    #[inline]
    pub const fn side(self) -> usize {
        match self {
            Self::Square(side) => side,
            Self::Samurai => SAMURAI_SIDE,
        }
    }

    /// The rows of one grid.
    #[inline]
    pub const fn grid_side(self) -> usize {
        match self {
            Self::Square(side) => side,
            Self::Samurai => 9,
        }
    }

    #[inline]
    pub const fn cell_count(self) -> usize {
        match self {
            Self::Square(side) => side * side,
            Self::Samurai => SAMURAI_CELLS,
        }
    }

    /// The top left of each grid, in reading order.
    #[inline]
    pub fn corners(self) -> &'static [Place] {
        match self {
            Self::Square(_) => &ONE_CORNER,
            Self::Samurai => &SAMURAI_CORNERS,
        }
    }

    #[inline]
    pub fn grids(self) -> Range<usize> {
        0..self.corners().len()
    }

    pub fn has_several_grids(self) -> bool {
        self.corners().len() > 1
    }

    #[inline]
    pub fn place(self, cell: Cell) -> Place {
        match self {
            Self::Square(side) => Place::new(cell / side, cell % side),
            Self::Samurai => Place::new(SAMURAI_PLACES[cell][0].into(), SAMURAI_PLACES[cell][1].into()),
        }
    }

    /// A cell's number if the gaps were counted too.
    pub fn square(self, cell: Cell) -> usize {
        let Place { row, column } = self.place(cell);
        row * self.side() + column
    }

    /// `None` in a gap, or past an edge.
    #[inline]
    pub fn cell_at(self, Place { row, column }: Place) -> Option<Cell> {
        match self {
            _ if row.max(column) >= self.side() => None,
            Self::Square(side) => Some(row * side + column),
            Self::Samurai => samurai_cell_at(row, column),
        }
    }

    /// How many cells a row has, without its gaps.
    pub fn row_length(self, row: usize) -> usize {
        (0..self.side()).filter(|&column| self.cell_at(Place::new(row, column)).is_some()).count()
    }

    /// The cell that is so many rows down and columns across from another.
    pub fn moved(self, cell: Cell, [down, across]: [isize; 2]) -> Option<Cell> {
        let Place { row, column } = self.place(cell);
        self.cell_at(Place::new(row.checked_add_signed(down)?, column.checked_add_signed(across)?))
    }

    /// The rows down and the columns across from one cell to another.
    pub fn offset(self, from: Cell, to: Cell) -> [isize; 2] {
        let (from, to) = (self.place(from), self.place(to));
        [to.row as isize - from.row as isize, to.column as isize - from.column as isize]
    }

    /// The cells above, left of, right of and below a cell.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Place { row, column } = self.place(cell);
        let sides =
            [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
        sides.into_iter().filter_map(move |(row, column)| self.cell_at(Place::new(row, column)))
    }

    /// Each two cells that share a side, the earlier first, in the order of their cells.
    pub fn borders(self) -> impl Iterator<Item = [Cell; 2]> {
        let later =
            move |cell| self.neighbours(cell).filter(move |&other| other > cell).map(move |other| [cell, other]);
        (0..self.cell_count()).flat_map(later)
    }

    /// One grid's cells, in reading order.
    pub fn cells_of_grid(self, grid: usize) -> impl Iterator<Item = Cell> {
        let (corner, side) = (self.corners()[grid], self.grid_side());
        (0..side * side)
            .filter_map(move |at| self.cell_at(Place::new(corner.row + at / side, corner.column + at % side)))
    }

    /// The grids that a cell is in.
    pub fn grids_of(self, cell: Cell) -> impl Iterator<Item = usize> {
        let (place, side) = (self.place(cell), self.grid_side());
        self.grids().filter(move |&grid| {
            let corner = self.corners()[grid];
            place.row.wrapping_sub(corner.row) < side && place.column.wrapping_sub(corner.column) < side
        })
    }
}

/// Kept apart, so that a square grid's sum is small enough to be inlined.
#[inline(never)]
fn samurai_cell_at(row: usize, column: usize) -> Option<Cell> {
    SAMURAI_PLACES.binary_search(&[row as u8, column as u8]).ok()
}

#[test]
fn a_samurai_counts_its_cells_in_reading_order_without_the_gaps() {
    let samurai = Geometry::Samurai;
    let places = [8, 9, 108, 171, 368].map(|cell| samurai.place(cell));
    assert_eq!(places, [(0, 8), (0, 12), (6, 0), (9, 6), (20, 20)].map(|(row, column)| Place::new(row, column)));
    assert!((0..369).all(|cell| samurai.cell_at(samurai.place(cell)) == Some(cell)));
    assert_eq!((samurai.moved(8, [0, 1]), samurai.moved(8, [1, 0])), (None, Some(26)));
    assert!((0..5).all(|grid| samurai.cells_of_grid(grid).count() == 81));
    assert_eq!((0..369).filter(|&cell| samurai.grids_of(cell).count() == 2).count(), 36);
}
