//! Whether a grid keeps all of its rules.

use crate::sudoku::board::{CellSet, Grid};

impl Grid {
    /// Whether every cell is filled and every rule is kept.
    ///
    /// ```
    /// let mut grid = gen_site::Grid::filled("42");
    /// assert!(grid.is_solved());
    /// grid.set(4, 4, None)?;
    /// assert!(!grid.is_solved());
    /// # Ok::<(), gen_site::GridError>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        !self.cells().contains(&0) && self.breaches().is_empty()
    }

    /// The cells that break a rule: a digit that repeats, or one that the constraint does not allow.
    pub(crate) fn breaches(&self) -> CellSet {
        let (layout, digits) = (self.layout(), self.cells());
        let mut breaches: CellSet = self.clashes().flat_map(|(a, b)| [a, b]).collect();
        for bar in layout.bars() {
            breaches |=
                bar.cells.iter().filter(|&cell| digits[cell] != 0 && bar.digits.contains(digits[cell])).collect();
        }
        layout.constraint().map_or(breaches, |constraint| breaches | constraint.breaches(layout, digits))
    }
}
