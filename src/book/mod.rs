//! A book: its parts in order, and the page numbers that tie them together.

mod appearance;
mod body;
mod codes;
mod composer;
mod cover;
mod front;
mod grids;
mod hints;
pub mod kdp;
mod sheets;
mod style;

use anyhow::Result;
pub use appearance::{Appearance, counted};
pub use body::TO_ANSWER;
use codes::Code;
pub use composer::Composer;
pub use grids::{Arrangement, Extras, PUZZLES_PER_PAGE, Slot};
use hints::{Hint, KeyStep};
use rayon::prelude::*;
pub use sheets::{Sheet, Tiling, puzzles_per_sheet, sheets};
pub use style::Style;

use crate::catalog::{Entry, Section, sections};
use crate::sudoku::board::Kind;
use crate::sudoku::figure::Face;
use crate::sudoku::grade::{Level, Rating, Technique};
use crate::typeset::{Document, INCH, Navigation, Typeface};
use kdp::Paper;

/// Up to this many puzzles make plain sheets.
const HANDFUL: usize = 12;
/// A section earns an opening page when sections average this many puzzles.
const PUZZLES_FOR_AN_OPENER: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    End,
    Separate,
    None,
}

#[derive(Clone, Debug)]
pub struct Titles {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub volume: Option<String>,
}

#[derive(Clone, Debug)]
pub struct BookOptions {
    /// One page as it is read, so after any folding.
    pub page: (f32, f32),
    pub per_page: Option<usize>,
    pub answers_per_page: Option<usize>,
    pub answers: Answers,
    pub plain: bool,
    pub fold: bool,
    pub kdp: Option<Paper>,
    pub titles: Titles,
    /// Ends in `/`.
    pub base_url: Option<String>,
    pub volume: u64,
    pub first_number: u64,
}

pub struct Book<'a> {
    options: &'a BookOptions,
    appearance: &'a Appearance,
    typeface: &'a Typeface,
    /// Each in rising difficulty.
    pub sections: Vec<Section<'a>>,
    entries: Vec<&'a Entry>,
    /// One for each entry, or none.
    codes: Vec<Code>,
    hints: Vec<Hint<'a>>,
    first_step: Option<(u64, &'a Entry, KeyStep)>,
}

pub struct Typeset<'a> {
    pub interior: Document<'a>,
    pub answers: Option<Document<'a>>,
}

/// What one pass of typesetting learns, and the next needs.
#[derive(Default, PartialEq)]
struct Pagination {
    pages: usize,
    answer_pages: Vec<usize>,
    bookmarks: Vec<(String, usize)>,
}

impl BookOptions {
    fn style(&self, appearance: &Appearance, pages: usize) -> Style {
        let gutter = if self.kdp.is_some() { kdp::inside_margin(pages) } else { 0.42 * INCH };
        let gutter = if appearance.large_print && self.kdp.is_none() { 0.0 } else { gutter };
        Style { folded: self.fold, ..Style::new(self.page, appearance.large_print, self.kdp.is_some(), gutter) }
    }

    /// Refuses grids that cannot be legible, before any puzzle is made.
    pub fn check(&self, appearance: &Appearance, kinds: &[Kind]) -> Result<()> {
        for &kind in kinds {
            Arrangement::choose(&self.style(appearance, 0), kind, Face::Puzzle, self.per_page, Extras::default())?;
            if self.answers != Answers::None {
                Arrangement::choose(
                    &self.style(appearance, 0),
                    kind,
                    Face::Answer,
                    self.answers_per_page,
                    Extras::default(),
                )?;
            }
        }
        Ok(())
    }
}

impl<'a> Book<'a> {
    pub fn new(
        entries: &'a [Entry],
        options: &'a BookOptions,
        appearance: &'a Appearance,
        typeface: &'a Typeface,
    ) -> Result<Self> {
        let mut sections = sections(entries);
        let difficulty = |entry: &&Entry| {
            (entry.grade().rating().unwrap_or(Rating::MAX), std::cmp::Reverse(entry.puzzle.givens().clues()))
        };
        sections.iter_mut().for_each(|section| section.entries.sort_by_cached_key(difficulty));
        let entries: Vec<&Entry> = sections.iter().flat_map(|section| &section.entries).copied().collect();
        let codes = entries
            .par_iter()
            .filter_map(|entry| Some(Code::new(options.base_url.as_ref()?, entry)))
            .collect::<Result<_>>()?;
        let mut book =
            Self { options, appearance, typeface, sections, entries, codes, hints: Vec::new(), first_step: None };
        if !book.is_plain() {
            let numbered: Vec<_> = (options.first_number..).zip(book.entries.iter().copied()).collect();
            let hard = numbered.par_iter().with_max_len(8).filter(|(_, entry)| entry.level() >= Level::Hard);
            book.hints = hard
                .map(|&(number, entry)| Hint {
                    number,
                    entry,
                    step: entry.grade().rating().and_then(|rating| KeyStep::new(entry, &appearance.symbols, rating)),
                })
                .collect();
            let single = *Technique::HiddenSingle.ratings().start();
            book.first_step = numbered
                .first()
                .and_then(|&(number, entry)| Some((number, entry, KeyStep::new(entry, &appearance.symbols, single)?)));
        }
        Ok(book)
    }

    fn style(&self, pages: usize) -> Style {
        self.options.style(self.appearance, pages)
    }

    fn is_plain(&self) -> bool {
        self.options.plain || (self.entries.len() <= HANDFUL && self.options.kdp.is_none())
    }

    fn has_openers(&self) -> bool {
        !self.is_plain()
            && (self.options.kdp.is_some() || self.entries.len() >= PUZZLES_FOR_AN_OPENER * self.sections.len())
    }

    /// Page references and the inside margin depend on the pagination, and it on the margin, so the
    /// book is set again until they agree. The margin only ever widens, so they soon do.
    pub fn typeset(&self) -> Result<Typeset<'_>> {
        let mut known = Pagination::default();
        loop {
            let (typeset, mut found) = self.pass(&known)?;
            found.pages = found.pages.max(known.pages);
            if found == known {
                return Ok(typeset);
            }
            known = found;
        }
    }

    fn pass(&self, known: &Pagination) -> Result<(Typeset<'_>, Pagination)> {
        let mut composer = Composer::new(self.style(known.pages), self.typeface);
        composer.is_draft = known.pages == 0;
        // A folded booklet needs a front, however few its puzzles.
        if !self.is_plain() || (self.options.fold && !self.options.plain) {
            composer.title_page(&self.options.titles, &self.contents_line())?;
        }
        if !self.is_plain() {
            composer.colophon(self);
            composer.contents(&self.contents(known));
            composer.how_to_play(self);
        }
        self.puzzles(&mut composer, known)?;
        if !self.hints.is_empty() {
            composer.hints(self);
        }
        if self.hints.iter().any(|hint| hint.step.is_some()) {
            composer.glossary(self);
        }
        let mut key = Composer::new(composer.style, self.typeface);
        let answer_pages = match self.options.answers {
            Answers::End => self.answers(&mut composer)?,
            Answers::Separate => self.answers(&mut key)?,
            Answers::None => Vec::new(),
        };
        if self.options.kdp.is_some() {
            composer.complete_spread();
        }
        let found = Pagination { pages: composer.page() + 1, answer_pages, bookmarks: composer.bookmarks.clone() };
        let title = &self.options.titles.title;
        let answers =
            (self.options.answers == Answers::Separate).then(|| self.document(key, format!("{title}: answers")));
        Ok((Typeset { interior: self.document(composer, title.clone()), answers }, found))
    }

    fn document<'b>(&self, mut composer: Composer<'b>, title: String) -> Document<'b> {
        let (bookmarks, limits) = (std::mem::take(&mut composer.bookmarks), composer.style.limits);
        let navigation = self.options.kdp.is_none().then(|| Navigation {
            title,
            author: self.options.titles.author.clone(),
            bookmarks,
        });
        Document { size: self.options.page, pages: composer.finish(&self.options.titles.title), limits, navigation }
    }

    /// Each section, with the position of its first puzzle in the book.
    fn starts(&self) -> impl Iterator<Item = (&Section<'a>, usize)> {
        self.sections
            .iter()
            .scan(0, |next, section| Some((section, std::mem::replace(next, *next + section.entries.len()))))
    }

    fn number(&self, position: usize) -> u64 {
        self.options.first_number + position as u64
    }

    fn numbers(&self, start: usize, count: usize) -> String {
        let (first, last) = (self.number(start), self.number(start + count - 1));
        if count == 1 { format!("Puzzle {first}") } else { format!("Puzzles {first}–{last}") }
    }

    fn contents(&self, known: &Pagination) -> Vec<(String, Option<String>, usize)> {
        let numbers = |title: &str| {
            self.starts()
                .find(|(section, _)| section.title() == title)
                .map(|(section, start)| self.numbers(start, section.entries.len()))
        };
        let after = known.bookmarks.iter().skip_while(|(title, _)| title != "Contents").skip(1);
        after.map(|(title, page)| (title.clone(), numbers(title), *page)).collect()
    }
}
