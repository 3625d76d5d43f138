//! Naked and hidden pairs, triples and quads.

use super::subsets::{covering, with_two_to};
use crate::board::{Candidate, Digits, MAX_SIZE};
use crate::grade::{Notes, Reason, Set, Step, Technique};

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
const DIRECT: [Technique; 2] = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple];

pub fn naked(notes: &Notes, size: usize) -> Option<Step> {
    each_naked(notes, size, Some)
}

pub fn hidden(notes: &Notes, size: usize) -> Option<Step> {
    each_hidden(notes, size, Some)
}

/// The candidates of each cell of a unit, by position.
pub fn unit_candidates(notes: &Notes, unit: usize) -> [u16; MAX_SIZE] {
    let mut masks = [0; MAX_SIZE];
    masks.iter_mut().zip(notes.layout().unit(unit).cells()).for_each(|(mask, cell)| *mask = notes.candidates(cell).0);
    masks
}

/// Visits every naked set that removes something, until `visit` returns `Some`.
pub fn each_naked<T>(notes: &Notes, size: usize, mut visit: impl FnMut(Step) -> Option<T>) -> Option<T> {
    let units = notes.layout().units().iter().enumerate();
    units.filter(|&(index, _)| notes.empty_count(index) >= 2 * size).find_map(|(index, unit)| {
        let masks = unit_candidates(notes, index);
        covering(&masks, with_two_to(size, &masks), (size, size), 0, |positions, digits| {
            let set = Set { unit: index, cells: unit.cells_at(positions).collect(), digits: Digits(digits) };
            let removed = notes.among(unit.set - set.cells, set.digits);
            visit(Step::removing(NAKED[size - 2], removed, Reason::NakedSet(set))?)
        })
    })
}

/// Visits every hidden set that removes something, until `visit` returns `Some`.
pub fn each_hidden<T>(notes: &Notes, size: usize, mut visit: impl FnMut(Step) -> Option<T>) -> Option<T> {
    hidden_sets(notes, size, 2 * size, |unit, digits, positions| visit(hidden_step(notes, unit, digits, positions)?))
}

/// A hidden set that leaves another digit one place in the same unit.
pub fn direct_hidden(notes: &Notes, size: usize) -> Option<Step> {
    hidden_sets(notes, size, size, |unit, digits, positions| {
        let candidate = (notes.layout().digits() - digits).iter().find_map(|digit| {
            let all = notes.positions(unit, digit);
            let left = Some(all & !positions).filter(|&left| left.is_power_of_two() && left != all)?;
            Some(Candidate::new(notes.layout().unit(unit).cells_at(left).next()?, digit))
        })?;
        let first = hidden_step(notes, unit, digits, positions)?.into();
        Some(Step::placing(DIRECT[size - 2], candidate, Reason::Direct { first, unit }))
    })
}

fn hidden_sets<T>(
    notes: &Notes,
    size: usize,
    more_empty_than: usize,
    mut visit: impl FnMut(usize, Digits, u16) -> Option<T>,
) -> Option<T> {
    (0..notes.layout().units().len()).filter(|&unit| notes.empty_count(unit) > more_empty_than).find_map(|unit| {
        let masks = notes.all_positions(unit);
        covering(masks, with_two_to(size, masks), (size, size), 0, |digits, at| visit(unit, Digits(digits), at))
    })
}

fn hidden_step(notes: &Notes, unit: usize, digits: Digits, positions: u16) -> Option<Step> {
    let set = Set { unit, cells: notes.layout().unit(unit).cells_at(positions).collect(), digits };
    let removed = notes.among(set.cells, notes.layout().digits() - digits);
    Step::removing(HIDDEN[digits.len() - 2], removed, Reason::HiddenSet(set))
}
