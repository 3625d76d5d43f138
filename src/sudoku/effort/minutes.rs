//! An estimated time, as data has it and as a reader sees it.

use std::fmt;

/// What a caption may say. Each is at least a seventh more than the one before, which is the estimate's median error.
const ROUND_FIGURES: [u32; 19] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 90];

/// In tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minutes(pub u32);

impl Minutes {
    /// The shortest is 0.1, since even one cell takes some time.
    pub fn from_milliseconds(milliseconds: u64) -> Self {
        Self(((milliseconds + 3_000) / 6_000).max(1) as u32)
    }

    pub fn number(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The nearest round figure. Halfway between two, it is the greater.
    pub fn rounded(self) -> u64 {
        let passed = ROUND_FIGURES.windows(2).take_while(|pair| self.0 >= 5 * (pair[0] + pair[1])).count();
        ROUND_FIGURES[passed].into()
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[test]
fn a_caption_is_no_finer_than_the_error() {
    assert!(ROUND_FIGURES.windows(2).all(|pair| 7 * pair[1] >= 8 * pair[0]));
    let rounded = [1, 54, 55, 64, 89, 90, 134, 135, 174, 175, 349, 2000].map(|tenths| Minutes(tenths).rounded());
    assert_eq!(rounded, [1, 5, 6, 6, 8, 10, 12, 15, 15, 20, 30, 90]);
}
