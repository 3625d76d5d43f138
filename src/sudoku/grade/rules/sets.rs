//! Naked and hidden pairs, triples and quads.

use super::subsets::{covering, with_two_to};
use crate::sudoku::board::{Candidate, Digits, MAX_SIZE};
use crate::sudoku::grade::{Candidates, Reason, Set, Step, Technique};

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
const DIRECT: [Technique; 2] = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple];

pub fn naked(candidates: &Candidates, size: usize) -> Option<Step> {
    each_naked(candidates, size, Some)
}

pub fn hidden(candidates: &Candidates, size: usize) -> Option<Step> {
    each_hidden(candidates, size, Some)
}

/// The candidates of each cell of a unit, by position.
pub fn unit_candidates(candidates: &Candidates, unit: usize) -> [u16; MAX_SIZE] {
    let mut masks = [0; MAX_SIZE];
    masks.iter_mut().zip(candidates.layout().unit(unit).cells()).for_each(|(mask, cell)| *mask = candidates.of(cell).0);
    masks
}

/// Visits every naked set that removes something, until `visit` returns `Some`.
pub fn each_naked<T>(candidates: &Candidates, size: usize, mut visit: impl FnMut(Step) -> Option<T>) -> Option<T> {
    let units = candidates.layout().units().iter().enumerate();
    units.filter(|&(index, _)| candidates.empty_count(index) >= 2 * size).find_map(|(index, unit)| {
        let masks = unit_candidates(candidates, index);
        covering(&masks, with_two_to(size, &masks), (size, size), 0, |positions, digits| {
            let set = Set { unit: index, cells: unit.cells_at(positions).collect(), digits: Digits(digits) };
            let removed = candidates.among(unit.set - set.cells, set.digits);
            visit(Step::removing(NAKED[size - 2], removed, Reason::NakedSet(set))?)
        })
    })
}

/// Visits every hidden set that removes something, until `visit` returns `Some`.
pub fn each_hidden<T>(candidates: &Candidates, size: usize, mut visit: impl FnMut(Step) -> Option<T>) -> Option<T> {
    hidden_sets(candidates, size, 2 * size, |unit, digits, positions| {
        visit(hidden_step(candidates, unit, digits, positions)?)
    })
}

/// A hidden set that leaves another digit one place in the same unit.
pub fn direct_hidden(candidates: &Candidates, size: usize) -> Option<Step> {
    hidden_sets(candidates, size, size, |unit, digits, positions| {
        let candidate = (candidates.layout().digits() - digits).iter().find_map(|digit| {
            let all = candidates.positions(unit, digit);
            let left = Some(all & !positions).filter(|&left| left.is_power_of_two() && left != all)?;
            Some(Candidate::new(candidates.layout().unit(unit).cells_at(left).next()?, digit))
        })?;
        let first = hidden_step(candidates, unit, digits, positions)?.into();
        Some(Step::placing(DIRECT[size - 2], candidate, Reason::Direct { first, unit }))
    })
}

fn hidden_sets<T>(
    candidates: &Candidates,
    size: usize,
    more_empty_than: usize,
    mut visit: impl FnMut(usize, Digits, u16) -> Option<T>,
) -> Option<T> {
    (0..candidates.layout().units().len()).filter(|&unit| candidates.empty_count(unit) > more_empty_than).find_map(
        |unit| {
            let masks = candidates.all_positions(unit);
            covering(masks, with_two_to(size, masks), (size, size), 0, |digits, at| visit(unit, Digits(digits), at))
        },
    )
}

fn hidden_step(candidates: &Candidates, unit: usize, digits: Digits, positions: u16) -> Option<Step> {
    let set = Set { unit, cells: candidates.layout().unit(unit).cells_at(positions).collect(), digits };
    let removed = candidates.among(set.cells, candidates.layout().digits() - digits);
    Step::removing(HIDDEN[digits.len() - 2], removed, Reason::HiddenSet(set))
}
