//! What is asked of a book, apart from its puzzles and their appearance.

use anyhow::Result;

use super::kdp::{self, Paper};
use super::{Appearance, Arrangement, Extras, Style};
use crate::sudoku::board::Kind;
use crate::sudoku::figure::Face;
use crate::typeset::{INCH, Size};

/// The inside margin that a staple or a ring binder needs.
const HOME_GUTTER: f32 = 0.42 * INCH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    End,
    Separate,
    None,
}

#[derive(Clone, Debug)]
pub struct BookOptions {
    /// One page as it is read, so after any folding.
    pub page: Size,
    pub per_page: Option<usize>,
    pub answers_per_page: Option<usize>,
    pub answers: Answers,
    pub plain: bool,
    pub fold: bool,
    pub kdp: Option<Paper>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    /// `Volume 2`, if the book is to say so.
    pub volume_label: Option<String>,
    /// Ends in `/`.
    pub base_url: Option<String>,
    pub volume: u64,
    pub first_number: u64,
}

impl BookOptions {
    pub fn style(&self, appearance: &Appearance, pages: usize) -> Style {
        let gutter = match self.kdp {
            Some(_) => kdp::inside_margin(pages),
            None if appearance.large_print => 0.0,
            None => HOME_GUTTER,
        };
        Style { folded: self.fold, ..Style::new(self.page, appearance.large_print, self.kdp.is_some(), gutter) }
    }

    /// Refuses grids that cannot be legible, before any puzzle is made.
    pub fn check(&self, appearance: &Appearance, kinds: &[Kind]) -> Result<()> {
        let style = self.style(appearance, 0);
        for &kind in kinds {
            Arrangement::choose(&style, kind, Face::Puzzle, self.per_page, Extras::default())?;
            if self.answers != Answers::None {
                Arrangement::choose(&style, kind, Face::Answer, self.answers_per_page, Extras::default())?;
            }
        }
        Ok(())
    }
}
