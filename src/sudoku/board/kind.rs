//! What sort of puzzle a grid is: a size and a variant.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The rules that a puzzle adds to rows, columns and boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Nothing more.
    Classic,
    /// Both diagonals hold each digit once.
    X,
    /// So do four more 3x3 windows.
    Windoku,
    /// Irregular regions take the place of the boxes.
    Jigsaw,
    /// The digits in each cage differ, and add up to its sum.
    Killer,
}

impl Variant {
    pub(crate) const ALL: [Self; 5] = [Self::Classic, Self::X, Self::Windoku, Self::Jigsaw, Self::Killer];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    pub(crate) fn sizes(self) -> &'static [usize] {
        match self {
            Self::Classic | Self::X => &Kind::SIZES,
            Self::Windoku => &[9],
            Self::Jigsaw => &[6, 8, 9],
            Self::Killer => &[4, 6, 9],
        }
    }
}

/// A size and a variant that exist together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    size: usize,
    variant: Variant,
}

impl Kind {
    pub const SIZES: [usize; 6] = [4, 6, 8, 9, 12, 16];
    pub const CLASSIC: Self = Self { size: 9, variant: Variant::Classic };

    pub fn new(size: usize, variant: Variant) -> Option<Self> {
        variant.sizes().contains(&size).then_some(Self { size, variant })
    }

    /// By variant, and within each the usual size first.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = |variant| [9, 4, 6, 8, 12, 16].into_iter().filter_map(move |size| Self::new(size, variant));
        Variant::ALL.into_iter().flat_map(sizes)
    }

    pub fn size(self) -> usize {
        self.size
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn cell_count(self) -> usize {
        self.size * self.size
    }

    /// The rows and columns of one box.
    pub fn box_shape(self) -> (usize, usize) {
        let rows = self.size.isqrt();
        (rows, self.size / rows)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {1}x{1}", self.variant.name(), self.size)
    }
}
