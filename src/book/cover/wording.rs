//! What a cover says about its book. Whatever the titles already say is left out.

use crate::book::phrases::holds;
use crate::book::{Answers, Book};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::{Join, message};

/// The most kinds that a front shows.
pub const MOST_KINDS: usize = 6;

/// A text is empty where there is nothing to say.
pub struct Wording {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub volume: String,
    /// `200`, its label `puzzles`, and the two as a phrase.
    pub number: String,
    pub label: String,
    pub count: String,
    /// For badges: large print, the kind and the levels.
    pub tags: Vec<String>,
}

/// How many puzzles a level has.
pub struct Share {
    pub level: Level,
    pub name: String,
    pub count: usize,
    pub number: String,
}

impl Wording {
    pub fn new(book: &Book) -> Self {
        let (options, count) = (book.options, book.entries.len());
        let mut wording = Self {
            title: book.appearance.title.clone(),
            subtitle: options.subtitle.clone().unwrap_or_default(),
            author: options.author.clone().unwrap_or_default(),
            volume: options.volume_label.clone().unwrap_or_default(),
            number: String::new(),
            label: String::new(),
            count: String::new(),
            tags: Vec::new(),
        };
        if !wording.says(&count.to_string()) {
            wording.number = book.say(message!("cover-number", count));
            wording.label = book.say(message!("cover-number-label", count));
            wording.count = book.say(message!("puzzle-count", count));
        }
        if book.appearance.large_print {
            wording.tags.push(wording.unsaid(book.say(message!("cover-large-print"))));
        }
        match book.kinds()[..] {
            [Kind::CLASSIC] => {}
            [kind] => wording.tags.push(wording.kind(book, kind)),
            ref kinds if kinds.len() > MOST_KINDS => {
                wording.tags.push(wording.unsaid(book.say(message!("cover-kind-count", count = kinds.len()))));
            }
            _ => {}
        }
        wording.tags.push(wording.levels(book));
        wording.tags.retain(|tag| !tag.is_empty());
        wording
    }

    /// A kind's name, or the part of it that the titles leave unsaid.
    pub fn kind(&self, book: &Book, kind: Kind) -> String {
        let size = book.say(message!("kind-size", size = kind.size()));
        let variant = Kind::new(Kind::CLASSIC.size(), kind.variant()).map(|usual| book.say(usual)).unwrap_or_default();
        let name = book.say(kind);
        let parts = [variant, size].into_iter().filter(|part| name.contains(part.as_str()));
        let (said, unsaid): (Vec<_>, Vec<_>) = parts.partition(|part| self.says(part));
        if said.is_empty() { self.unsaid(name) } else { unsaid.into_iter().next().unwrap_or_default() }
    }

    fn levels(&self, book: &Book) -> String {
        match &shares(book)[..] {
            [only] => self.unsaid(only.name.clone()),
            [easiest, .., hardest] if !self.says(&easiest.name) || !self.says(&hardest.name) => {
                book.say(message!("cover-levels", easiest = easiest.level, hardest = hardest.level))
            }
            _ => String::new(),
        }
    }

    fn says(&self, phrase: &str) -> bool {
        holds(&self.title, phrase) || holds(&self.subtitle, phrase)
    }

    fn unsaid(&self, phrase: String) -> String {
        if self.says(&phrase) { String::new() } else { phrase }
    }
}

/// From the easiest level that the book has.
pub fn shares(book: &Book) -> Vec<Share> {
    let share = |level| {
        let count = book.entries.iter().filter(|entry| entry.level() == level).count();
        Share { level, name: book.say(level), count, number: book.say(message!("cover-number", count)) }
    };
    Level::ALL.into_iter().map(share).filter(|share| share.count > 0).collect()
}

/// The lines for a back with no blurb. Each is true of this book.
pub fn features(book: &Book) -> Vec<String> {
    let (kinds, is_rated) = (book.kinds(), book.entries.iter().all(|entry| entry.grade().rating().is_some()));
    let is_timed = book.difficulties().all(|difficulty| difficulty.minutes.is_some());
    let lines = [
        (kinds.len() > 1, message!("cover-kinds", kinds = Join::And.of(kinds))),
        (true, message!(if is_rated { "cover-promise" } else { "cover-promise-unrated" })),
        (is_timed, message!("cover-minutes")),
        (is_rated && !is_timed && book.difficulties().all(|of| of.rating.is_some()), message!("cover-ratings")),
        (book.has_how_to_play(), message!("cover-with-rules")),
        (!book.hints.is_empty(), message!("cover-with-hints")),
        (book.options.answers == Answers::End, message!("cover-with-answers")),
    ];
    lines.into_iter().filter(|(is_true, _)| *is_true).map(|(_, line)| book.say(line)).collect()
}
