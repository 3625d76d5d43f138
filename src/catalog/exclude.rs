//! The puzzles that a selection must never give.

use std::collections::HashSet;

use super::run::Run;
use super::sources::settle;
use super::{Selection, Sources};
use crate::job::{Listener, Result};
use crate::sudoku::board::{Grid, Kind, Layout, Variant};

/// They need only be readable, since one that is no puzzle can never come up.
pub fn fingerprints(selection: &Selection, runs: &[Run], on: Listener) -> Result<HashSet<u128>> {
    let (mut fingerprints, mut mistakes) = (HashSet::new(), Vec::new());
    let is_asked = |&variant: &Variant| runs.iter().flat_map(|run| &run.kinds).any(|kind| kind.variant() == variant);
    let variants: Vec<_> = Variant::ALL.into_iter().filter(is_asked).collect();
    for batch in Sources::new(&selection.exclude, Variant::Classic)? {
        for sourced in batch? {
            let grid = match &sourced.record.grid {
                Ok(grid) => grid,
                Err(cause) => {
                    mistakes.push(sourced.report(cause));
                    continue;
                }
            };
            fingerprints.insert(grid.fingerprint());
            // A line does not say its variant, so its digits are kept out of each one asked for.
            for layout in variants.iter().filter_map(|&variant| Layout::standard(Kind::new(grid.size(), variant)?)) {
                fingerprints.insert(Grid::new(layout, grid.cells()).fingerprint());
            }
        }
    }
    settle(mistakes, selection.skip_invalid, on)?;
    Ok(fingerprints)
}
