//! The settings of a book that are one of a few.

use crate::job::values::Named;

/// Where a book's answers go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// At the back of the book.
    End,
    /// In a file of their own.
    Separate,
    /// Nowhere.
    None,
}

/// A service that prints and binds books.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Printer {
    /// Amazon KDP.
    Kdp,
    /// Lulu.
    Lulu,
}

/// The paper that a printer uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// White paper.
    White,
    /// Cream paper, which is thicker.
    Cream,
}

/// How a printer binds a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// A card cover, glued at the spine.
    Paperback,
    /// A printed sheet, wrapped round boards.
    Hardcover,
}

/// A built-in design for a cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoverStyle {
    /// A framed grid on a solid ground.
    Classic,
    /// A huge number, and a tilted grid that runs off the edge.
    Bold,
    /// A mosaic of bright cells.
    Tiles,
    /// Quiet type and fine lines on a pale ground.
    Minimal,
}

/// Something that can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hidden {
    /// Each puzzle's rating, and all mention of the scale. Its level stays.
    Ratings,
    /// Estimates of the time that a puzzle takes.
    Minutes,
    /// The page of each puzzle's answer.
    References,
    /// The hints, and with them the glossary.
    Hints,
    /// The techniques that the hints name.
    Glossary,
    /// The pages that open sections.
    Dividers,
    /// The table of contents.
    Contents,
    /// How to play, and the rules wherever else they are given.
    Rules,
}

impl Paper {
    pub(crate) fn choose<T>(self, white: T, cream: T) -> T {
        if self == Self::White { white } else { cream }
    }
}

impl Named for Answers {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("end", Self::End), ("separate", Self::Separate), ("none", Self::None)]
    }
}

impl Named for Printer {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("kdp", Self::Kdp), ("lulu", Self::Lulu)]
    }
}

impl Named for Paper {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("white", Self::White), ("cream", Self::Cream)]
    }
}

impl Named for Binding {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("paperback", Self::Paperback), ("hardcover", Self::Hardcover)]
    }
}

impl Named for CoverStyle {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("classic", Self::Classic), ("bold", Self::Bold), ("tiles", Self::Tiles), ("minimal", Self::Minimal)]
    }
}

impl Named for Hidden {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![
            ("ratings", Self::Ratings),
            ("minutes", Self::Minutes),
            ("references", Self::References),
            ("hints", Self::Hints),
            ("glossary", Self::Glossary),
            ("dividers", Self::Dividers),
            ("contents", Self::Contents),
            ("rules", Self::Rules),
        ]
    }
}
