//! What sort of puzzle a grid is: a size and a variant.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Geometry;

macro_rules! variants {
    ($($(#[$doc:meta])* $variant:ident $name:literal $sizes:expr,)*) => {
        /// The rules that a puzzle adds to rows, columns and boxes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Variant { $($(#[$doc])* $variant),* }

        impl Variant {
            pub(crate) const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The message that is its name for players.
            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$variant => concat!("variant-", $name)),* }
            }

            /// The message that heads a visitor's own puzzle.
            pub(crate) fn heading_id(self) -> &'static str {
                match self { $(Self::$variant => concat!("solver-your-", $name)),* }
            }

            pub(crate) fn sizes(self) -> &'static [usize] {
                match self { $(Self::$variant => &$sizes),* }
            }
        }
    };
}

variants! {
    /// Nothing more.
    Classic "classic" Kind::SIZES,
    /// Both diagonals hold each digit once.
    X "x" Kind::SIZES,
    /// So do four more 3x3 windows.
    Windoku "windoku" [9],
    /// Irregular regions take the place of the boxes.
    Jigsaw "jigsaw" [6, 8, 9],
    /// The digits in each cage differ, and add up to its sum.
    Killer "killer" [4, 6, 9],
    /// Five grids share their corner boxes.
    Samurai "samurai" [9],
    /// Digits rise along each thermometer, from its bulb.
    Thermo "thermo" [6, 9],
    /// Digits differ by 1 across a white dot, and one is double across a black one. Neither holds where there is no dot.
    Kropki "kropki" [6, 9],
    /// A sign between two cells points at the smaller digit.
    Greater "greater" [4, 6, 9],
    /// Circles hold odd digits, and squares even ones.
    OddEven "odd-even" [6, 9],
    /// Equal digits are never a knight's move apart.
    AntiKnight "anti-knight" [9],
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

    /// The number of digits, which is also that of the cells in a unit.
    pub fn size(self) -> usize {
        self.size
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// There is a classic of every size.
    pub fn as_classic(self) -> Self {
        Self { variant: Variant::Classic, ..self }
    }

    #[inline]
    pub fn geometry(self) -> Geometry {
        if self.variant == Variant::Samurai { Geometry::Samurai } else { Geometry::Square(self.size) }
    }

    /// The rows of the whole board.
    pub fn side(self) -> usize {
        self.geometry().side()
    }

    pub fn cell_count(self) -> usize {
        self.geometry().cell_count()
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
