//! Aligned pair and triplet exclusion: some ways to fill a few cells would empty a cell that sees them all.

use arrayvec::ArrayVec;

use crate::board::{Candidate, Cell, CellSet, Digits};
use crate::grade::{Notes, Reason, Step, Technique};

/// `count` is the number of base cells: 2 or 3.
pub fn find(notes: &Notes, count: usize) -> Option<Step> {
    let (layout, small) = (notes.layout(), notes.cells_with(2..=count));
    let near = |cell: Cell| layout.peers(cell) & small;
    let bases: Vec<(Cell, CellSet)> =
        notes.empty().iter().map(|cell| (cell, near(cell))).filter(|(_, near)| near.len() >= 2).collect();
    let mut pairs = (0..bases.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    pairs.find_map(|(first, second)| {
        let ((a, near_a), (b, near_b)) = (bases[first], bases[second]);
        let excluders = Some(near_a & near_b).filter(|cells| !cells.is_empty() && cells.len() >= 2)?;
        if count == 2 {
            return exclude(notes, &[a, b], excluders);
        }
        let thirds = near_a.iter().chain((near_b - near_a).iter()).filter(|&third| third != a && third != b);
        let mut triplets = thirds.map(|third| (third, excluders & layout.peers(third)));
        triplets
            .find_map(|(third, excluders)| (excluders.len() >= 2).then(|| exclude(notes, &[a, b, third], excluders))?)
    })
}

fn exclude(notes: &Notes, base: &[Cell], excluders: CellSet) -> Option<Step> {
    let offered = base.iter().fold(Digits::NONE, |digits, &cell| digits | notes.candidates(cell));
    let at_risk = || excluders.iter().filter(|&cell| (notes.candidates(cell) - offered).is_empty());
    let limits: ArrayVec<Digits, 64> = at_risk().map(|cell| notes.candidates(cell)).collect();
    if limits.is_empty() {
        return None;
    }
    let mut survivors = [Digits::NONE; 3];
    assign(notes, base, &limits, &mut ArrayVec::new(), &mut survivors);
    let lost = |(&cell, kept): (&Cell, Digits)| {
        (notes.candidates(cell) - kept).iter().map(move |digit| Candidate::new(cell, digit))
    };
    let removed: Vec<_> = base.iter().zip(survivors).flat_map(lost).collect();
    if removed.is_empty() {
        return None;
    }
    let technique = if base.len() == 2 { Technique::AlignedPair } else { Technique::AlignedTriplet };
    Step::removing(
        technique,
        removed,
        Reason::Aligned { base: base.iter().copied().collect(), excluders: at_risk().collect() },
    )
}

/// Gathers each base cell's digits that are part of an assignment which empties no excluder.
fn assign(
    notes: &Notes,
    base: &[Cell],
    limits: &[Digits],
    chosen: &mut ArrayVec<Digits, 3>,
    survivors: &mut [Digits; 3],
) {
    let used = chosen.iter().fold(Digits::NONE, |used, &digit| used | digit);
    if chosen.len() >= 2 && limits.iter().any(|&limit| (limit - used).is_empty()) {
        return;
    }
    let Some(&cell) = base.get(chosen.len()) else {
        return survivors.iter_mut().zip(chosen).for_each(|(kept, digit)| *kept |= *digit);
    };
    let seen = base.iter().zip(&*chosen).filter(|&(&other, _)| notes.layout().peers(cell).contains(other));
    for digit in seen.fold(notes.candidates(cell), |digits, (_, &taken)| digits - taken).iter() {
        chosen.push(Digits::of(digit));
        assign(notes, base, limits, chosen, survivors);
        chosen.pop();
    }
}
