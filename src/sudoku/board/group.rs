//! A few cells that are given or cleared together.

use super::Cell;

/// Up to four cells, in order. They share one word, 16 bits each and one more than the cell, since a group is
/// copied in the hottest loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(u64);

impl Group {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self(cell as u64 + 1)
    }

    #[inline]
    pub fn len(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(16) as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The group must not be empty.
    #[inline]
    pub fn first(self) -> Cell {
        usize::from(self.0 as u16) - 1
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let cell = (!rest.is_empty()).then(|| rest.first())?;
            rest.0 >>= 16;
            Some(cell)
        })
    }

    #[inline]
    pub fn filter(self, mut passes: impl FnMut(Cell) -> bool) -> Self {
        let (mut word, mut shift) = (0, 0);
        for cell in self.iter() {
            if passes(cell) {
                word |= Self::of(cell).0 << shift;
                shift += 16;
            }
        }
        Self(word)
    }
}

impl FromIterator<Cell> for Group {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().zip([0, 16, 32, 48]).fold(0, |word, (cell, shift)| word | Self::of(cell).0 << shift))
    }
}
