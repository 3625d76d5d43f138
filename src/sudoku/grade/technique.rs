//! The names of the techniques, and the ratings that each can have.

use std::fmt;
use std::ops::RangeInclusive;

use super::Rating;

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $least:literal..=$most:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique { $($variant),* }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used in options, addresses and files.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub fn title(self) -> &'static str {
                match self { $(Self::$variant => $title),* }
            }

            pub fn ratings(self) -> RangeInclusive<Rating> {
                match self { $(Self::$variant => Rating($least)..=Rating($most)),* }
            }
        }
    };
}

techniques! {
    LastCell "last-cell" "Last cell" 10..=10,
    CageRemainder "cage-remainder" "Last cell of a cage" 11..=11,
    HiddenSingle "hidden-single" "Hidden single" 12..=15,
    CageSum "cage-sum" "Cage sum" 16..=16,
    DirectPointing "direct-pointing" "Direct pointing" 17..=17,
    DirectClaiming "direct-claiming" "Direct claiming" 19..=19,
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair" 20..=20,
    NakedSingle "naked-single" "Naked single" 23..=23,
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple" 25..=25,
    InniesAndOuties "innies-and-outies" "Innies and outies" 25..=40,
    Pointing "pointing" "Pointing" 26..=26,
    CageCombinations "cage-combinations" "Cage combinations" 27..=27,
    Claiming "claiming" "Claiming" 28..=28,
    CagePointing "cage-pointing" "Cage pointing" 29..=29,
    NakedPair "naked-pair" "Naked pair" 30..=30,
    XWing "x-wing" "X-Wing" 32..=32,
    HiddenPair "hidden-pair" "Hidden pair" 34..=34,
    NakedTriple "naked-triple" "Naked triple" 36..=36,
    Swordfish "swordfish" "Swordfish" 38..=38,
    HiddenTriple "hidden-triple" "Hidden triple" 40..=40,
    Skyscraper "skyscraper" "Skyscraper" 40..=40,
    TwoStringKite "two-string-kite" "Two-string kite" 41..=41,
    TurbotFish "turbot-fish" "Turbot fish" 41..=41,
    XyWing "xy-wing" "XY-Wing" 42..=42,
    EmptyRectangle "empty-rectangle" "Empty rectangle" 43..=43,
    GroupedLinks "grouped-strong-links" "Grouped strong links" 43..=43,
    XyzWing "xyz-wing" "XYZ-Wing" 44..=44,
    UniqueRectangle "unique-rectangle" "Unique rectangle" 45..=48,
    UniqueLoop "unique-loop" "Unique loop" 46..=53,
    NakedQuad "naked-quad" "Naked quad" 50..=50,
    Jellyfish "jellyfish" "Jellyfish" 52..=52,
    HiddenQuad "hidden-quad" "Hidden quad" 54..=54,
    ThreeLinks "three-strong-links" "Three strong links" 54..=57,
    WxyzWing "wxyz-wing" "WXYZ-Wing" 55..=56,
    Bug "bug" "Bivalue universal grave" 56..=62,
    FourLinks "four-strong-links" "Four strong links" 58..=61,
    VwxyzWing "vwxyz-wing" "VWXYZ-Wing" 62..=64,
    AlignedPair "aligned-pair-exclusion" "Aligned pair exclusion" 62..=62,
    UvwxyzWing "uvwxyz-wing" "UVWXYZ-Wing" 66..=66,
    XCycle "x-cycle" "X-cycle" 65..=71,
    YCycle "y-cycle" "Y-cycle" 65..=74,
    XChain "x-chain" "Forcing X-chain" 66..=72,
    MixedCycle "bidirectional-cycle" "Bidirectional cycle" 70..=79,
    ForcingChain "forcing-chain" "Forcing chain" 70..=79,
    TuvwxyzWing "tuvwxyz-wing" "TUVWXYZ-Wing" 75..=75,
    AlignedTriplet "aligned-triplet-exclusion" "Aligned triplet exclusion" 75..=75,
    Nishio "nishio" "Nishio" 75..=84,
    CellChains "cell-forcing-chains" "Cell forcing chains" 80..=91,
    RegionChains "region-forcing-chains" "Region forcing chains" 80..=91,
    DynamicChains "dynamic-forcing-chains" "Dynamic forcing chains" 85..=99,
    DynamicChainsPlus "dynamic-forcing-chains-plus" "Dynamic forcing chains with patterns" 90..=106,
}

impl Technique {
    pub fn is_single(self) -> bool {
        matches!(self, Self::LastCell | Self::CageRemainder | Self::HiddenSingle | Self::NakedSingle)
    }

    pub fn needs_cages(self) -> bool {
        matches!(
            self,
            Self::CageRemainder | Self::CageSum | Self::InniesAndOuties | Self::CageCombinations | Self::CagePointing
        )
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
