//! A layout with digits in some of its cells.

use std::fmt;
use std::sync::Arc;

use super::{Cell, CellSet, Digit, Group, Layout, Place};

/// Why a cell could not be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The row or the column is past the edge of the grid.
    #[error("row {row}, column {column} is outside the grid (both count from 0)")]
    NoSuchCell {
        /// The row that was asked for.
        row: usize,
        /// The column that was asked for.
        column: usize,
    },
    /// The digit is 0 or larger than the grid's size.
    #[error("{0} is not a digit of this grid")]
    NoSuchDigit(u8),
}

/// A Sudoku grid: empty, partly filled or finished, right or wrong.
///
/// Rows and columns count from 0. A grid converts to and from one line of text, and a 9x9 one to
/// and from an array in which 0 is an empty cell.
///
/// ```
/// use gen_site::Grid;
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid.to_string(), line);
///
/// let rows = grid.to_array().unwrap();
/// assert_eq!(rows[0], [5, 3, 0, 0, 7, 0, 0, 0, 0]);
/// assert_eq!(Grid::from_array(rows)?, grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    layout: Arc<Layout>,
    cells: Box<[Digit]>,
}

impl Grid {
    /// An empty classic 9x9 grid.
    pub fn empty() -> Self {
        Self::new(Layout::classic(), [0; 81])
    }

    pub(crate) fn new(layout: Arc<Layout>, cells: impl Into<Box<[Digit]>>) -> Self {
        let cells = cells.into();
        debug_assert_eq!(cells.len(), layout.cell_count());
        Self { layout, cells }
    }

    /// A classic grid from nine rows, with 0 for an empty cell.
    pub fn from_array(rows: [[u8; 9]; 9]) -> Result<Self, GridError> {
        match rows.as_flattened().iter().find(|&&digit| digit > 9) {
            Some(&digit) => Err(GridError::NoSuchDigit(digit)),
            None => Ok(Self::new(Layout::classic(), rows.as_flattened())),
        }
    }

    /// The nine rows, with 0 for an empty cell, or `None` if the grid is not 9x9.
    pub fn to_array(&self) -> Option<[[u8; 9]; 9]> {
        (self.layout.kind().side() == 9)
            .then(|| std::array::from_fn(|row| std::array::from_fn(|column| self.cells[row * 9 + column])))
    }

    /// The number of rows, which is also the number of columns and of digits.
    pub fn size(&self) -> usize {
        self.layout.size()
    }

    /// The digit in a cell, or `None` if the cell is empty or outside the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        Some(self.cells[self.cell_at(row, column).ok()?]).filter(|&digit| digit != 0)
    }

    /// Writes a digit in a cell, or empties it. The digit may break the rules: see [`Self::conflicts`].
    ///
    /// ```
    /// let mut grid = gen_site::Grid::empty();
    /// grid.set(0, 8, Some(7))?;
    /// assert_eq!(grid.get(0, 8), Some(7));
    /// grid.set(0, 8, None)?;
    /// assert_eq!(grid.get(0, 8), None);
    /// assert!(grid.set(0, 8, Some(10)).is_err());
    /// # Ok::<(), gen_site::GridError>(())
    /// ```
    pub fn set(&mut self, row: usize, column: usize, digit: Option<u8>) -> Result<(), GridError> {
        let cell = self.cell_at(row, column)?;
        if let Some(digit) = digit.filter(|&digit| digit == 0 || usize::from(digit) > self.size()) {
            return Err(GridError::NoSuchDigit(digit));
        }
        self.cells[cell] = digit.unwrap_or(0);
        Ok(())
    }

    /// The number of cells that hold a digit.
    pub fn clues(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    /// The row and column of every cell whose digit is repeated where it may not be.
    ///
    /// ```
    /// let mut grid = gen_site::Grid::empty();
    /// grid.set(0, 0, Some(4))?;
    /// grid.set(5, 0, Some(4))?;
    /// grid.set(8, 8, Some(4))?;
    /// assert_eq!(grid.conflicts(), [(0, 0), (5, 0)]);
    /// # Ok::<(), gen_site::GridError>(())
    /// ```
    pub fn conflicts(&self) -> Vec<(usize, usize)> {
        let clashing: CellSet = self.clashes().flat_map(|(a, b)| [a, b]).collect();
        clashing.iter().map(|cell| self.layout.geometry().place(cell)).map(|place| (place.row, place.column)).collect()
    }

    /// Each pair of peers that hold the same digit, the earlier cell first.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = (Cell, Cell)> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] != 0).flat_map(move |cell| {
            let peers = self.layout.peers(cell).iter();
            peers.filter(move |&peer| peer > cell && self.cells[peer] == self.cells[cell]).map(move |peer| (cell, peer))
        })
    }

    pub(crate) fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub(crate) fn cells(&self) -> &[Digit] {
        &self.cells
    }

    pub(crate) fn filled_cells(&self) -> CellSet {
        self.layout.all_cells() - CellSet::of_zeros(&self.cells)
    }

    pub(crate) fn without(&self, group: Group) -> Self {
        let mut grid = self.clone();
        group.iter().for_each(|cell| grid.cells[cell] = 0);
        grid
    }

    /// With some more cells of a solution.
    pub(crate) fn with(&self, group: Group, solution: &[Digit]) -> Self {
        let mut grid = self.clone();
        group.iter().for_each(|cell| grid.cells[cell] = solution[cell]);
        grid
    }

    pub(crate) fn with_cells(&self, cells: impl Into<Box<[Digit]>>) -> Self {
        Self::new(self.layout.clone(), cells)
    }

    /// One of its grids as a classic, with no constraint and no neighbours.
    pub(crate) fn plain_grid(&self, grid: usize) -> Self {
        let cells = Vec::from_iter(self.layout.geometry().cells_of_grid(grid).map(|cell| self.cells[cell]));
        Self::new(Layout::plain(self.layout.kind().as_classic()), cells)
    }

    /// `None` unless there is a digit of this grid, or 0, for each cell.
    pub(crate) fn with_checked_cells(&self, cells: &[Digit]) -> Option<Self> {
        let fits = cells.len() == self.cells.len() && cells.iter().all(|&digit| usize::from(digit) <= self.size());
        fits.then(|| self.with_cells(cells))
    }

    /// The grid as one line of ASCII, with `blank` for an empty cell.
    pub(crate) fn line(&self, blank: u8) -> impl Iterator<Item = u8> {
        // Sums can be done as vectors, and looking in a table cannot.
        self.cells.iter().map(move |&digit| match digit {
            0 => blank,
            1..=9 => b'0' + digit,
            _ => b'A' - 10 + digit,
        })
    }

    fn cell_at(&self, row: usize, column: usize) -> Result<Cell, GridError> {
        self.layout.geometry().cell_at(Place { row, column }).ok_or(GridError::NoSuchCell { row, column })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8(self.line(b'.').collect()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Grid({}, {self})", self.layout.kind())
    }
}
