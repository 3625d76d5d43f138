//! Bit sets, typed by their element.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, Digit};

/// The positions of the set bits, lowest first.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u64 = mask.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// By table, since the instruction for it is not on every x86 processor and so is not in an ordinary build.
#[inline]
pub fn bit_count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0usize);
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask % 512)] + COUNTS[usize::from(mask / 512)])
}

/// A set of digits. Bit 0 is the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Digits(pub u16);

impl Digits {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn all(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << (digit - 1))
    }

    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        bit_count(self.0)
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as Digit + 1)
    }

    #[inline]
    pub fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0).map(|bit| bit as Digit + 1)
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::of(digit))
    }
}

/// A set of cells of a grid up to 16x16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([u64::MAX; 4]);

    #[inline]
    pub fn of(cell: Cell) -> Self {
        let mut set = Self::NONE;
        set.insert(cell);
        set
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell / 64 % 4] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell / 64 % 4] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64 % 4] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> Cells {
        Cells { words: self.0, at: 0, rest: self.0[0] }
    }
}

/// The cells of a set, in reading order.
#[derive(Clone)]
pub struct Cells {
    words: [u64; 4],
    at: usize,
    rest: u64,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.rest == 0 {
            self.at += 1;
            self.rest = *self.words.get(self.at)?;
        }
        let cell = self.at * 64 + self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(cell)
    }

    /// A plain loop over each word is quicker than repeated calls of `next`.
    #[inline]
    fn fold<T, F: FnMut(T, Cell) -> T>(mut self, mut total: T, mut add: F) -> T {
        while self.at < 4 {
            total = bits(self.rest).fold(total, |total, bit| add(total, self.at * 64 + bit));
            self.at += 1;
            self.rest = self.words[self.at % 4];
        }
        total
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $op for Digits {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($word)
            }
        }
        impl $op for CellSet {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $word;
                let (a, b) = (self.0, other.0);
                Self([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2]), word(a[3], b[3])])
            }
        }
        impl $assign for Digits {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
        impl $assign for CellSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cell_sets_span_every_word() {
        let set: CellSet = [255, 0, 64, 63, 130].into_iter().collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), [0, 63, 64, 130, 255]);
        assert_eq!((set - CellSet::of(64)).len(), 4);
    }

    #[test]
    fn digit_sets_reach_sixteen() {
        assert_eq!(Digits::all(16).iter().last(), Some(16));
        assert_eq!(Digits::of(16).only(), Some(16));
        assert_eq!(Digits::all(2).only(), None);
    }
}
