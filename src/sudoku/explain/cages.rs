//! The reasons for killer's steps.

use super::Names;
use crate::sudoku::Join::{And, Or, Sum};
use crate::sudoku::board::sums::fit;
use crate::sudoku::board::{Digit, Digits};
use crate::sudoku::grade::{Candidates, Remainder, Technique};
use crate::sudoku::{Message, message};

/// With more ways than this to make a sum, they are not listed.
const MOST_LISTED: usize = 4;

pub fn cage(names: Names, candidates: &Candidates, technique: Technique, index: usize) -> Vec<Message> {
    let rest = remainder(candidates, index);
    match technique {
        Technique::CageRemainder => vec![message!("why-cage-last-cell", cage = names.cage(index), sum = rest.sum)],
        Technique::CageSum => vec![needs(names, index, &rest, rest.combinations(candidates).collect())],
        _ => vec![needs(names, index, &rest, fitting_ways(candidates, &rest)), message!("why-cage-combinations")],
    }
}

pub fn cage_digit(names: Names, candidates: &Candidates, index: usize, digit: Digit) -> Vec<Message> {
    let rest = remainder(candidates, index);
    let cells = names.cells(rest.empty & candidates.places(digit), Or);
    vec![
        needs(names, index, &rest, fitting_ways(candidates, &rest)),
        message!("why-cage-digit", digit = names.digit(digit), cells),
    ]
}

pub fn implied_sum(names: Names, candidates: &Candidates, index: usize) -> Vec<Message> {
    let (implied, size) = (&candidates.layout().implied_sums()[index], candidates.layout().size());
    let (total, sum) = (implied.units.len() * size * (size + 1) / 2, implied.sum);
    let (id, caged) =
        if implied.inside { ("why-innies", total.saturating_sub(sum)) } else { ("why-outies", total + sum) };
    let mut sentences = vec![
        message!("why-total", units = names.implied_units(index), total),
        message!(id, caged, sum, cells = names.cells(implied.cells, And)),
    ];
    let rest = Remainder::of(candidates, implied.cells, sum);
    if !rest.placed.is_empty() {
        sentences.push(message!("why-less-filled", sum = rest.sum, cells = names.cells(rest.empty, And)));
    }
    sentences
}

fn remainder(candidates: &Candidates, index: usize) -> Remainder {
    let cage = &candidates.layout().cages()[index];
    Remainder::of(candidates, cage.cells, cage.sum)
}

fn fitting_ways(candidates: &Candidates, rest: &Remainder) -> Vec<Digits> {
    rest.combinations(candidates).filter(|&digits| fit(&rest.candidates(candidates), digits).is_some()).collect()
}

/// What a cage's empty cells must add up to, and the ways in which they can.
fn needs(names: Names, index: usize, rest: &Remainder, ways: Vec<Digits>) -> Message {
    let (cage, sum, count, cells) = (names.cage(index), rest.sum, rest.empty.len(), names.cells(rest.empty, And));
    let listed = (ways.len() <= MOST_LISTED).then(|| Or.of(ways.iter().map(|&digits| names.digits(digits, Sum))));
    match (rest.placed.is_empty(), listed) {
        (true, None) => message!("why-cage-sum", count, cage, sum),
        (true, Some(ways)) => message!("why-cage-sum-ways", count, cage, sum, ways),
        (false, None) => message!("why-cage-rest", cage, cells, sum),
        (false, Some(ways)) => message!("why-cage-rest-ways", cage, cells, sum, ways),
    }
}
