//! A digit with one place in a box, where rows and columns alone do not show that.

use super::Argument;
use crate::sudoku::board::{Candidate, CellSet, Digits, UnitKind};
use crate::sudoku::explain::Names;
use crate::sudoku::grade::{Candidates, Evidence, Reason, Step, Technique};
use crate::sudoku::{Message, message};

/// The first hidden single in a box that does not need `technique`, or else the first that does.
pub fn easiest(
    candidates: &Candidates,
    technique: Technique,
    needs_it: fn(&Candidates, usize, Candidate) -> bool,
) -> Option<Step> {
    let (layout, mut harder) = (candidates.layout(), None);
    for unit in layout.units_of_kind(UnitKind::Box) {
        for (digit, positions) in (1..).zip(&candidates.all_positions(unit)[..layout.size()]) {
            if !positions.is_power_of_two() {
                continue;
            }
            let placed = Candidate::new(layout.unit(unit).cell(positions.trailing_zeros() as usize), digit);
            if !needs_it(candidates, unit, placed) {
                return Some(Step::placing(Technique::HiddenSingle, placed, Reason::HiddenSingle { unit }));
            }
            harder = harder.or(Some((unit, placed)));
        }
    }
    let (unit, placed) = harder?;
    let area = layout.unit(unit).set;
    let evidence = Evidence { area, ..Evidence::about(unit, CellSet::of(placed.cell)) };
    Some(Step::placing(technique, placed, evidence.relying_on(area, Digits::of(placed.digit)).into()))
}

/// The box's other empty cells that the digit is not shut out of by a unit, among those units that `counts`.
pub fn left_by_lines(
    candidates: &Candidates,
    unit: usize,
    placed: Candidate,
    counts: &dyn Fn(usize) -> bool,
) -> CellSet {
    let layout = candidates.layout();
    let has_digit = |line: usize| layout.unit(line).cells().any(|cell| candidates.values()[cell] == placed.digit);
    let others = (layout.unit(unit).set & candidates.empty()) - CellSet::of(placed.cell);
    others.iter().filter(|&cell| !layout.units_of(cell).skip(1).any(|line| counts(line) && has_digit(line))).collect()
}

/// `because` is what the constraint adds. `advice` is the id of a message.
pub fn argue(names: Names, unit: usize, placed: Candidate, because: Message, advice: &'static str) -> Argument {
    let (unit, digit) = (names.unit(unit), names.digit(placed.digit));
    Argument {
        look: message!("look-at-unit", unit = unit.clone()),
        why: vec![because, message!("why-direct", digit, unit = unit.clone())],
        advice: message!(advice, unit, digit),
    }
}
