//! The reasons for killer's steps.

use super::implied::sums;
use super::steps::Remainder;
use super::sums::fit;
use crate::sudoku::Join::{And, Or, Sum};
use crate::sudoku::board::{Digits, Marking};
use crate::sudoku::constraint::Argument;
use crate::sudoku::explain::Names;
use crate::sudoku::grade::{Candidates, Step, Technique};
use crate::sudoku::{Message, message};

/// With more ways than this to make a sum, they are not listed.
const MOST_LISTED: usize = 4;

pub fn cage(names: Names, candidates: &Candidates, step: &Step, marking: &Marking) -> Argument {
    let (rest, cage) = (Remainder::of(candidates, marking.cells, marking.value), name(names, marking));
    let (subject, needs) = (step.subject(), |ways| needs(names, marking, &rest, ways));
    let digit = names.digit(subject.digit);
    let (why, advice) = match step.technique {
        Technique::CageRemainder => (
            vec![message!("why-cage-last-cell", cage = cage.clone(), sum = rest.sum)],
            message!("advice-cage-last-cell"),
        ),
        Technique::CageSum => (vec![needs(rest.combinations(candidates).collect())], message!("advice-cage-sum")),
        Technique::CageCombinations => (
            vec![needs(fitting_ways(candidates, &rest)), message!("why-cage-combinations")],
            message!("advice-cage-ways"),
        ),
        _ => {
            let cells = names.cells(rest.empty & candidates.places(subject.digit), Or);
            let why = vec![needs(fitting_ways(candidates, &rest)), message!("why-cage-digit", digit, cells)];
            (why, message!("advice-cage-digit", digit))
        }
    };
    Argument { look: message!("look-at-cage", cage = cage.clone()), why, advice: advice.with("cage", cage) }
}

pub fn implied_sum(names: Names, candidates: &Candidates, index: usize) -> Argument {
    let (implied, size) = (&sums(candidates.layout()).implied[index], candidates.layout().size());
    let (total, sum) = (implied.units.len() * size * (size + 1) / 2, implied.sum);
    let (id, advice, caged) = match implied.inside {
        true => ("why-innies", "advice-innies", total.saturating_sub(sum)),
        false => ("why-outies", "advice-outies", total + sum),
    };
    let units = names.units(&Vec::from_iter(implied.units.clone()));
    let mut why = vec![
        message!("why-total", units = units.clone(), total),
        message!(id, caged, sum, cells = names.cells(implied.cells, And)),
    ];
    let rest = Remainder::of(candidates, implied.cells, sum);
    if !rest.placed.is_empty() {
        why.push(message!("why-less-filled", sum = rest.sum, cells = names.cells(rest.empty, And)));
    }
    Argument { look: message!("look-at-total", units = units.clone()), why, advice: message!(advice, units, total) }
}

fn name(names: Names, cage: &Marking) -> Message {
    message!("cage-at-cell", sum = cage.value, cell = names.cell(cage.cell(0)))
}

fn fitting_ways(candidates: &Candidates, rest: &Remainder) -> Vec<Digits> {
    rest.combinations(candidates).filter(|&digits| fit(&rest.candidates(candidates), digits).is_some()).collect()
}

/// What a cage's empty cells must add up to, and the ways in which they can.
fn needs(names: Names, cage: &Marking, rest: &Remainder, ways: Vec<Digits>) -> Message {
    let (cage, sum, count, cells) = (name(names, cage), rest.sum, rest.empty.len(), names.cells(rest.empty, And));
    let listed = (ways.len() <= MOST_LISTED).then(|| Or.of(ways.iter().map(|&digits| names.digits(digits, Sum))));
    match (rest.placed.is_empty(), listed) {
        (true, None) => message!("why-cage-sum", count, cage, sum),
        (true, Some(ways)) => message!("why-cage-sum-ways", count, cage, sum, ways),
        (false, None) => message!("why-cage-rest", cage, cells, sum),
        (false, Some(ways)) => message!("why-cage-rest-ways", cage, cells, sum, ways),
    }
}
