//! Each technique that a hint names, with an example from the book.

use crate::book::illustration::{GAP, NARROWEST_COLUMN, Picture, Topic, fits_page};
use crate::book::key_step::KeyStep;
use crate::book::{Book, Composer, Style};
use crate::sudoku::explain::{self, Names, Pattern, Wording};
use crate::sudoku::figure::{self, Detail, Face};
use crate::sudoku::grade::{Candidates, Step, Technique};
use crate::sudoku::message;
use crate::typeset::Type;

/// In ems of the body type: the column of text beside a diagram with every candidate, and the spaces after a
/// paragraph of the opening and after its last.
const COLUMN_BESIDE_FULL: f32 = 14.0;
const AFTER_PARAGRAPH: f32 = 0.5;
const AFTER_OPENING: f32 = 1.3;

/// In ems of the smallest type: the strip outside the frame that holds the rows' and columns' numbers.
const LABELS: f32 = 1.5;

/// The part of a cell that a candidate's type takes in a spare diagram: at ease, packed, and on a page too small for that.
const MARK_AT_EASE: f32 = 0.31;
const MARK_PACKED: f32 = 0.38;
const MARK_CRAMPED: f32 = 0.52;
/// The same at ease in a cage, which takes room of its own.
const CAGED_MARK_AT_EASE: f32 = 0.25;
/// The part of a page's height that a diagram takes at most, unless its pattern needs more.
const TALLEST: f32 = 0.6;
/// How a spare diagram grows, a step at a time, until its pattern fits.
const GROWTH: f32 = 1.04;

struct Example<'a> {
    position: usize,
    key: &'a KeyStep<'a>,
    candidates: Candidates<'a>,
    step: &'a Step,
}

pub fn glossary(composer: &mut Composer, book: &Book) {
    let (body, words) = (composer.style.body, &book.appearance.words);
    let examples: Vec<_> = Technique::ALL.iter().filter_map(|&technique| clearest(book, technique)).collect();
    let topics: Vec<_> = examples.iter().map(|example| topic(composer, book, example)).collect();
    let mut pictured = examples.iter().zip(&topics).filter(|(_, topic)| topic.has_picture()).peekable();
    let mut opening = vec!["book-techniques-terms"];
    if pictured.peek().is_some() {
        opening.push("book-techniques-key");
    }
    if pictured.any(|(example, _)| !Pattern::of(&example.candidates, example.step).arrows.is_empty()) {
        opening.push("book-techniques-arrows");
    }
    composer.chapter(&words.text("book-techniques"));
    for id in opening {
        composer.paragraph(&words.text(id), Type::regular(body), AFTER_PARAGRAPH * body);
    }
    composer.y += (AFTER_OPENING - AFTER_PARAGRAPH) * body;
    composer.topics(topics);
}

/// A small grid is clearest, then a plain one, then the step with the fewest marks.
fn clearest<'a>(book: &'a Book, technique: Technique) -> Option<Example<'a>> {
    let steps = book.hints.iter().filter_map(|hint| Some((hint.position, hint.step?)));
    let (position, key) =
        steps.filter(|(_, key)| key.technique == technique).min_by_key(|(_, key)| (key.entry.kind(), key.marks))?;
    let (candidates, step) = key.in_position()?;
    Some(Example { position, key, candidates, step })
}

fn topic(composer: &Composer, book: &Book, Example { position, key, candidates, step }: &Example) -> Topic {
    let (style, symbols, layout) = (composer.style, &book.appearance.symbols, candidates.layout());
    let (names, (cell, detail)) = (Names::new(layout, symbols), scale(&style, candidates, step));
    let explanation = Wording::of(names, candidates, step).explanation();
    let mut texts = vec![
        book.say(message!(step.technique.summary_id())),
        book.say(message!("book-technique-example", puzzle = book.mention(*position), explanation)),
    ];
    if let Some(note) = explain::crowded_cells(names, candidates, figure::crowded(candidates, step, detail)) {
        texts.push(book.say(note));
    }
    let figure = figure::diagram(key.entry.puzzle.givens(), candidates, step, symbols, detail);
    let picture = Picture { side: cell * figure.side() as f32, figure, labels: style.fine * LABELS };
    Topic::new(composer, &book.say(step.technique), &texts, style.column_type(), Some(picture))
}

/// The side of a cell, and what it shows: every candidate if that leaves room for the text beside it.
fn scale(style: &Style, candidates: &Candidates, step: &Step) -> (f32, Detail) {
    let (layout, least) = (candidates.layout(), style.fine);
    let (size, labels) = (figure::diagram_side(candidates, step) as f32, least * LABELS);
    let beside = |column: f32| (style.width() - (GAP + column) * style.body - labels) / size;
    let full = least / figure::mark_size(layout);
    // Most of a killer's cells have most of their candidates, and the pattern would be lost among them.
    let is_caged = !layout.cages().is_empty();
    if !style.large_print && !is_caged && full <= beside(COLUMN_BESIDE_FULL) {
        return (full, Detail::Everything);
    }
    let at_ease = least / if is_caged { CAGED_MARK_AT_EASE } else { MARK_AT_EASE };
    let on_the_page = (style.width().min(TALLEST * style.height()) - labels) / size;
    let floor = figure::least_cell(layout.kind(), Face::Puzzle, least).max(least / MARK_CRAMPED);
    let mut cell = beside(NARROWEST_COLUMN).clamp(least / MARK_PACKED, at_ease).min(on_the_page).max(floor);
    let is_crowded = |cell: f32| !figure::crowded(candidates, step, Detail::LargePrint(least / cell)).is_empty();
    while is_crowded(cell) && fits_page(style, cell * GROWTH * size + labels) {
        cell *= GROWTH;
    }
    (cell, Detail::LargePrint(least / cell))
}
