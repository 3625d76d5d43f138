//! The chapter that teaches the game.

use super::illustration::illustrate;
use super::{Book, Composer};
use crate::catalog;
use crate::sudoku::{Join, explain, message};
use crate::typeset::Type;

pub fn how_to_play(composer: &mut Composer, book: &Book) {
    let (style, words, kinds) = (composer.style, &book.appearance.words, book.kinds());
    let (bold, regular, space) = (Type::bold(style.body), Type::regular(style.body), style.body * 0.7);
    composer.chapter(&words.text("book-how-to-play"));
    for &kind in &kinds {
        if kinds.len() > 1 {
            composer.make_room(5.0 * style.body);
            composer.paragraph(&words.say(kind), bold, 0.0);
        }
        composer.paragraph(&book.appearance.rules(kind), regular, space);
    }
    composer.paragraph(&words.text("book-method"), regular, space);
    let single = *crate::sudoku::grade::Technique::HiddenSingle.ratings().start();
    if let Some(step) = &super::key_step::KeyStep::new(book.entries[0], single, book.appearance) {
        let example = message!("book-example", number = book.number(0), explanation = step.explanation.as_str());
        illustrate(composer, step, None, &[words.say(Join::Sentences.of([example, message!("notation")]))]);
    }
    if !book.hints.is_empty() {
        composer.paragraph(&words.text("book-about-hints"), regular, space);
    }
    if !book.has_openers() {
        // Where every kind goes through the same levels, the first speaks for all.
        let has_own_sections = book.entries.iter().any(|entry| entry.section.position > 0);
        let levels = catalog::levels(&book.sections).into_iter();
        for (kind, level) in levels.filter(|&(kind, _)| has_own_sections || kind == kinds[0]) {
            composer.make_room(4.0 * style.body);
            composer.paragraph(&words.say(catalog::level_title(kind, level)), bold, 0.0);
            composer.paragraph(&words.say(explain::level_needs(kind, level)), regular, space);
        }
    }
}
