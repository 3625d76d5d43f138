//! A digit with one place left, or a cell with one digit left.

use crate::sudoku::board::{Candidate, Digit, UnitKind};
use crate::sudoku::grade::{Candidates, Reason, Step, Technique};

pub fn last_cell(candidates: &Candidates) -> Option<Step> {
    let layout = candidates.layout();
    let unit = (0..layout.units().len()).find(|&unit| candidates.empty_positions(unit).is_power_of_two())?;
    let cell = layout.unit(unit).cells_at(candidates.empty_positions(unit)).next()?;
    let candidate = Candidate::new(cell, candidates.of(cell).first()?);
    Some(Step::placing(Technique::LastCell, candidate, Reason::LastCell { unit }))
}

pub fn hidden(candidates: &Candidates) -> Option<Step> {
    candidates.layout().units().iter().enumerate().find_map(|(index, unit)| {
        let positions = candidates.all_positions(index);
        // Without an early exit this test compiles to a few vector instructions.
        if !positions.iter().fold(false, |found, mask| found | (mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1))) {
            return None;
        }
        let digit = positions.iter().position(|mask| mask.is_power_of_two())?;
        let candidate = Candidate::new(unit.cells_at(positions[digit]).next()?, digit as Digit + 1);
        let step = Step::placing(Technique::HiddenSingle, candidate, Reason::HiddenSingle { unit: index });
        Some(if unit.kind == UnitKind::Box { step } else { step.rated(15) })
    })
}

pub fn naked(candidates: &Candidates) -> Option<Step> {
    let single = |cell| Some(Candidate::new(cell, candidates.of(cell).only()?));
    Some(Step::placing(Technique::NakedSingle, candidates.empty().iter().find_map(single)?, Reason::NakedSingle))
}
