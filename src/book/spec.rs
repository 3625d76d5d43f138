//! The settings of a book.

use std::path::PathBuf;

use serde::Deserialize;

use crate::catalog::Selection;
use crate::job::fields::{self, fields};
use crate::job::values::{self, Named, Parsed};
use crate::typeset::{A4, INCH, LETTER, MM, Size};

pub const PUZZLES_PER_PAGE: [usize; 4] = [1, 2, 4, 6];

/// A book, for [`build_book`](crate::build_book). The fields are the settings under `[book]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct BookSpec {
    /// Which puzzles.
    pub puzzles: Selection,
    /// The file to write, by default `book.pdf`. A cover and separate answers are named after it.
    #[serde(deserialize_with = "fields::path")]
    pub out: PathBuf,
    /// `a4` by default. Also `letter`, `a5`, a trim in inches such as `6x9`, or `140x210mm`.
    #[serde(deserialize_with = "page_field")]
    pub page: String,
    /// 1, 2, 4 or 6. By default it follows the sizes of the page and the grid.
    #[serde(deserialize_with = "per_page_field")]
    pub per_page: Option<usize>,
    /// By default as many as stay legible.
    #[serde(deserialize_with = "answers_per_page_field")]
    pub answers_per_page: Option<usize>,
    /// Where the answers go.
    #[serde(deserialize_with = "fields::name")]
    pub answers: Answers,
    /// Only puzzles and answers, as a book of 12 or fewer always is.
    #[serde(deserialize_with = "fields::switch")]
    pub plain: bool,
    /// Two pages to a side, to print double-sided and fold.
    #[serde(deserialize_with = "fields::switch")]
    pub fold: bool,
    /// A printer whose rules to meet. The book then gets a cover.
    #[serde(deserialize_with = "fields::optional_name")]
    pub printer: Option<Printer>,
    /// The printer's paper, which sets the width of the spine.
    #[serde(deserialize_with = "fields::name")]
    pub paper: Paper,
    /// By default `Sudoku`.
    #[serde(deserialize_with = "fields::text")]
    pub title: Option<String>,
    /// A line under the title.
    #[serde(deserialize_with = "fields::text")]
    pub subtitle: Option<String>,
    /// The name on the title page and the cover.
    #[serde(deserialize_with = "fields::text")]
    pub author: Option<String>,
    /// Type of 18 pt or more for every character.
    #[serde(deserialize_with = "fields::switch")]
    pub large_print: bool,
    /// Characters to show in place of the digits.
    #[serde(deserialize_with = "fields::symbols")]
    pub symbols: Option<String>,
    /// A TrueType or OpenType font, with Noto Sans behind it.
    #[serde(deserialize_with = "fields::optional_path")]
    pub font: Option<PathBuf>,
    /// A Fluent file whose messages win over the built-in ones.
    #[serde(deserialize_with = "fields::optional_path")]
    pub words: Option<PathBuf>,
    /// Where a site of the same puzzles is hosted. Each puzzle then gets a QR code.
    #[serde(deserialize_with = "fields::base_url")]
    pub base_url: Option<String>,
}

impl Default for BookSpec {
    fn default() -> Self {
        Self {
            puzzles: Selection::default(),
            out: "book.pdf".into(),
            page: "a4".into(),
            per_page: None,
            answers_per_page: None,
            answers: Answers::End,
            plain: false,
            fold: false,
            printer: None,
            paper: Paper::White,
            title: None,
            subtitle: None,
            author: None,
            large_print: false,
            symbols: None,
            font: None,
            words: None,
            base_url: None,
        }
    }
}

fields! {
    page_field -> String = |written| written.one(page);
    per_page_field -> Option<usize> = |written| written.optional(per_page);
    answers_per_page_field -> Option<usize> = |written| written.optional(answers_per_page);
}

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
    /// Amazon KDP, as a paperback.
    Kdp,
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

impl Named for Answers {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("end", Self::End), ("separate", Self::Separate), ("none", Self::None)]
    }
}

impl Named for Printer {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("kdp", Self::Kdp)]
    }
}

impl Named for Paper {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("white", Self::White), ("cream", Self::Cream)]
    }
}

pub fn per_page(text: &str) -> Parsed<usize> {
    values::among(text, &PUZZLES_PER_PAGE)
}

pub fn answers_per_page(text: &str) -> Parsed<usize> {
    values::count_up_to(text, 255)
}

pub fn page(text: &str) -> Parsed<String> {
    page_size(text).map(|_| text.into())
}

pub fn page_size(text: &str) -> Parsed<Size> {
    let text = text.to_lowercase();
    let (lengths, unit) = match text.as_str() {
        "a4" => return Ok(A4),
        "a5" => return Ok(Size::new(148.0 * MM, 210.0 * MM)),
        "letter" => return Ok(LETTER),
        _ => text.strip_suffix("mm").map_or((text.trim_end_matches("in"), INCH), |lengths| (lengths, MM)),
    };
    let length = |text: &str| text.trim().parse::<f32>().ok().map(|length| length * unit);
    let size = lengths.split_once(['x', '×']).and_then(|(width, height)| length(width).zip(length(height)));
    let (width, height) = size.ok_or("expected a4, letter, a5, a trim in inches such as 6x9, or 140x210mm")?;
    if [width, height].iter().all(|side| (3.5 * INCH..=48.0 * INCH).contains(side)) {
        Ok(Size::new(width, height))
    } else {
        Err("each side must be from 3.5 to 48 inches; for millimetres, write it as 140x210mm".into())
    }
}
