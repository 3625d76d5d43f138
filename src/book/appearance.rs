//! How puzzles are shown, in a book or a site.

use std::path::Path;

use crate::catalog::Selection;
use crate::job::{Result, read_words, setting, values};
use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::explain;
use crate::typeset::Typeface;
use crate::words::Words;

pub struct Appearance {
    pub title: String,
    pub large_print: bool,
    pub symbols: Symbols,
    pub words: Words,
    pub typeface: Typeface,
}

/// The settings that a site's spec and a book's both have.
pub struct AppearanceSettings<'a> {
    pub title: &'a Option<String>,
    pub large_print: bool,
    pub symbols: &'a Option<String>,
    pub font: Option<&'a Path>,
    pub words: Option<&'a Path>,
}

impl Appearance {
    /// Also checks that the fonts can print the symbols and the titles, before any puzzle is made.
    pub fn load(settings: AppearanceSettings, selection: &Selection) -> Result<Self> {
        let words = read_words(settings.words)?;
        let typeface =
            settings.font.map(Typeface::with_own).transpose().map_err(|error| error.blame(setting("font")))?;
        let symbols: Symbols = values::read_optional("symbols", settings.symbols, str::parse)?.unwrap_or_default();
        let (title, typeface) = (words.text("default-title").into(), typeface.unwrap_or_default());
        typeface.check(&String::from_iter(symbols.all())).map_err(|error| error.blame(setting("symbols")))?;
        let mut appearance = Self { title, large_print: settings.large_print, symbols, words, typeface };
        if let Some(title) = appearance.printable("title", settings.title)? {
            appearance.title = title;
        }
        for (at, section) in selection.section.iter().enumerate() {
            appearance.printable("title", &section.title).map_err(|error| error.in_section(Some(at)))?;
        }
        Ok(appearance)
    }

    /// The text of a setting on one line, if the fonts can print it.
    pub fn printable(&self, name: &'static str, text: &Option<String>) -> Result<Option<String>> {
        let text = values::read_optional(name, text, values::text)?;
        self.typeface.check(text.as_deref().unwrap_or_default()).map_err(|error| error.blame(setting(name)))?;
        Ok(text)
    }

    pub fn rules(&self, kind: Kind) -> String {
        self.words.say(explain::rules(kind, &self.symbols))
    }
}
