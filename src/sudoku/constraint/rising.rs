//! What a thermometer and a chain of signs share: cells whose digits rise along a path.

use arrayvec::ArrayVec;

use crate::sudoku::Join::{And, Or, Semicolons};
use crate::sudoku::board::{Candidate, Cell, CellSet, Digits, Marking};
use crate::sudoku::explain::Names;
use crate::sudoku::grade::{Candidates, Evidence, Step, Technique};
use crate::sudoku::{Arg, Message, message};

/// With more digits than this to choose from, finding the one that fits a cell is no longer done at a glance.
const MOST_CHOICES: usize = 2;

type Bounds = ArrayVec<Digits, { Marking::MOST_CELLS }>;

/// What a step takes each empty cell to be open to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Knowing {
    /// Any digit, so that it needs no pencil marks.
    Written,
    Candidates,
}

#[inline]
pub fn narrow(open: &mut [Digits]) {
    for at in 1..open.len() {
        open[at] &= open[at - 1].above_lowest();
    }
    for at in (1..open.len()).rev() {
        open[at - 1] &= open[at].below_highest();
    }
}

#[inline]
fn bounds(candidates: &Candidates, chain: &Marking, knowing: Knowing) -> Bounds {
    let mut open = Bounds::new();
    for cell in chain.path() {
        open.push(if knowing == Knowing::Written {
            candidates.written_or_any(cell)
        } else {
            candidates.possible(cell)
        });
    }
    narrow(&mut open);
    open
}

/// A cell that the written digits leave a choice of one or two, of which one fits.
pub fn single(candidates: &Candidates, chains: &[Marking], technique: Technique) -> Option<Step> {
    let shortest_unaided = candidates.layout().size() + 1 - MOST_CHOICES;
    for (index, chain) in chains.iter().enumerate() {
        let empty = chain.cells & candidates.empty();
        if empty.is_empty() || (empty == chain.cells && chain.path().len() < shortest_unaided) {
            continue;
        }
        for (cell, allowed) in chain.path().zip(bounds(candidates, chain, Knowing::Written)) {
            if let Some(digit) = (candidates.of(cell) & allowed).only().filter(|_| allowed.len() <= MOST_CHOICES) {
                let evidence = Evidence::about(index, chain.cells).relying_on(CellSet::of(cell), allowed);
                return Some(Step::placing(technique, Candidate::new(cell, digit), evidence.into()));
            }
        }
    }
    None
}

/// Candidates that leave no room for the cells before them, or after.
pub fn prune(candidates: &Candidates, chains: &[Marking], technique: Technique, knowing: Knowing) -> Option<Step> {
    for (index, chain) in chains.iter().enumerate().filter(|(_, chain)| chain.cells.meets(candidates.empty())) {
        let kept = bounds(candidates, chain, knowing);
        if chain.path().zip(&kept).all(|(cell, &kept)| (candidates.of(cell) - kept).is_empty()) {
            continue;
        }
        let relied_on = if knowing == Knowing::Written { CellSet::NONE } else { chain.cells };
        let evidence = Evidence::about(index, chain.cells).relying_on(relied_on, candidates.layout().digits());
        return Step::removing(technique, candidates.all_but(chain.path(), &kept), evidence.into());
    }
    None
}

/// The sentences that follow the one that names the chain.
pub fn why(names: Names, candidates: &Candidates, chain: &Marking, step: &Step, knowing: Knowing) -> Vec<Message> {
    let (kept, subject, mut sentences) = (bounds(candidates, chain, knowing), step.subject(), Vec::new());
    let written = chain.cells - candidates.empty();
    if knowing == Knowing::Candidates {
        sentences.push(message!("why-rising-candidates"));
    } else if !written.is_empty() {
        let digit_at = |cell| {
            message!("why-rising-digit", digit = names.digit(candidates.values()[cell]), cell = names.cell(cell))
        };
        sentences.push(message!(
            "why-rising-written",
            digits = And.of(chain.path().filter(|&cell| written.contains(cell)).map(digit_at))
        ));
    }
    let is_changed = |cell: Cell| cell == subject.cell || step.effect.removed().iter().any(|gone| gone.cell == cell);
    let changed = Vec::from_iter(chain.path().zip(kept).filter(|&(cell, _)| is_changed(cell)));
    let range = |&(cell, digits): &(Cell, Digits)| {
        message!("why-rising-range", digits = choices(names, digits), cell = names.cell(cell))
    };
    sentences.push(message!("why-rising-leaves", ranges = Semicolons.of(changed.iter().map(range))));
    if step.technique.is_single()
        && let Some(other) = (changed[0].1 - Digits::of(subject.digit)).first()
    {
        sentences.push(message!("why-other-is-out", digit = names.digit(other)));
    }
    sentences
}

/// `3 to 6`, or `2, 3 or 5`.
fn choices(names: Names, digits: Digits) -> Arg {
    match (digits.first(), digits.iter().last()) {
        (Some(first), Some(last)) if digits.len() > 2 && usize::from(last - first) + 1 == digits.len() => {
            message!("symbol-range", first = names.digit(first), last = names.digit(last)).into()
        }
        _ => names.digits(digits, Or),
    }
}
