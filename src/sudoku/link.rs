//! A whole puzzle as one word: the fragment of a link to it, and the name of its saved game.
//!
//! The givens come first, with 0 for a blank. A variant adds its name, a jigsaw each cell's region, and a constraint
//! its markings as it packs them. Hyphens go between the parts.

use std::sync::Arc;

use super::line;
use crate::sudoku::board::{Grid, Kind, Layout, Variant};

/// Half of a 4x4.
const FEWEST_DIGITS: usize = 8;

pub fn fragment(grid: &Grid) -> String {
    let (layout, variant) = (grid.layout(), grid.layout().kind().variant());
    let mut parts: Vec<String> = vec![grid.line(b'0').map(char::from).collect()];
    if variant != Variant::Classic {
        parts.push(variant.name().into());
    }
    if let Some(regions) = layout.regions() {
        parts.push(regions.iter().map(|&region| char::from(b'0' + region as u8)).collect());
    }
    if let Some(constraint) = layout.constraint().filter(|_| variant.is_marked()) {
        parts.push(constraint.pack(layout));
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
    let (givens, rest) = word.split_once('-')?;
    let named = |variant: Variant| {
        let after = rest.strip_prefix(variant.name())?;
        Some((variant, if after.is_empty() { after } else { after.strip_prefix('-')? }))
    };
    let (variant, packed) = Variant::ALL.into_iter().find_map(named)?;
    let cells = line::cells(givens).ok().filter(|_| !givens.contains('.'));
    let Some((kind, cells)) = cells.and_then(|cells| Some((line::kind(cells.len(), variant).ok()?, cells))) else {
        // A name with so many digits on both sides is no chance.
        let has_digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS;
        return (has_digits(givens) && has_digits(packed)).then(|| Err(damaged(variant)));
    };
    let layout = match Layout::standard(kind) {
        Some(layout) => packed.is_empty().then_some(Ok(layout))?,
        None => unpacked(kind, packed),
    };
    Some(layout.map(|layout| Grid::new(layout, cells)))
}

fn unpacked(kind: Kind, packed: &str) -> Result<Arc<Layout>, String> {
    let digits = |run: &str| Vec::from_iter(run.bytes().map(|byte| usize::from(byte.wrapping_sub(b'0'))));
    let runs = Vec::from_iter(packed.split('-').map(digits));
    let Some(constraint) = kind.constraint() else { return Layout::checked_jigsaw(kind, &runs[0]) };
    let layout = Layout::checked(kind, &constraint.unpack(kind, &runs))?;
    // Something may follow a link in a text, but nothing of its own may be missing.
    let rest = packed.strip_prefix(&constraint.pack(&layout));
    match rest.filter(|rest| !rest.starts_with(|next: char| next.is_ascii_digit())) {
        Some(_) => Ok(layout),
        None => Err(damaged(kind.variant())),
    }
}

fn damaged(variant: Variant) -> String {
    format!("this {} link is damaged; it may be cut short", variant.name())
}
