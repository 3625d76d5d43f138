//! Layouts with their constraints.

use std::sync::{Arc, OnceLock};

use super::Written;
use crate::sudoku::board::{CellSet, Kind, Layout, MAX_CELLS, MAX_SIZE, Marking, Variant};

impl Layout {
    /// The one layout of a kind, or `None` if each of its puzzles has its own.
    pub fn standard(kind: Kind) -> Option<Arc<Self>> {
        type BySize = [OnceLock<Arc<Layout>>; MAX_SIZE + 1];
        static BUILT: [BySize; Variant::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
        let built = &BUILT[kind.variant() as usize][kind.size()];
        let has_own = kind.variant() == Variant::Jigsaw || kind.variant().is_marked();
        (!has_own).then(|| built.get_or_init(|| Self::marked(kind, Vec::new())).clone())
    }

    /// The markings are put in order, so that one puzzle has one description.
    pub fn marked(kind: Kind, mut markings: Vec<Marking>) -> Arc<Self> {
        let Some(constraint) = kind.constraint() else { return Self::plain(kind) };
        markings.sort_by_cached_key(|marking| marking.cell(0) * MAX_CELLS + marking.path().nth(1).unwrap_or(0));
        let (apart, bars) = (constraint.apart(kind, &markings), constraint.bars(kind, &markings));
        Arc::new(Self::plain(kind).constrained(markings, apart, bars))
    }

    /// As [`Self::marked`], for what a file or a link says. An error counts the markings from 1, as they were given.
    pub fn checked(kind: Kind, written: &[Written]) -> Result<Arc<Self>, String> {
        let variant = kind.variant().name();
        let marked = kind.constraint().and_then(|constraint| Some((constraint, constraint.profile().marking?)));
        let Some((constraint, noun)) = marked else {
            let layout = Self::standard(kind).filter(|_| written.is_empty());
            return layout.ok_or_else(|| format!("the variant {variant} has no markings"));
        };
        if written.is_empty() {
            return Err(format!("the variant {variant} needs at least one {noun}, and this has none"));
        }
        let mut markings: Vec<Marking> = Vec::new();
        for (number, Written { cells, value }) in (1..).zip(written) {
            if let Some(cell) = cells.iter().find(|&&cell| cell >= kind.cell_count()) {
                return Err(format!("{noun} {number} has cell {cell}, which is outside the grid; cells count from 0"));
            }
            let set: CellSet = cells.iter().copied().collect();
            if set.len() < cells.len() {
                return Err(format!("{noun} {number} has the same cell twice"));
            }
            if !(1..=kind.size()).contains(&cells.len()) {
                return Err(format!(
                    "{noun} {number} has {} cells, and the grid has {} digits",
                    cells.len(),
                    kind.size()
                ));
            }
            if let Some(earlier) = markings.iter().position(|earlier| earlier.cells == set) {
                return Err(format!("{noun} {number} is in the same place as {noun} {}", earlier + 1));
            }
            markings.push(match constraint.profile().is_directed {
                true => Marking::new(cells.iter().copied(), *value),
                false => Marking::new(set.iter(), *value),
            });
        }
        constraint.check(kind, &markings)?;
        Ok(Self::marked(kind, markings))
    }
}
