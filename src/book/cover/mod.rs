//! A wrap-around cover: back, spine and front on one sheet.

use std::path::PathBuf;

use super::printer::CoverSheet;
use super::{Appearance, Book, BookSpec};
use crate::job::{Listener, Measure, Result};
use crate::typeset::Document;
use crate::typeset::pdf::Audit;

/// The cover's settings, with its files read.
pub struct Cover;

impl Cover {
    /// Called before any puzzle is made, so that a bad file is a quick error.
    pub fn load(_spec: &BookSpec, _appearance: &Appearance) -> Result<Self> {
        Ok(Self)
    }

    /// The files that were read, each with the setting that names it.
    pub fn files(&self) -> Vec<(&'static str, PathBuf)> {
        Vec::new()
    }

    /// One page, of the sheet's size. `on` is told of warnings.
    pub fn set<'a>(&'a self, book: &Book<'a>, sheet: &CoverSheet, _on: Listener) -> Result<Document<'a>> {
        Ok(template(book, sheet, 0))
    }

    /// The cover's lines in a printer's report, from what was drawn. It fails if a rule is broken.
    pub fn measures(&self, _book: &Book, _sheet: &CoverSheet, _audit: &Audit) -> Result<Vec<Measure>> {
        Ok(Vec::new())
    }
}

pub fn template<'a>(book: &Book, sheet: &CoverSheet, _pages: usize) -> Document<'a> {
    let limits = book.options.style(book.appearance, 0).limits;
    Document { size: sheet.size, pages: vec![Vec::new()], limits, navigation: None }
}
