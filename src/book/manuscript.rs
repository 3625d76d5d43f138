//! What a book holds, in order, before any of it is on a page.

use std::cmp::Reverse;

use super::codes::Code;
use super::key_step::{KeyStep, KeySteps, gets_hint};
use super::{Appearance, BookOptions, Hidden};
use crate::catalog::{self, Entry, Section};
use crate::job::{Result, parallel};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::{Level, Rating};
use crate::sudoku::{Arg, message};

/// A section earns an opening page when sections average this many puzzles.
const PUZZLES_FOR_AN_OPENER: usize = 16;

pub struct Hint<'a> {
    pub number: u64,
    /// `None` beyond the ladder.
    pub step: Option<&'a KeyStep<'a>>,
}

pub struct Book<'a> {
    pub options: &'a BookOptions,
    pub appearance: &'a Appearance,
    /// Within each, a kind's puzzles rise in difficulty.
    pub sections: Vec<Section<'a>>,
    pub entries: Vec<&'a Entry>,
    /// One for each entry, or none.
    pub codes: Vec<Code>,
    pub hints: Vec<Hint<'a>>,
}

impl<'a> Book<'a> {
    pub fn new(
        entries: &'a [Entry],
        steps: &'a KeySteps<'a>,
        options: &'a BookOptions,
        appearance: &'a Appearance,
    ) -> Result<Self> {
        let mut sections = catalog::sections(entries);
        let difficulty = |entry: &&Entry| {
            let rating = entry.grade().rating().unwrap_or(Rating::MAX);
            (entry.section.part, entry.kind(), entry.level(), rating, Reverse(entry.puzzle.givens().clues()))
        };
        for section in &mut sections {
            section.entries.sort_by_cached_key(difficulty);
        }
        let entries: Vec<&Entry> = sections.iter().flat_map(|section| &section.entries).copied().collect();
        let codes = match &options.base_url {
            Some(base_url) => parallel::try_map(&entries, |entry| Code::new(base_url, entry))?,
            None => Vec::new(),
        };
        let mut book = Self { options, appearance, sections, entries, codes, hints: Vec::new() };
        if book.shows(Hidden::Hints) {
            let numbered = (options.first_number..).zip(book.entries.iter().copied());
            let hard = numbered.filter(|(_, entry)| gets_hint(entry));
            book.hints = hard.map(|(number, entry)| Hint { number, step: steps.of(entry) }).collect();
        }
        Ok(book)
    }

    pub fn say(&self, what: impl Into<Arg>) -> String {
        self.appearance.words.say(what)
    }

    pub fn is_plain(&self) -> bool {
        self.options.is_plain(self.entries.len())
    }

    /// Whether it has a part, or shows a detail, that can be hidden.
    pub fn shows(&self, part: Hidden) -> bool {
        let is_chapter = matches!(part, Hidden::Hints | Hidden::Glossary | Hidden::Contents | Hidden::Dividers);
        self.options.shows(part) && !(is_chapter && self.is_plain())
    }

    pub fn has_how_to_play(&self) -> bool {
        !self.is_plain() && self.shows(Hidden::Rules)
    }

    pub fn has_openers(&self) -> bool {
        !self.is_plain()
            && (self.options.is_for_press() || self.entries.len() >= PUZZLES_FOR_AN_OPENER * self.sections.len())
    }

    pub fn kinds(&self) -> Vec<Kind> {
        catalog::kinds(&catalog::levels(&self.sections))
    }

    /// The number of the puzzle at a position from 0.
    pub fn number(&self, position: usize) -> u64 {
        self.options.first_number + position as u64
    }

    /// The facts for a title page or a cover: `Volume 2`, and `200 Killer puzzles, easy to diabolical`.
    pub fn facts(&self) -> Vec<Arg> {
        let easiest = self.sections.iter().map(Section::easiest).fold(Level::Diabolical, Level::min);
        let hardest = self.sections.iter().map(Section::hardest).fold(Level::Easy, Level::max);
        let (count, kinds) = (self.entries.len(), self.kinds());
        let holds = match (&kinds[..], easiest == hardest) {
            ([Kind::CLASSIC], true) => message!("holds-one-level", count, level = easiest),
            ([Kind::CLASSIC], false) => message!("holds-levels", count, easiest, hardest),
            (&[kind], true) => message!("holds-one-level-of-kind", count, kind, level = easiest),
            (&[kind], false) => message!("holds-levels-of-kind", count, kind, easiest, hardest),
            (_, true) => message!("holds-one-level-of-kinds", count, kinds = kinds.len(), level = easiest),
            (_, false) => message!("holds-levels-of-kinds", count, kinds = kinds.len(), easiest, hardest),
        };
        self.options.volume_label.as_deref().map(Arg::from).into_iter().chain([holds.into()]).collect()
    }
}
