//! A whole puzzle as one word: the fragment of a link to it, and the name of its saved game.
//!
//! The givens come first, with 0 for a blank. A variant adds its name, a jigsaw each cell's region, and
//! a killer each cell's joins (1 to the left, plus 2 upwards) and then each cage's sum as two digits.

use std::sync::Arc;

use super::line;
use crate::sudoku::board::{Grid, Kind, Layout, Variant};

pub fn fragment(grid: &Grid) -> String {
    let (layout, size) = (grid.layout(), grid.size());
    let each_cell = |value: &dyn Fn(usize) -> usize| {
        (0..layout.cell_count()).map(|cell| char::from(b'0' + value(cell) as u8)).collect()
    };
    let variant = layout.kind().variant();
    let mut parts: Vec<String> = vec![grid.line(b'0').map(char::from).collect()];
    if variant != Variant::Classic {
        parts.push(variant.name().into());
    }
    if let Some(regions) = layout.regions() {
        parts.push(each_cell(&|cell| regions[cell]));
    }
    if !layout.cages().is_empty() {
        let joined =
            |a, b| usize::from(layout.cages().iter().any(|cage| cage.cells.contains(a) && cage.cells.contains(b)));
        let joins = |cell: usize| {
            (if !cell.is_multiple_of(size) { joined(cell, cell - 1) } else { 0 })
                + if cell >= size { 2 * joined(cell, cell - size) } else { 0 }
        };
        parts.extend([each_cell(&joins), layout.cages().iter().map(|cage| format!("{:02}", cage.sum)).collect()]);
    }
    parts.join("-")
}

/// The puzzle of any fragment, or `None` if it is damaged.
pub fn open(fragment: &str) -> Option<Grid> {
    let grid = read(fragment).map_or_else(|| fragment.parse().ok(), Result::ok)?;
    (self::fragment(&grid) == fragment).then_some(grid)
}

/// `None` unless the word is a variant's fragment. A classic one is a line like any other.
pub fn read(word: &str) -> Option<Result<Grid, String>> {
    let mut parts = word.split('-');
    let (givens, name) = (parts.next()?, parts.next()?);
    let variant = Variant::ALL.into_iter().find(|variant| variant.name() == name)?;
    let (size, cells) = line::cells(givens).ok().filter(|_| !givens.contains('.'))?;
    let kind = Kind::new(size, variant)?;
    let mut numbers = || {
        parts.next().unwrap_or_default().bytes().map(|byte| usize::from(byte.wrapping_sub(b'0'))).collect::<Vec<_>>()
    };
    let layout = match variant {
        Variant::Jigsaw => Layout::checked_jigsaw(kind, &numbers()),
        Variant::Killer => killer(kind, &numbers(), &numbers()),
        _ if numbers().is_empty() => Ok(Layout::shared(kind)),
        _ => return None,
    };
    Some(layout.map(|layout| Grid::new(layout, cells)))
}

fn killer(kind: Kind, joins: &[usize], sums: &[usize]) -> Result<Arc<Layout>, String> {
    // Each cell is labelled with the first cell of its cage.
    let mut labels: Vec<usize> = (0..kind.cell_count()).collect();
    for (cell, join) in joins.iter().enumerate().take(labels.len()) {
        for other in [(1, 1), (2, kind.size())]
            .into_iter()
            .filter(|(bit, _)| join & bit != 0)
            .filter_map(|(_, back)| cell.checked_sub(back))
        {
            let (kept, merged) = (labels[cell].min(labels[other]), labels[cell].max(labels[other]));
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
    }
    let members = |first| (0..labels.len()).filter(|&cell| labels[cell] == first).collect::<Vec<_>>();
    let cages: Vec<Vec<usize>> = (0..labels.len()).map(members).filter(|cells| !cells.is_empty()).collect();
    Layout::checked_killer(
        kind,
        sums.chunks_exact(2).zip(&cages).map(|(sum, cells)| (10 * sum[0] + sum[1], &cells[..])),
    )
}
