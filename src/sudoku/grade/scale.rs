//! Ratings and levels.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A difficulty on the Sudoku Explainer scale, such as 3.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    pub(crate) const MIN: Self = Self(0);
    pub(crate) const MAX: Self = Self(u8::MAX);

    /// The rating that is a tenth of this: 3.2 for 32.
    pub fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating times ten: 32 for 3.2.
    pub fn tenths(self) -> u32 {
        self.0.into()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Below 1.5 on a classic 9x9.
    Easy,
    /// 1.5 to 2.4.
    Medium,
    /// 2.5 to 3.9.
    Hard,
    /// 4.0 to 4.9.
    Expert,
    /// 5.0 and up.
    Diabolical,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical];

    /// The name used in options, ids and files: `easy`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "diabolical"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
