//! Bit sets, typed by their element.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::sync::LazyLock;

use super::Digit;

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

/// A bit for each of up to 64 digits that is not 0. It has no branch on them, which no processor could predict.
#[inline]
pub fn nonzero_bytes(digits: &[Digit]) -> u64 {
    const LOWEST: u64 = u64::from_le_bytes([1; 8]);
    // A digit carries into its byte's top bit, and the product brings those eight bits together.
    let of_eight =
        |bytes| ((u64::from_le_bytes(bytes) + 0x7f * LOWEST) >> 7 & LOWEST).wrapping_mul(0x0102_0408_1020_4080);
    let (eights, rest) = digits.as_chunks();
    let last = rest.iter().rfold(0, |mask, &digit| mask << 1 | u64::from(digit != 0));
    eights.iter().rfold(last, |mask, &bytes| mask << 8 | of_eight(bytes) >> 56)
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

    /// The digits above the lowest of these, however many a grid has.
    #[inline]
    pub fn above_lowest(self) -> Self {
        Self(!(self.0 ^ self.0.wrapping_sub(1)))
    }

    #[inline]
    pub fn below_highest(self) -> Self {
        Self(((1u32 << (u16::BITS - (self.0 >> 1).leading_zeros())) - 1) as u16)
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

    /// The digit with so many below it. There must be one.
    #[inline]
    pub fn nth(self, below: usize) -> Digit {
        // For each set of the first nine digits, its members in four bits each.
        static LISTS: LazyLock<[u64; 512]> = LazyLock::new(|| {
            std::array::from_fn(|set| {
                (0..9).rev().filter(|bit| set >> bit & 1 != 0).fold(0, |list, bit| list << 4 | bit)
            })
        });
        match LISTS.get(usize::from(self.0)) {
            Some(list) => (list >> (4 * below) & 15) as Digit + 1,
            None => self.iter().nth(below).unwrap_or(0),
        }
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

/// A set of the cells of any board.
pub type CellSet = Bits<6>;
/// A set of a layout's units, by their indices.
pub type UnitSet = Bits<3>;

/// Numbers below 64 for each word. A larger one is a panic, and never wraps round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

/// Any 9x9 lies in so many words. Work on the rest is skipped when they are empty.
const NARROW: usize = 2;

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn of(item: usize) -> Self {
        let mut set = Self::NONE;
        set.insert(item);
        set
    }

    /// The positions of the empty cells.
    #[inline]
    pub fn of_zeros(digits: &[Digit]) -> Self {
        let mut set = Self::NONE;
        for (word, digits) in set.0.iter_mut().zip(digits.chunks(64)) {
            *word = !nonzero_bytes(digits) & u64::MAX >> (64 - digits.len());
        }
        set
    }

    #[inline]
    pub fn insert(&mut self, item: usize) {
        self.0[item / 64] |= 1 << (item % 64);
    }

    #[inline]
    pub fn remove(&mut self, item: usize) {
        self.0[item / 64] &= !(1 << (item % 64));
    }

    #[inline]
    pub fn contains(&self, item: usize) -> bool {
        self.0[item / 64] >> (item % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// All of a 9x9's cells, in one number.
    #[inline]
    pub fn narrow(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    /// How many words can have anything in them.
    #[inline]
    fn width(&self) -> usize {
        if self.0[NARROW..].iter().fold(0, |any, word| any | word) == 0 { NARROW } else { WORDS }
    }

    #[inline]
    pub fn len(&self) -> usize {
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        count(&self.0[..NARROW]) + if self.width() == NARROW { 0 } else { count(&self.0[NARROW..]) }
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
    pub fn first(self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(at * 64 + self.0[at].trailing_zeros() as usize)
    }

    #[inline]
    pub fn iter(self) -> Members<WORDS> {
        Members { words: self.0, width: self.width(), at: 0, rest: self.0[0] }
    }
}

/// The members of a set, lowest first. For cells that is reading order.
#[derive(Clone)]
pub struct Members<const WORDS: usize> {
    words: [u64; WORDS],
    width: usize,
    at: usize,
    rest: u64,
}

impl<const WORDS: usize> Iterator for Members<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.at += 1;
            if self.at >= self.width {
                return None;
            }
            self.rest = *self.words.get(self.at)?;
        }
        let item = self.at * 64 + self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(item)
    }

    /// A plain loop over each word is quicker than repeated calls of `next`.
    #[inline]
    fn fold<T, F: FnMut(T, usize) -> T>(mut self, mut total: T, mut add: F) -> T {
        loop {
            total = bits(self.rest).fold(total, |total, bit| add(total, self.at * 64 + bit));
            self.at += 1;
            if self.at >= self.width.min(WORDS) {
                return total;
            }
            self.rest = self.words[self.at];
        }
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(items: I) -> Self {
        let mut set = Self::NONE;
        items.into_iter().for_each(|item| set.insert(item));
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
        impl<const WORDS: usize> $op for Bits<WORDS> {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for at in 0..WORDS {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    self.0[at] = $word;
                }
                self
            }
        }
        impl $assign for Digits {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
        impl<const WORDS: usize> $assign for Bits<WORDS> {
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
        let set: CellSet = [368, 0, 64, 63, 256].into_iter().collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), [0, 63, 64, 256, 368]);
        assert_eq!((set - CellSet::of(64)).len(), 4);
    }

    #[test]
    fn digit_sets_reach_sixteen() {
        assert_eq!(Digits::all(16).iter().last(), Some(16));
        assert_eq!(Digits::of(16).only(), Some(16));
        assert_eq!(Digits::all(2).only(), None);
        let some = Digits::from_iter([3, 5]);
        assert_eq!((some.above_lowest().first(), some.below_highest()), (Some(4), Digits::all(4)));
        assert!(Digits::NONE.above_lowest().is_empty() && Digits::of(1).below_highest().is_empty());
    }
}
