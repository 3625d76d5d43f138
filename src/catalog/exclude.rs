//! The puzzles that a request must never give.

use std::collections::HashSet;

use anyhow::Result;

use super::import::settle;
use super::{Request, Sources};
use crate::sudoku::board::{Grid, Layout};

/// Their fingerprints. They need only be readable, since one that is no puzzle can never come up.
pub fn excluded(request: &Request, note: &dyn Fn(&str)) -> Result<HashSet<u128>> {
    let (mut fingerprints, mut problems) = (HashSet::new(), Vec::new());
    let layouts: Vec<_> = request.kinds.iter().filter_map(|&kind| Layout::standard(kind)).collect();
    for batch in Sources::new(&request.exclude, request.line_variant())? {
        for sourced in batch? {
            let Ok(grid) = sourced.record.grid.as_ref().inspect_err(|cause| problems.push(sourced.report(cause)))
            else {
                continue;
            };
            // A line does not say its variant, so its digits are kept out of each one asked for.
            let alike = layouts
                .iter()
                .filter(|layout| layout.size() == grid.size())
                .map(|layout| Grid::new(layout.clone(), grid.cells()));
            fingerprints.extend(alike.chain([grid.clone()]).map(|grid| grid.fingerprint()));
        }
    }
    settle(&problems, request, note)?;
    Ok(fingerprints)
}
