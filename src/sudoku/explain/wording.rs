//! One step as messages: where to look, why, and what follows.

use super::{Names, Pattern, chains};
use crate::sudoku::Join::{And, Or, OrElse, Semicolons, Sentences};
use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Digits, Variant};
use crate::sudoku::constraint::Argument;
use crate::sudoku::grade::{Candidates, Effect, Escape, Evidence, Link, Reason, Set, Step};
use crate::sudoku::{Arg, Message, message};

pub struct Wording {
    /// Where to look, without giving the step away.
    pub look: Message,
    /// Paragraphs.
    pub why: Vec<Arg>,
    pub result: Message,
}

impl Wording {
    pub fn of(names: Names, candidates: &Candidates, step: &Step) -> Self {
        let sentences = why(names, candidates, step);
        let why = match step.reason {
            Reason::Chain(_) => sentences.into_iter().map(Arg::from).collect(),
            _ => vec![Sentences.of(sentences)],
        };
        Self { look: look(names, candidates, step), why, result: result(names, &step.effect) }
    }

    /// The reason and the result as one paragraph.
    pub fn explanation(&self) -> Arg {
        Sentences.of(self.why.iter().cloned().chain([self.result.clone().into()]))
    }
}

/// A single in a few words, for a list of them.
pub fn single(names: Names, step: &Step) -> Message {
    let (cell, digit) = (names.cell(step.subject().cell), names.digit(step.subject().digit));
    match step.reason {
        Reason::LastCell { unit } => message!("single-last-cell", cell, digit, unit = names.unit(unit)),
        Reason::HiddenSingle { unit } => message!("single-hidden", cell, digit, unit = names.unit(unit)),
        _ => {
            let own = step.technique.variant().and_then(Variant::profile);
            message!(own.map_or("single-naked", |profile| profile.single), cell, digit)
        }
    }
}

pub(super) fn argument(names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument {
    let constraint = candidates.layout().constraint().expect("only a constraint's steps have evidence");
    constraint.argue(names, candidates, step, evidence)
}

fn look(names: Names, candidates: &Candidates, step: &Step) -> Message {
    match &step.reason {
        Reason::LastCell { unit } | Reason::HiddenSingle { unit } => message!("look-at-unit", unit = names.unit(*unit)),
        Reason::NakedSet(set) | Reason::HiddenSet(set) => message!("look-at-unit", unit = names.unit(set.unit)),
        Reason::Direct { first, .. } => look(names, candidates, first),
        Reason::Confined { digit, bases, .. } => {
            message!("look-at-digit", digit = names.digit(*digit), units = names.units(bases))
        }
        Reason::StrongLinks { digit, links, .. } => {
            let mut units: Vec<_> = links.iter().map(|link| link.unit).collect();
            units.sort_unstable();
            message!("look-at-digit", digit = names.digit(*digit), units = names.units(&units))
        }
        Reason::Deadly { pair: None, .. } => message!("look-at-crowded-cells"),
        Reason::Chain(chain) => chains::look(names, chain),
        Reason::Constraint(evidence) => argument(names, candidates, step, evidence).look,
        _ => message!("look-at-cells", cells = names.cells(Pattern::of(candidates, step).cells, And)),
    }
}

fn result(names: Names, effect: &Effect) -> Message {
    let removed = match effect {
        Effect::Place(Candidate { cell, digit }) => {
            return message!("result-place", cell = names.cell(*cell), digit = names.digit(*digit));
        }
        Effect::Remove(removed) => removed,
    };
    match grouped(removed)[..] {
        [only] => removal(names, "result-remove", only),
        _ => message!("result-remove-several", removals = removals(names, removed)),
    }
}

/// Some candidates as a list: `3 from r1c2; 5 and 7 from r1c3`.
pub fn removals(names: Names, removed: &[Candidate]) -> Arg {
    Semicolons.of(grouped(removed).into_iter().map(|group| removal(names, "result-removal", group)))
}

fn removal(names: Names, id: &'static str, (digits, cells): (Digits, CellSet)) -> Message {
    message!(id, digits = names.digits(digits, And), cells = names.cells(cells, And))
}

/// Digits that go from the same cells are named together.
fn grouped(removed: &[Candidate]) -> Vec<(Digits, CellSet)> {
    let mut groups: Vec<(Digits, CellSet)> = Vec::new();
    for digit in removed.iter().map(|candidate| candidate.digit).collect::<Digits>().iter() {
        let cells = removed.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        match groups.iter_mut().find(|(_, others)| *others == cells) {
            Some((digits, _)) => *digits |= Digits::of(digit),
            None => groups.push((Digits::of(digit), cells)),
        }
    }
    groups
}

/// The candidates of any cells that are too crowded for a diagram to show them.
pub fn crowded_cells(names: Names, candidates: &Candidates, cells: CellSet) -> Option<Message> {
    let held = |cell| message!("crowded-cell", cell = names.cell(cell), digits = names.digits(candidates.of(cell), Or));
    (!cells.is_empty()).then(|| message!("crowded-cells", cells = Semicolons.of(cells.iter().map(held))))
}

fn why(names: Names, candidates: &Candidates, step: &Step) -> Vec<Message> {
    let Candidate { cell, digit } = step.subject();
    let digit = names.digit(digit);
    match &step.reason {
        Reason::LastCell { unit } => vec![message!("why-last-cell", unit = names.unit(*unit))],
        Reason::HiddenSingle { unit } => vec![message!("why-hidden-single", unit = names.unit(*unit), digit)],
        Reason::NakedSingle => vec![message!("why-naked-single", cell = names.cell(cell))],
        Reason::Direct { first, unit } => {
            let mut sentences = why(names, candidates, first);
            sentences.push(message!("why-direct", digit, unit = names.unit(*unit)));
            sentences
        }
        Reason::Confined { digit, bases, covers } => {
            let (digit, base, cover) = (names.digit(*digit), names.units(bases), names.units(covers));
            match bases.len() {
                1 => vec![message!("why-intersection", digit, base, cover)],
                _ => vec![message!("why-fish", digit, bases = base, covers = cover)],
            }
        }
        Reason::NakedSet(set) => vec![about_set(names, "why-naked-set", set)],
        Reason::HiddenSet(set) => vec![about_set(names, "why-hidden-set", set)],
        Reason::StrongLinks { digit, links, ring } => strong_links(names, *digit, links, *ring),
        Reason::Wing { pivot, pincers, digit } => wing(names, candidates, *pivot, *pincers, *digit),
        Reason::LargeWing { set, wing, linked } => large_wing(names, candidates, set, *wing, *linked),
        Reason::Aligned { base, excluders } => {
            vec![message!("why-aligned", cells = names.cells(*base, And), others = names.cells(*excluders, Or))]
        }
        Reason::Deadly { cells, pair, extras, escape } => deadly(names, *cells, *pair, extras, escape),
        Reason::Chain(chain) => chains::paragraphs(names, chain),
        Reason::Constraint(evidence) => argument(names, candidates, step, evidence).why,
    }
}

fn about_set(names: Names, id: &'static str, set: &Set) -> Message {
    message!(
        id,
        cells = names.cells(set.cells, And),
        digits = names.digits(set.digits, And),
        unit = names.unit(set.unit)
    )
}

fn strong_links(names: Names, digit: Digit, links: &[Link], ring: bool) -> Vec<Message> {
    let digit = names.digit(digit);
    let end = |cells: CellSet| match cells.len() {
        1 => names.cells(cells, And),
        _ => message!("one-of-cells", cells = names.cells(cells, And)).into(),
    };
    let (first, last) = (links[0].ends[0], links[links.len() - 1].ends[1]);
    let mut sentences = Vec::new();
    for (at, link) in links.iter().enumerate() {
        let (unit, cells, far) = (names.unit(link.unit), names.cells(link.ends[0], And), end(link.ends[1]));
        sentences.push(match at {
            0 => message!("why-link-first", unit, digit, start = end(first), end = far),
            1 => message!("why-link-second", cells, digit, unit, end = far),
            _ => message!("why-link-later", cells, digit, unit, end = far),
        });
    }
    sentences.push(match first.len() + last.len() {
        _ if ring => message!("why-links-ring", digit),
        2 => message!("why-links-two-cells", digit, start = end(first), end = end(last)),
        _ => message!("why-links-more-cells", digit, start = end(first), end = end(last)),
    });
    sentences
}

fn wing(names: Names, candidates: &Candidates, pivot: Cell, pincers: [Cell; 2], shared: Digit) -> Vec<Message> {
    let (held, digit) = (candidates.of(pivot), names.digit(shared));
    let case = |pincer| {
        let choice = names.digits(candidates.of(pincer) - Digits::of(shared), Or);
        message!("why-wing-case", choice, cell = names.cell(pincer), digit)
    };
    vec![
        message!("why-wing-pivot", cell = names.cell(pivot), digits = names.digits(held, Or)),
        case(pincers[0]),
        case(pincers[1]),
        message!(if held.contains(shared) { "why-wing-three-cells" } else { "why-wing-two-cells" }, digit),
    ]
}

fn large_wing(names: Names, candidates: &Candidates, set: &Set, wing: Cell, linked: Digits) -> Vec<Message> {
    let held = candidates.of(wing);
    let ending = match (held - linked).only() {
        Some(other) => {
            message!("why-large-wing-one-link", linked = names.digits(linked, Or), digit = names.digit(other))
        }
        None => message!("why-large-wing-two-links"),
    };
    vec![
        message!("why-large-wing", cells = names.cells(set.cells, And), digits = names.digits(set.digits, And)),
        message!("why-wing-pivot", cell = names.cell(wing), digits = names.digits(held, Or)),
        ending,
    ]
}

fn deadly(names: Names, cells: CellSet, pair: Option<Digits>, extras: &[Candidate], escape: &Escape) -> Vec<Message> {
    let threat = match pair {
        Some(pair) => message!("why-deadly-pair", cells = names.cells(cells, And), digits = names.digits(pair, And)),
        None => message!("why-deadly-grave"),
    };
    let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let choice = |cell| {
        let digits = extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect();
        message!("why-deadly-choice", cell = names.cell(cell), digits = names.digits(digits, Or))
    };
    let choices = message!("why-deadly-choices", choices = OrElse.of(roof.iter().map(choice)));
    let ending = match escape {
        Escape::OneCell => return vec![threat, choices],
        Escape::OneDigit(digit) => {
            message!("why-escape-digit", cells = names.cells(roof, And), digit = names.digit(*digit))
        }
        Escape::NakedSet(set) => about_set(names, "why-escape-naked-set", set),
        Escape::HiddenSet(set) => about_set(names, "why-escape-hidden-set", set),
        Escape::Locked { unit, digit } => {
            message!("why-escape-locked", digit = names.digit(*digit), unit = names.unit(*unit))
        }
    };
    vec![threat, choices, ending]
}
