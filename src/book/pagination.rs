//! A book's parts in order, and the page numbers that tie them together.

use super::composer::Listing;
use super::{Answers, Book, Composer, Hidden, body, front, hints, how_to_play};
use crate::job::Result;
use crate::sudoku::message;
use crate::typeset::Document;

pub struct Typeset<'a> {
    pub interior: Document<'a>,
    pub answers: Option<Document<'a>>,
}

/// What one pass of typesetting learns, and the next needs.
#[derive(Default, PartialEq)]
struct Pagination {
    pages: usize,
    answer_pages: Vec<usize>,
    listings: Vec<Listing>,
}

/// Page references and the inside margin depend on the pagination, and it on the margin, so the
/// book is set again until they agree. The margin only ever widens, so they soon do.
pub fn typeset<'a>(book: &'a Book) -> Result<Typeset<'a>> {
    let mut known = Pagination::default();
    loop {
        let (typeset, mut found) = pass(book, &known)?;
        found.pages = found.pages.max(known.pages);
        if found == known {
            return Ok(typeset);
        }
        known = found;
    }
}

fn pass<'a>(book: &'a Book, known: &Pagination) -> Result<(Typeset<'a>, Pagination)> {
    let (options, title) = (book.options, &book.appearance.title);
    let mut composer = Composer::new(options.style(book.appearance, known.pages), book.appearance);
    composer.is_draft = known.pages == 0;
    // A folded booklet needs a front, however few its puzzles.
    if !book.is_plain() || (options.fold && !options.plain) {
        front::title_page(&mut composer, book)?;
    }
    if !book.is_plain() {
        front::colophon(&mut composer, book);
        front::contents(&mut composer, &known.listings);
    }
    if book.has_how_to_play() {
        how_to_play::how_to_play(&mut composer, book);
    }
    body::puzzles(&mut composer, book, &known.answer_pages)?;
    if !book.hints.is_empty() {
        hints::hints(&mut composer, book);
    }
    if book.shows(Hidden::Glossary) && book.hints.iter().any(|hint| hint.step.is_some()) {
        hints::glossary(&mut composer, book);
    }
    let mut key = Composer::new(composer.style, book.appearance);
    let answer_pages = match options.answers {
        Answers::End => body::answers(&mut composer, book)?,
        Answers::Separate => body::answers(&mut key, book)?,
        Answers::None => Vec::new(),
    };
    if options.is_for_press() {
        composer.complete_spread();
    }
    let found = Pagination { pages: composer.page() + 1, answer_pages, listings: composer.listings.clone() };
    let finish = |composer: Composer<'a>, title| {
        let document = composer.finish(title, options.author.clone());
        Document { navigation: document.navigation.filter(|_| !options.is_for_press()), ..document }
    };
    let key_title = book.say(message!("book-answers-title", title = title.as_str()));
    let answers = (options.answers == Answers::Separate).then(|| finish(key, key_title));
    Ok((Typeset { interior: finish(composer, title.clone()), answers }, found))
}
