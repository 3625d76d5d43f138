//! The names of the techniques, and the ratings that each can have.

use std::fmt;
use std::ops::RangeInclusive;

use super::Rating;
use crate::sudoku::board::Variant;

macro_rules! techniques {
    ($($variant:ident $name:literal $least:literal..=$most:literal $(in $owner:ident)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique { $($variant),* }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used in options, addresses and files.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// The message that is its name for players.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => concat!("technique-", $name)),* }
            }

            pub fn summary_id(self) -> &'static str {
                match self { $(Self::$variant => concat!("technique-", $name, "-summary")),* }
            }

            pub fn ratings(self) -> RangeInclusive<Rating> {
                match self { $(Self::$variant => Rating($least)..=Rating($most)),* }
            }

            /// The one variant that has it, if it is a constraint's own.
            pub fn variant(self) -> Option<Variant> {
                match self { $(Self::$variant => None$(.or(Some(Variant::$owner)))?),* }
            }
        }
    };
}

techniques! {
    LastCell "last-cell" 10..=10,
    CageRemainder "cage-remainder" 11..=11 in Killer,
    ThermoStep "thermo-step" 11..=11 in Thermo,
    DotPartner "dot-partner" 11..=11 in Kropki,
    SignStep "sign-step" 11..=11 in Greater,
    HiddenSingle "hidden-single" 12..=15,
    SharedBox "shared-box" 13..=13 in Samurai,
    OddEvenSingle "odd-even-single" 13..=13 in OddEven,
    KnightSingle "knight-single" 13..=13 in AntiKnight,
    CageSum "cage-sum" 16..=16 in Killer,
    ThermoBounds "thermo-bounds" 16..=16 in Thermo,
    DotPairs "dot-pairs" 16..=16 in Kropki,
    SignChain "sign-chain" 16..=16 in Greater,
    DirectPointing "direct-pointing" 17..=17,
    MissingDot "missing-dot" 18..=18 in Kropki,
    OddEvenCount "odd-even-count" 18..=18 in OddEven,
    DirectClaiming "direct-claiming" 19..=19,
    DirectHiddenPair "direct-hidden-pair" 20..=20,
    NakedSingle "naked-single" 23..=23,
    DirectHiddenTriple "direct-hidden-triple" 25..=25,
    InniesAndOuties "innies-and-outies" 25..=40 in Killer,
    Pointing "pointing" 26..=26,
    CageCombinations "cage-combinations" 27..=27 in Killer,
    ThermoCandidates "thermo-candidates" 27..=27 in Thermo,
    DotCandidates "dot-candidates" 27..=27 in Kropki,
    SignCandidates "sign-candidates" 27..=27 in Greater,
    Claiming "claiming" 28..=28,
    CagePointing "cage-pointing" 29..=29 in Killer,
    DotPointing "dot-pointing" 29..=29 in Kropki,
    KnightPointing "knight-pointing" 29..=29 in AntiKnight,
    NakedPair "naked-pair" 30..=30,
    DotChain "dot-chain" 31..=31 in Kropki,
    XWing "x-wing" 32..=32,
    HiddenPair "hidden-pair" 34..=34,
    NakedTriple "naked-triple" 36..=36,
    Swordfish "swordfish" 38..=38,
    HiddenTriple "hidden-triple" 40..=40,
    Skyscraper "skyscraper" 40..=40,
    TwoStringKite "two-string-kite" 41..=41,
    TurbotFish "turbot-fish" 41..=41,
    XyWing "xy-wing" 42..=42,
    EmptyRectangle "empty-rectangle" 43..=43,
    GroupedLinks "grouped-strong-links" 43..=43,
    XyzWing "xyz-wing" 44..=44,
    UniqueRectangle "unique-rectangle" 45..=48,
    UniqueLoop "unique-loop" 46..=53,
    NakedQuad "naked-quad" 50..=50,
    Jellyfish "jellyfish" 52..=52,
    HiddenQuad "hidden-quad" 54..=54,
    ThreeLinks "three-strong-links" 54..=57,
    WxyzWing "wxyz-wing" 55..=56,
    Bug "bug" 56..=62,
    FourLinks "four-strong-links" 58..=61,
    VwxyzWing "vwxyz-wing" 62..=64,
    AlignedPair "aligned-pair-exclusion" 62..=62,
    UvwxyzWing "uvwxyz-wing" 66..=66,
    XCycle "x-cycle" 65..=71,
    YCycle "y-cycle" 65..=74,
    XChain "x-chain" 66..=72,
    MixedCycle "bidirectional-cycle" 70..=79,
    ForcingChain "forcing-chain" 70..=79,
    TuvwxyzWing "tuvwxyz-wing" 75..=75,
    AlignedTriplet "aligned-triplet-exclusion" 75..=75,
    Nishio "nishio" 75..=84,
    CellChains "cell-forcing-chains" 80..=91,
    RegionChains "region-forcing-chains" 80..=91,
    DynamicChains "dynamic-forcing-chains" 85..=99,
    DynamicChainsPlus "dynamic-forcing-chains-plus" 90..=106,
}

impl Technique {
    /// Nothing easier than a hidden single in a line only removes candidates.
    pub fn is_single(self) -> bool {
        self == Self::NakedSingle || self.ratings().end() <= Self::HiddenSingle.ratings().end()
    }

    /// The lowest rating of the ladder's row that finds it, in tenths.
    pub(super) fn row(self) -> u8 {
        match self {
            Self::TwoStringKite | Self::TurbotFish | Self::EmptyRectangle | Self::GroupedLinks => 40,
            Self::UniqueLoop => 45,
            Self::XChain | Self::MixedCycle | Self::ForcingChain => 65,
            Self::SharedBox | Self::OddEvenSingle | Self::KnightSingle => 12,
            _ => self.ratings().start().0,
        }
    }

    /// Whether it argues from there being one solution.
    pub fn needs_swaps(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }

    pub fn applies_to(self, variant: Variant) -> bool {
        self.variant().is_none_or(|own| own == variant) && (variant.is_swap_safe() || !self.needs_swaps())
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
