//! The page that opens a section, or several small ones.

use super::{Book, Composer, Hidden};
use crate::catalog::{self, Section};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::{Join, message};
use crate::typeset::{Colour, Item, Paragraph, Rect, Size, Type};

/// Of the heading's size, and of the page's height.
const TITLE_SIZE: f32 = 1.7;
const TITLE_HEIGHT: f32 = 0.2;
/// Of the spare height, what goes above the words.
const ABOVE: f32 = 0.36;
/// In ems: the widest line, a pip's side, and the spaces after the title, the pips and a paragraph.
const MEASURE: f32 = 26.0;
const PIP: f32 = 0.8;
const AFTER_TITLE: f32 = 1.0;
const AFTER_PIPS: f32 = 1.6;
const AFTER_PARAGRAPH: f32 = 0.9;
/// In pips: from one to the next.
const PIP_STEP: f32 = 1.5;
const EMPTY_PIP: Colour = Colour::Grey(200);

#[derive(Clone, Copy)]
pub struct Divider<'a> {
    pub sections: &'a [Section<'a>],
    /// The position of its first puzzle.
    pub start: usize,
}

pub fn only_kind(sections: &[Section]) -> Option<Kind> {
    if let [kind] = catalog::kinds(&catalog::levels(sections))[..] { Some(kind) } else { None }
}

/// A paragraph, and the space after it in ems.
struct Passage(Paragraph, f32);

impl Divider<'_> {
    pub fn set(self, composer: &mut Composer, book: &Book) {
        let (style, title) = (composer.style, self.title(book));
        composer.complete_spread();
        composer.new_page(None);
        if let [section] = self.sections {
            composer.list(&title, Some(book.numbers(self.start..self.start + section.entries.len())));
        }
        let (kind, area) =
            (Type::bold(style.heading * TITLE_SIZE), Size::new(style.width(), style.height() * TITLE_HEIGHT));
        let title = Paragraph::fitted(&book.appearance.typeface, &title, kind, style.body, area);
        let above = title.height() + (AFTER_TITLE + PIP + AFTER_PIPS) * style.body;
        let spare = |passages: &[Passage]| {
            let height: f32 = passages.iter().map(|Passage(text, after)| text.height() + after * style.body).sum();
            style.height() - above - height
        };
        let mut passages = self.passages(composer, book, true);
        if spare(&passages) < 0.0 && self.sections.len() > 1 {
            passages = self.passages(composer, book, false);
        }
        composer.y = spare(&passages).max(0.0) * ABOVE;
        composer.centred(title, AFTER_TITLE * style.body);
        let hardest = self.sections.iter().map(Section::hardest).fold(Level::Easy, Level::max);
        composer.pips(hardest, PIP * style.body);
        composer.y += AFTER_PIPS * style.body;
        for Passage(text, after) in passages {
            composer.centred(text, after * style.body);
        }
    }

    /// The levels of one kind go by its name, unless it is the book's only one.
    fn title(self, book: &Book) -> String {
        let are_levels = self.sections.iter().all(Section::is_level);
        let end = self.start + self.sections.iter().map(|section| section.entries.len()).sum::<usize>();
        match (self.sections, only_kind(self.sections)) {
            ([section], _) => book.say(section.title()),
            (_, Some(kind)) if are_levels && book.kinds().len() > 1 => book.say(kind),
            _ => book.numbers(self.start..end),
        }
    }

    fn passages(self, composer: &Composer, book: &Book, with_needs: bool) -> Vec<Passage> {
        let (size, mut passages, mut start) = (composer.style.body, Vec::new(), self.start);
        let area = Size::new(composer.style.width().min(MEASURE * size), f32::MAX);
        let wrap = |text: &str, kind| Paragraph::fitted(&book.appearance.typeface, text, kind, size, area);
        for section in self.sections {
            let numbers = book.numbers(start..start + section.entries.len());
            start += section.entries.len();
            passages.push(match self.sections {
                [_] => Passage(wrap(&numbers, Type::regular(size)), AFTER_PARAGRAPH),
                _ => {
                    let line = book.say(Join::Facts.of([section.title(), numbers.into()]));
                    Passage(wrap(&line, Type::bold(size)), if with_needs { 0.0 } else { AFTER_PARAGRAPH })
                }
            });
            if with_needs {
                passages.push(Passage(wrap(&book.say(section.needs()), Type::regular(size)), AFTER_PARAGRAPH));
            }
        }
        let ending = match (self.sections, only_kind(self.sections)) {
            (_, Some(kind)) if book.shows(Hidden::Rules) => book.appearance.rules(kind),
            ([section], None) => book.say(message!("section-kinds", kinds = Join::And.of(section.kinds()))),
            _ => return passages,
        };
        if let [_, _, .., Passage(_, after)] = &mut passages[..] {
            *after = AFTER_PIPS;
        }
        passages.push(Passage(wrap(&ending, Type::regular(size)), 0.0));
        passages
    }
}

impl Composer<'_> {
    /// A centred row of squares, one for each level, that are black up to `hardest`.
    pub fn pips(&mut self, hardest: Level, side: f32) {
        let left = (self.style.width() - ((Level::ALL.len() - 1) as f32 * PIP_STEP + 1.0) * side) / 2.0;
        for (pip, level) in Level::ALL.into_iter().enumerate() {
            let colour = if level <= hardest { Colour::BLACK } else { EMPTY_PIP };
            self.extend([Item::block(Rect::square(left + pip as f32 * PIP_STEP * side, self.y, side), colour)]);
        }
        self.y += side;
    }
}
