//! The bivalue universal grave: without a few extra candidates, the grid would have no solution or two.

use super::sets::unit_candidates;
use super::subsets::{covering, with_two_to};
use crate::sudoku::board::{Candidate, CellSet, Digits, MAX_CELLS};
use crate::sudoku::grade::{Candidates, Escape, Reason, Set, Step, Technique};

pub fn find(candidates: &Candidates) -> Option<Step> {
    let (layout, extras) = (candidates.layout(), extras(candidates)?);
    let cells: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let step = |rating, removed, escape| {
        let reason = Reason::Deadly { cells: candidates.empty(), pair: None, extras: extras.clone(), escape };
        Some(Step::removing(Technique::Bug, removed, reason)?.rated(rating))
    };
    let ordinary =
        || candidates.among(cells, layout.digits()).into_iter().filter(|candidate| !extras.contains(candidate));
    if cells.len() == 1 {
        return step(56, ordinary().collect(), Escape::OneCell);
    }
    let one_digit = || {
        step(
            57,
            candidates.among(layout.common_peers(cells) & candidates.empty(), digits),
            Escape::OneDigit(digits.only()?),
        )
    };
    let locked = || {
        let unit = layout.units_holding(cells).next().filter(|_| cells.len() == 2)?;
        let digit = cells.iter().fold(layout.digits() - digits, |common, cell| common & candidates.of(cell)).only()?;
        step(57, ordinary().filter(|candidate| candidate.digit != digit).collect(), Escape::Locked { unit, digit })
    };
    let naked_set = |size: usize, index: usize| {
        let (unit, masks) = (layout.unit(index), unit_candidates(candidates, index));
        let outside =
            (0..).zip(unit.cells()).filter(|&(_, cell)| !cells.contains(cell)).fold(0, |mask, (at, _)| mask | 1 << at);
        covering(&masks, with_two_to(size, &masks) & outside, (size - 1, size), 0, |positions, held| {
            let set = Set { unit: index, cells: unit.cells_at(positions).collect(), digits: Digits(held) };
            let removed =
                (digits - set.digits).is_empty().then(|| candidates.among(unit.set - set.cells - cells, set.digits))?;
            step(56 + size, removed, Escape::NakedSet(set))
        })
    };
    let naked_sets = || (2..=6).find_map(|size| layout.units_holding(cells).find_map(|unit| naked_set(size, unit)));
    if digits.len() == 1 { one_digit().or_else(locked) } else { locked().or_else(naked_sets) }
}

/// The candidates without which every cell has two, and every digit has two places or none in each unit.
fn extras(candidates: &Candidates) -> Option<Vec<Candidate>> {
    let (layout, crowded) = (candidates.layout(), candidates.cells_with(3..=16));
    let mut by_cell = [Digits::NONE; MAX_CELLS];
    let (mut irregular, mut suspects) = (Digits::NONE, CellSet::NONE);
    for (index, unit) in layout.units().iter().enumerate() {
        for digit in
            layout.digits().iter().filter(|&digit| !matches!(candidates.positions(index, digit).count_ones(), 0 | 2))
        {
            let cells = unit.set & candidates.places(digit) & crowded;
            let first = cells.first()?;
            if cells.len() == 1 {
                by_cell[first] |= Digits::of(digit);
            }
            irregular |= Digits::of(digit);
            suspects |= cells;
        }
    }
    if irregular.len() == 1 {
        suspects.iter().for_each(|cell| by_cell[cell] = irregular);
    }
    if candidates.empty().iter().any(|cell| (candidates.of(cell) - by_cell[cell]).len() != 2) {
        return None;
    }
    let extras: Vec<_> = suspects.iter().flat_map(|cell| candidates.among(CellSet::of(cell), by_cell[cell])).collect();
    let mut grave = candidates.clone();
    extras.iter().for_each(|&extra| grave.remove(extra));
    let even = |unit| grave.all_positions(unit).iter().all(|positions| matches!(positions.count_ones(), 0 | 2));
    (!extras.is_empty() && (0..layout.units().len()).all(even)).then_some(extras)
}
