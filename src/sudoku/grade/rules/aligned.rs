//! Aligned pair and triplet exclusion: some ways to fill a few cells would empty a cell that sees them all.

use arrayvec::ArrayVec;

use crate::sudoku::board::{Candidate, Cell, CellSet, Digits};
use crate::sudoku::grade::{Candidates, Reason, Step, Technique};

/// `count` is the number of base cells: 2 or 3.
pub fn find(candidates: &Candidates, count: usize) -> Option<Step> {
    let (layout, small) = (candidates.layout(), candidates.cells_with(2..=count));
    let near = |cell: Cell| layout.peers(cell) & small;
    let bases: Vec<(Cell, CellSet)> =
        candidates.empty().iter().map(|cell| (cell, near(cell))).filter(|(_, near)| near.len() >= 2).collect();
    let mut pairs = (0..bases.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.find_map(|(first, second)| {
        let ((a, near_a), (b, near_b)) = (bases[first], bases[second]);
        let excluders = Some(near_a & near_b).filter(|cells| !cells.is_empty() && cells.len() >= 2)?;
        if count == 2 {
            return exclude(candidates, &[a, b], excluders);
        }
        let thirds = near_a.iter().chain((near_b - near_a).iter()).filter(|&third| third != a && third != b);
        let mut triplets = thirds.map(|third| (third, excluders & layout.peers(third)));
        triplets.find_map(|(third, excluders)| {
            (excluders.len() >= 2).then(|| exclude(candidates, &[a, b, third], excluders))?
        })
    })
}

fn exclude(candidates: &Candidates, base: &[Cell], excluders: CellSet) -> Option<Step> {
    let offered = base.iter().fold(Digits::NONE, |digits, &cell| digits | candidates.of(cell));
    let at_risk = || excluders.iter().filter(|&cell| (candidates.of(cell) - offered).is_empty());
    let mut limits: ArrayVec<Digits, 64> = ArrayVec::new();
    at_risk().for_each(|cell| limits.push(candidates.of(cell)));
    if limits.is_empty() {
        return None;
    }
    let survivors = survivors(candidates, base, &limits);
    if base.iter().zip(survivors).all(|(&cell, kept)| candidates.of(cell) == kept) {
        return None;
    }
    let lost = |(&cell, kept): (&Cell, Digits)| {
        (candidates.of(cell) - kept).iter().map(move |digit| Candidate::new(cell, digit))
    };
    let removed: Vec<_> = base.iter().zip(survivors).flat_map(lost).collect();
    let technique = if base.len() == 2 { Technique::AlignedPair } else { Technique::AlignedTriplet };
    Step::removing(
        technique,
        removed,
        Reason::Aligned { base: base.iter().copied().collect(), excluders: at_risk().collect() },
    )
}

/// Each base cell's digits that are part of an assignment which empties no excluder.
fn survivors(candidates: &Candidates, base: &[Cell], limits: &[Digits]) -> [Digits; 3] {
    let barred = |from: Cell, to: Cell, digit: Digits| {
        if candidates.layout().peers(from).contains(to) { digit } else { Digits::NONE }
    };
    let mut kept = [Digits::NONE; 3];
    for first in candidates.of(base[0]).iter().map(Digits::of) {
        for second in (candidates.of(base[1]) - barred(base[0], base[1], first)).iter().map(Digits::of) {
            let left = || limits.iter().map(|&limit| limit - first - second);
            if left().any(Digits::is_empty) {
                continue;
            }
            let thirds = base.get(2).map_or(Digits::all(1), |&cell| {
                let open = candidates.of(cell) - barred(base[0], cell, first) - barred(base[1], cell, second);
                left().filter(|left| left.only().is_some()).fold(open, |open, last| open - last)
            });
            if !thirds.is_empty() {
                kept = [kept[0] | first, kept[1] | second, kept[2] | thirds];
            }
        }
    }
    kept
}
