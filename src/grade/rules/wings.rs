//! XY-Wing and XYZ-Wing.

use crate::board::CellSet;
use crate::grade::{Notes, Reason, Step, Technique};

/// A pivot with `pivot_size` candidates sees two bivalue pincers, and one of the three holds their shared digit.
pub fn find(notes: &Notes, pivot_size: usize) -> Option<Step> {
    let (layout, bivalue) = (notes.layout(), notes.cells_with(2..=2));
    let technique = if pivot_size == 2 { Technique::XyWing } else { Technique::XyzWing };
    notes.cells_with(pivot_size..=pivot_size).iter().find_map(|pivot| {
        let held = notes.candidates(pivot);
        let pincers = (layout.peers(pivot) & bivalue).iter().filter(|&cell| (notes.candidates(cell) | held).len() == 3);
        pincers.clone().find_map(|first| {
            pincers.clone().filter(|&second| second > first).find_map(|second| {
                let (a, b) = (notes.candidates(first), notes.candidates(second));
                let digit = (a & b).only().filter(|_| (a | b | held).len() == 3)?;
                if held.contains(digit) != (pivot_size == 3) {
                    return None;
                }
                let holders = CellSet::from_iter([pivot, first, second]) & notes.places(digit);
                let removed = notes.among(layout.common_peers(holders) & notes.places(digit), a & b);
                Step::removing(technique, removed, Reason::Wing { pivot, pincers: [first, second], digit })
            })
        })
    })
}
