//! A site's words, and what its owner has left out.

use std::borrow::Cow;

use crate::book::Hidden;
use crate::catalog::Entry;
use crate::sudoku::{Arg, message};
use crate::words::Words;

#[derive(Clone, Copy)]
pub struct Phrasebook<'a> {
    pub words: &'a Words,
    pub has_pictures: bool,
    pub hidden: &'a [Hidden],
}

impl<'a> Phrasebook<'a> {
    pub fn text(&self, id: &str) -> Cow<'a, str> {
        self.words.text(self.fitting(id))
    }

    /// The message to use for `id`, which on a site with pictures does not speak of digits.
    pub fn fitting<'b>(&self, id: &'b str) -> &'b str {
        match id {
            _ if !self.has_pictures => id,
            "answer-givens" => "answer-givens-pictures",
            "diagram-key" => "diagram-key-pictures",
            "guide-method" => "guide-method-pictures",
            "guide-first-step-text" => "guide-first-step-text-pictures",
            "guide-screen-text" => "guide-screen-text-pictures",
            "guide-screen-hint" => "guide-screen-hint-pictures",
            "guide-keys-move" => "guide-keys-move-pictures",
            "guide-keys-marks" => "guide-keys-marks-pictures",
            "guide-techniques-text" => "guide-techniques-text-pictures",
            "keypad-label" => "keypad-label-pictures",
            _ => id,
        }
    }

    pub fn shows(&self, part: Hidden) -> bool {
        !self.hidden.contains(&part)
    }

    /// A puzzle's rating, and its level unless its name says that.
    pub fn grade(&self, entry: &Entry) -> Option<String> {
        let grade: Arg = match self.shows(Hidden::Ratings) {
            true => entry.label().into(),
            false if entry.is_named_by_level() => return None,
            false => entry.level().into(),
        };
        Some(self.words.say(grade))
    }

    /// `Rated 3.2 · 27 clues`. Where room is short, each fact goes to the next line whole.
    pub fn facts(&self, entry: &Entry) -> String {
        let whole = |fact: String| fact.replace(' ', "\u{a0}");
        let clues = whole(self.words.say(message!("puzzle-clues", count = entry.puzzle.givens().clues())));
        match self.grade(entry) {
            Some(rating) => self.words.say(message!("puzzle-facts", rating = whole(rating), clues)),
            None => clues,
        }
    }
}
