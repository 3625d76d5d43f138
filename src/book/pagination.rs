//! Sets a book's parts in order, until the page numbers that tie them together agree.

use super::composer::Listing;
use super::parts::{Part, parts};
use super::{Answers, Book, Composer, Style, body, contents, hints, how_to_play, title_pages};
use crate::job::Result;
use crate::sudoku::message;
use crate::typeset::{Content, Document};

/// A book that is short of its printer's fewest pages by no more than this gets pages for notes.
const MOST_NOTE_PAGES: usize = 4;
/// In ems, from one ruled line to the next.
const RULING: f32 = 2.4;

pub struct Typeset<'a> {
    pub interior: Document<'a>,
    pub answers: Option<Document<'a>>,
    pub style: Style,
    pub note_pages: usize,
}

/// What one pass of typesetting learns, and the next needs.
#[derive(Default, PartialEq)]
struct Pagination {
    pages: usize,
    is_stretched: bool,
    answer_pages: Vec<usize>,
    listings: Vec<Listing>,
}

pub fn typeset<'a>(book: &'a Book) -> Result<Typeset<'a>> {
    settle(book, false)
}

pub fn count_pages(book: &Book) -> Result<usize> {
    Ok(settle(book, true)?.interior.pages.len())
}

/// Page references and the inside margin depend on the pagination, and it on the margin, so the
/// book is set again until they agree. The margin only ever widens, so they soon do.
fn settle<'a>(book: &'a Book, is_draft: bool) -> Result<Typeset<'a>> {
    let mut known = Pagination::default();
    loop {
        let (typeset, mut found) = pass(book, &known, is_draft || known.pages == 0)?;
        found.pages = found.pages.max(known.pages);
        if found == known {
            return Ok(typeset);
        }
        known = found;
    }
}

fn pass<'a>(book: &'a Book, known: &Pagination, is_draft: bool) -> Result<(Typeset<'a>, Pagination)> {
    let (options, style) = (book.options, book.options.style(book.appearance, known.pages));
    let [mut composer, mut key] = [(); 2].map(|()| Composer::new(style, book.appearance));
    (composer.is_draft, key.is_draft) = (is_draft, is_draft);
    let (mut answer_pages, code) = (Vec::new(), composer.room_for_codes(&book.codes, &book.entries));
    for part in parts(book, known.is_stretched) {
        match part {
            Part::TitlePage => title_pages::title_page(&mut composer, book)?,
            Part::Copyright => title_pages::copyright_page(&mut composer, book),
            Part::Prose(prose) => composer.prose(prose),
            Part::Contents => contents::contents(&mut composer, &known.listings),
            Part::HowToPlay => how_to_play::how_to_play(&mut composer, book),
            Part::Divider(divider) => divider.set(&mut composer, book),
            Part::Puzzles(chapter) => body::puzzles(&mut composer, book, chapter, code, &known.answer_pages)?,
            Part::Hints => hints::hints(&mut composer, book),
            Part::Glossary => hints::glossary(&mut composer, book),
            Part::Answers => answer_pages = body::answers(&mut composer, book)?,
        }
    }
    if options.answers == Answers::Separate {
        answer_pages = body::answers(&mut key, book)?;
    }
    let short = options.printer.fewest_pages.saturating_sub((composer.page() + 1).next_multiple_of(2));
    let note_pages =
        if (1..=MOST_NOTE_PAGES).contains(&short) { options.printer.fewest_pages - composer.page() - 1 } else { 0 };
    (0..note_pages).for_each(|_| note_page(&mut composer));
    if options.is_for_press() {
        composer.complete_spread();
    }
    let is_stretched = known.is_stretched || short > MOST_NOTE_PAGES;
    let found =
        Pagination { pages: composer.page() + 1, is_stretched, answer_pages, listings: composer.listings.clone() };

    let finish = |composer: Composer<'a>, title| {
        let document = composer.finish(title, options.author.clone());
        Document { navigation: document.navigation.filter(|_| !options.is_for_press()), ..document }
    };
    let title = &book.appearance.title;
    let key_title = book.say(message!("book-answers-title", title = title.as_str()));
    let answers = (options.answers == Answers::Separate).then(|| finish(key, key_title));
    Ok((Typeset { interior: finish(composer, title.clone()), answers, style, note_pages }, found))
}

fn note_page(composer: &mut Composer) {
    let style = composer.style;
    composer.new_page(Some(&composer.appearance.words.text("book-notes")));
    let step = RULING * style.body;
    for line in 1..=(style.height() / step) as usize {
        composer.add(0.0, line as f32 * step, Content::Rule { length: style.width() });
    }
}
