//! The puzzles that a selection must never give.

use std::collections::HashSet;

use super::run::Run;
use super::{Remarks, Selection, Sources};
use crate::formats::InputFormat;
use crate::job::{Error, Event, Listener, Result, setting};
use crate::sudoku::board::{Grid, Layout, Variant};
use crate::sudoku::line;

/// They need only be readable, since one that is no puzzle can never come up.
pub fn fingerprints(selection: &Selection, runs: &[Run], on: Listener) -> Result<HashSet<u128>> {
    let (mut fingerprints, mut mistakes, mut without_any) = (HashSet::new(), Remarks::default(), Vec::new());
    let is_asked = |&variant: &Variant| runs.iter().flat_map(|run| &run.kinds).any(|kind| kind.variant() == variant);
    let variants: Vec<_> = Variant::ALL.into_iter().filter(is_asked).collect();
    for path in &selection.exclude {
        let mut sources = Sources::new(std::slice::from_ref(path), InputFormat::Auto, Variant::Classic)?;
        sources.add_book_lists(selection.own_list.as_deref());
        let mut has_puzzle = false;
        for batch in sources.by_ref() {
            for sourced in batch? {
                match &sourced.record.grid {
                    Ok(grid) => {
                        has_puzzle |= grid.cells().contains(&0);
                        add(grid, &variants, &mut fingerprints);
                    }
                    Err(cause) => mistakes.add(&sourced, cause),
                }
            }
        }
        match sources.note_on_empty() {
            _ if !has_puzzle => without_any.push(path.clone()),
            Some(note) => on(Event::Note(&note)),
            None => {}
        }
    }
    mistakes.settle(selection.skip_invalid, on)?;
    if !without_any.is_empty() {
        let cause = format!("there are no puzzles in {}, so it would exclude nothing", Sources::names(&without_any));
        return Err(Error::input(cause).blame(setting("exclude")).advise("check the name, or leave it out"));
    }
    Ok(fingerprints)
}

/// A line does not say its variant, so its digits are kept out of each one asked for.
fn add(grid: &Grid, variants: &[Variant], fingerprints: &mut HashSet<u128>) {
    fingerprints.insert(grid.fingerprint());
    for layout in variants.iter().filter_map(|&variant| Layout::standard(line::kind(grid.cells().len(), variant).ok()?))
    {
        fingerprints.insert(Grid::new(layout, grid.cells()).fingerprint());
    }
}
