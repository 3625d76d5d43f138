//! A book's puzzles and its answers, page by page.

use std::ops::Range;

use super::{Answers, Arrangement, Book, Composer, Extras, Reference, Slot, front, puzzles_per_sheet, sheets};
use crate::catalog::Section;
use crate::job::Result;
use crate::sudoku::board::Kind;
use crate::sudoku::figure::Face;
use crate::sudoku::message;

/// The puzzles under one running head.
struct Chapter<'a> {
    /// `None` for plain sheets, which run on from one level to the next.
    section: Option<&'a Section<'a>>,
    positions: Range<usize>,
}

fn chapters<'a>(book: &'a Book) -> Vec<Chapter<'a>> {
    let (mut chapters, mut start) = (Vec::<Chapter>::new(), 0);
    for section in &book.sections {
        let end = start + section.entries.len();
        let section = Some(section).filter(|section| !book.is_plain() || section.own_title.is_some());
        match chapters.last_mut() {
            Some(last) if last.section.is_none() && section.is_none() => last.positions.end = end,
            _ => chapters.push(Chapter { section, positions: start..end }),
        }
        start = end;
    }
    chapters
}

/// `answer_pages` is empty until a first pass has found them.
pub fn puzzles<'a>(composer: &mut Composer<'a>, book: &'a Book, answer_pages: &[usize]) -> Result<()> {
    let code = composer.room_for_codes(&book.codes, &book.entries);
    for Chapter { section, positions } in chapters(book) {
        let title = book.say(section.map_or(message!("book-puzzles").into(), Section::title));
        let (first, last) = (book.number(positions.start), book.number(positions.end - 1));
        let numbers = book.say(match positions.len() {
            1 => message!("book-one-number", number = first),
            _ => message!("book-numbers", first, last),
        });
        let opened = section.filter(|_| book.has_openers());
        if let Some(section) = opened {
            composer.complete_spread();
            front::opener(composer, book, section, &numbers);
        }
        let is_mixed = section.is_some_and(|section| section.kinds().len() > 1);
        let mut position = positions.start;
        for of_kind in book.entries[positions.clone()].chunk_by(|a, b| a.kind() == b.kind()) {
            let kind = of_kind[0].kind();
            // An opener gives the rules of one kind, and a reader knows those of the classic.
            let is_unexplained = is_mixed || (opened.is_none() && kind != Kind::CLASSIC);
            let has_footer = book.is_plain() || (is_unexplained && !book.appearance.large_print);
            let footer = if has_footer { composer.footer(kind).height() + composer.style.small } else { 0.0 };
            let (style, extras) = (composer.style, Extras { code, footer });
            let mut arrangement = Arrangement::choose(&style, kind, Face::Puzzle, book.options.per_page, extras)?;
            if book.options.per_page.is_none() {
                let count = puzzles_per_sheet(arrangement.count, of_kind.len());
                arrangement = Arrangement::new(&style, Face::Puzzle, count, extras);
            }
            for sheet in sheets(of_kind, Face::Puzzle, |_| arrangement.count) {
                composer.new_page(Some(&title));
                if opened.is_none() && position == positions.start {
                    composer.list(&title, Some(numbers.clone()));
                }
                let shown = position..position + sheet.entries.len();
                position = shown.end;
                if !composer.is_draft {
                    let slots: Vec<_> = shown.map(|at| puzzle_slot(book, at, answer_pages.get(at).copied())).collect();
                    composer.grids(Face::Puzzle, &arrangement, &slots, has_footer.then(|| composer.footer(kind)));
                }
            }
        }
    }
    Ok(())
}

fn puzzle_slot<'a>(book: &'a Book, position: usize, answer_page: Option<usize>) -> Slot<'a> {
    let entry = book.entries[position];
    let is_separate = book.options.answers == Answers::Separate;
    Slot {
        label: Some(book.say(message!("caption-grade", level = entry.level(), rating = entry.grade().shown_rating()))),
        answer: answer_page.map(if is_separate { Reference::InTheKey } else { Reference::InThisDocument }),
        code: book.codes.get(position),
        ..answer_slot(book, position)
    }
}

fn answer_slot<'a>(book: &'a Book, position: usize) -> Slot<'a> {
    Slot {
        entry: book.entries[position],
        name: book.number(position).to_string(),
        label: None,
        answer: None,
        code: None,
    }
}

/// Gives the page of each answer.
pub fn answers<'a>(composer: &mut Composer<'a>, book: &'a Book) -> Result<Vec<usize>> {
    let (title, asked, mut pages) = (book.appearance.words.text("answers"), book.options.answers_per_page, Vec::new());
    for of_kind in book.entries.chunk_by(|a, b| a.kind() == b.kind()) {
        let arrangement =
            Arrangement::choose(&composer.style, of_kind[0].kind(), Face::Answer, asked, Extras::default())?;
        for sheet in sheets(of_kind, Face::Answer, |_| arrangement.count) {
            composer.new_page(Some(&title));
            if pages.is_empty() {
                composer.list(&title, None);
            }
            let shown = pages.len()..pages.len() + sheet.entries.len();
            pages.resize(shown.end, composer.page());
            if !composer.is_draft {
                let slots: Vec<_> = shown.map(|position| answer_slot(book, position)).collect();
                composer.grids(Face::Answer, &arrangement, &slots, None);
            }
        }
    }
    Ok(pages)
}
