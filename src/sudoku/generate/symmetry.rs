//! The patterns that givens can keep.

use serde::{Deserialize, Serialize};

use crate::sudoku::board::{Cell, Geometry, Group, Place};

/// How the givens mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after half a turn, as in newspapers.
    #[default]
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// Left matches right.
    Mirror,
    /// Top matches bottom.
    Flip,
    /// Rows match columns.
    Diagonal,
    /// No pattern.
    None,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] =
        [Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Flip, Self::Diagonal, Self::None];

    pub(crate) fn name(self) -> &'static str {
        ["rotate180", "rotate90", "mirror", "flip", "diagonal", "none"][self as usize]
    }

    pub(crate) fn image(self, cell: Cell, geometry: Geometry) -> Cell {
        let (Place { row, column }, last) = (geometry.place(cell), geometry.side() - 1);
        let (row, column) = match self {
            Self::Rotate180 => (last - row, last - column),
            Self::Rotate90 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        };
        geometry.cell_at(Place { row, column }).expect("every board has every symmetry")
    }

    /// Every orbit of cells that map onto each other, in the order of their first cells.
    pub(crate) fn orbits(self, geometry: Geometry) -> Vec<Group> {
        let orbit = |first: Cell| -> Group {
            std::iter::successors(Some(first), |&cell| Some(self.image(cell, geometry)).filter(|&next| next != first))
                .collect()
        };
        (0..geometry.cell_count()).map(orbit).filter(|cells| cells.iter().all(|cell| cell >= cells.first())).collect()
    }

    /// For each number of clues, whether whole orbits can make it up.
    pub(crate) fn clue_counts(self, geometry: Geometry) -> Vec<bool> {
        let mut possible = vec![false; geometry.cell_count() + 1];
        possible[0] = true;
        for orbit in self.orbits(geometry) {
            for count in (orbit.len()..possible.len()).rev() {
                possible[count] |= possible[count - orbit.len()];
            }
        }
        possible
    }
}
