//! WXYZ-Wing and larger: cells of a unit with one digit too many, and a bivalue cell that takes one away.

use std::cmp::Reverse;

use super::Best;
use super::sets::unit_candidates;
use super::subsets::{covering, with_two_to};
use crate::sudoku::board::{Cell, CellSet, Digit, Digits, MAX_SIZE};
use crate::sudoku::grade::{Candidates, Reason, Set, Step, Technique};

const WINGS: [Technique; 4] =
    [Technique::WxyzWing, Technique::VwxyzWing, Technique::UvwxyzWing, Technique::TuvwxyzWing];

/// The rating; the most eliminations; the scale's code, compared as text; the first found.
type Rank = (usize, Reverse<usize>, Reverse<String>, Vec<Cell>);

/// `width` is the number of digits, from 4 to 7.
pub fn find(candidates: &Candidates, width: usize) -> Option<Step> {
    let (bivalue, mut best) = (candidates.cells_with(2..=2), Best::new());
    for (index, unit) in candidates.layout().units().iter().enumerate() {
        let masks = unit_candidates(candidates, index);
        covering(&masks, with_two_to(width, &masks), (width - 1, width), 0, |positions, digits| {
            let set = Set { unit: index, cells: unit.cells_at(positions).collect(), digits: Digits(digits) };
            let lacking = (candidates.layout().digits() - set.digits).iter();
            let wings = lacking.fold(bivalue - set.cells, |cells, digit| cells - candidates.places(digit));
            if !wings.is_empty() {
                try_wings(candidates, set, wings, &mut best);
            }
            None::<()>
        });
    }
    best.into_step()
}

fn try_wings(candidates: &Candidates, set: Set, wings: CellSet, best: &mut Best<Rank>) {
    let layout = candidates.layout();
    // For each digit, its other places that see all of its places in the set.
    let mut seeing = [CellSet::NONE; MAX_SIZE + 1];
    for digit in set.digits.iter() {
        seeing[usize::from(digit)] =
            layout.common_peers(set.cells & candidates.places(digit)) & candidates.places(digit);
    }
    for wing in wings.iter() {
        let held = candidates.of(wing);
        let linked: Digits = held.iter().filter(|&digit| seeing[usize::from(digit)].contains(wing)).collect();
        let forced = match linked.len() {
            0 => continue,
            1 => held - linked,
            _ => set.digits,
        };
        let targets = |digit: Digit| {
            seeing[usize::from(digit)] & if held.contains(digit) { layout.peers(wing) } else { CellSet::ALL }
        };
        let losing: Digits = forced.iter().filter(|&digit| !targets(digit).is_empty()).collect();
        if losing.is_empty() {
            continue;
        }
        let mut removed: Vec<_> =
            losing.iter().flat_map(|digit| candidates.among(targets(digit), Digits::of(digit))).collect();
        removed.sort_unstable();
        let counts = set.cells.iter().map(|cell| candidates.of(cell).len());
        let (most, total) = (counts.clone().max().unwrap_or(0), counts.sum::<usize>());
        let links = if losing.len() == 1 && (losing - held).is_empty() { 1 } else { linked.len() };
        let (technique, rating) = (WINGS[set.digits.len() - 4], rating(set.digits.len(), most));
        let order = set.cells.iter().chain([wing]).collect();
        best.offer((rating, Reverse(removed.len()), Reverse(format!("{links}{most}{total}")), order), || {
            Some(Step::removing(technique, removed, Reason::LargeWing { set, wing, linked })?.rated(rating))
        });
    }
}

fn rating(width: usize, most_in_a_cell: usize) -> usize {
    match (width, most_in_a_cell) {
        (4, 3) => 56,
        (4, _) => 55,
        (5, 5) => 62,
        (5, 3) => 64,
        (5, _) => 63,
        (6, _) => 66,
        _ => 75,
    }
}
