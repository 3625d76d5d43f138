//! Hints short of the answer, and a glossary of the techniques that they name.

use super::Book;
use super::composer::{Align, Composer, Type};
use crate::catalog::Entry;
use crate::sudoku::board::Symbols;
use crate::sudoku::explain::{self, NOTATION, Names, Walkthrough};
use crate::sudoku::figure::{self, Detail};
use crate::sudoku::grade::{Rating, Technique};
use crate::typeset::Content;

/// A step of one puzzle's walkthrough.
pub struct KeyStep {
    /// It is the first that is rated this or more; failing that, the hardest.
    pub rating: Rating,
    pub technique: Technique,
    /// The cells filled by then, givens included.
    pub filled: usize,
    pub look: String,
    pub words: String,
}

impl KeyStep {
    pub fn new(entry: &Entry, symbols: &Symbols, rating: Rating) -> Option<Self> {
        let walkthrough = Walkthrough::until(entry.puzzle.givens(), rating);
        let at = walkthrough.key_step()?;
        let (step, candidates) = (&walkthrough.steps[at], walkthrough.candidates_before(at));
        let words = Names::new(entry.layout(), symbols).wording(&candidates, step);
        let filled = entry.layout().cell_count() - candidates.empty().len();
        Some(Self {
            rating,
            technique: step.technique,
            filled,
            look: words.look,
            words: format!("{} {}", words.why.join(" "), words.result),
        })
    }
}

pub struct Hint<'a> {
    pub number: u64,
    pub entry: &'a Entry,
    /// `None` beyond the ladder.
    pub step: Option<KeyStep>,
}

impl<'a> Composer<'a> {
    pub fn hints(&mut self, book: &Book) {
        self.chapter("Hints");
        let (style, size) = (self.style, self.style.small.max(self.style.body - 1.5));
        let opening =
            format!("Each hint names a puzzle’s hardest step, and how many cells are filled when it comes. {NOTATION}");
        self.paragraph(&opening, Type::regular(style.body), style.body);
        let indent = self.measure(&book.hints.last().map_or(0, |hint| hint.number).to_string(), Type::bold(size));
        for hint in &book.hints {
            let told = |step: &KeyStep| format!("{}, at {} cells. {}", step.technique.title(), step.filled, step.look);
            let words = hint.step.as_ref().map_or("This one needs chains nested inside chains.".into(), told);
            let (number, words) = (
                self.wrap(&hint.number.to_string(), Type::bold(size), style.width()),
                self.wrap(&words, Type::regular(size), style.width() - indent - size),
            );
            self.make_room(words.height());
            self.extend(number.items(indent, self.y, Align::Right));
            self.flow(words, indent + size, Align::Left);
            self.y += size * 0.3;
        }
    }

    pub fn glossary(&mut self, book: &Book<'a>) {
        self.chapter("Techniques");
        let key = "Small digits are candidates. A pattern is ringed, what it removes is struck out, and what it places is in a black disc. \
                   In a chain, ringed candidates are true and boxed ones false. Two cells see each other when they cannot hold the same digit.";
        self.paragraph(key, Type::regular(self.style.body), self.style.body * 1.5);
        let told: Vec<_> = book.hints.iter().filter_map(|hint| Some((hint, hint.step.as_ref()?))).collect();
        for &technique in Technique::ALL {
            // The example that takes the fewest words is the clearest, and small grids are clearer still.
            let examples = told.iter().filter(|(_, step)| step.technique == technique);
            if let Some((hint, step)) = examples.min_by_key(|(hint, step)| (hint.entry.kind().size(), step.words.len()))
            {
                let texts = [explain::summary(technique).into(), format!("In puzzle {}: {}", hint.number, step.words)];
                self.illustrated(Some(technique.title()), &texts, hint.entry, step.rating, &book.appearance.symbols);
            }
        }
    }

    /// A step's diagram with some text: beside it where there is room, or else above it.
    pub fn illustrated(
        &mut self,
        heading: Option<&str>,
        texts: &[String],
        entry: &Entry,
        rating: Rating,
        symbols: &Symbols,
    ) {
        let (style, size) = (self.style, entry.kind().size() as f32);
        let (least, width, gap) = (style.limits.type_size, style.width(), style.body * 1.3);
        let label = least * 1.5;
        let full = least / figure::mark_size(entry.layout()) * 1.01;
        let is_full = !style.large_print && full * size + label + 17.0 * style.body <= width;
        // As large as leaves room for the text beside it.
        let packed = ((width - gap - 13.5 * style.body - label) / size).clamp(least / 0.38, least / 0.31);
        let floor = figure::least_cell(entry.kind(), figure::Face::Puzzle, least);
        let cell =
            if is_full { full } else { packed.min((width.min(style.height()) - label) / size).max(least / 0.52) }
                .max(floor);
        let (side, detail) = (cell * size, if is_full { Detail::Everything } else { Detail::LargePrint(least / cell) });
        let room = side + label;
        let beside = width - room - gap >= 13.0 * style.body;

        let (x, text_size) = if beside { (room + gap, style.small.max(style.body - 1.0)) } else { (0.0, style.body) };
        let heading = heading.map(|heading| self.wrap(heading, Type::bold(style.body * 1.2), width));
        let paragraphs: Vec<_> =
            texts.iter().map(|text| self.wrap(text, Type::regular(text_size), width - x)).collect();
        let words: f32 = paragraphs.iter().map(|paragraph| paragraph.height() + text_size * 0.5).sum();
        let body = if beside {
            words.max(room)
        } else {
            Some(words + room).filter(|&all| all < style.height() * 0.85).unwrap_or(5.0 * text_size)
        };
        self.make_room(heading.as_ref().map_or(0.0, |heading| heading.height() + 3.0) + body);
        if let Some(heading) = heading {
            self.flow(heading, 0.0, Align::Left);
            self.y += 3.0;
        }

        let drawn = || {
            let walkthrough = Walkthrough::until(entry.puzzle.givens(), rating);
            walkthrough.key_step().map(|at| {
                figure::diagram(
                    &walkthrough,
                    &walkthrough.candidates_before(at),
                    &walkthrough.steps[at],
                    symbols,
                    detail,
                )
            })
        };
        let figure = (!self.is_draft).then(drawn).flatten().unwrap_or_else(|| figure::frame(entry.layout(), None));
        let (mut diagram, page, top) = (Some(Content::Diagram { figure, side }), self.page(), self.y);
        if let Some(diagram) = diagram.take_if(|_| beside) {
            self.add(label, top + label, diagram);
            self.y += label - 3.0;
        }
        for paragraph in paragraphs {
            self.flow(paragraph, x, Align::Left);
            self.y += text_size * 0.5;
        }
        match diagram {
            None if self.page() == page => self.y = self.y.max(top + room),
            // A diagram too large for the page is left out, since the words tell the whole step.
            Some(diagram) if room <= width.min(style.height()) + 0.01 => {
                self.make_room(room);
                self.add((width - room) / 2.0 + label, self.y + label, diagram);
                self.y += room;
            }
            _ => {}
        }
        self.y += gap;
    }
}
