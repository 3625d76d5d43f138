//! The options that choose puzzles.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;

use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::generate::Criteria;
use crate::sudoku::grade::Level;

pub const DEFAULT_COUNT: u64 = 50;

#[derive(Clone, Debug)]
pub struct Request {
    /// `None` is every puzzle of the input, or the default count.
    pub count: Option<u64>,
    /// `None` only when the puzzles come from files.
    pub seed: Option<String>,
    pub volumes: RangeInclusive<u64>,
    /// Easiest first. `None` is all that each kind offers, and an empty list is `any`.
    pub levels: Option<Vec<Level>>,
    pub criteria: Criteria,
    pub kinds: Vec<Kind>,
    pub input: Vec<PathBuf>,
    pub exclude: Vec<PathBuf>,
    pub skip_invalid: bool,
    /// The fingerprints of the puzzles in `exclude`.
    pub excluded: HashSet<u128>,
}

impl Request {
    pub fn count_per_volume(&self) -> u64 {
        self.count.unwrap_or(DEFAULT_COUNT)
    }

    /// The places in the endless deal that the volumes take, from 0.
    pub fn places(&self) -> Range<u64> {
        (self.volumes.start() - 1) * self.count_per_volume()..self.volumes.end() * self.count_per_volume()
    }

    /// How to read input that does not name its variant.
    pub fn line_variant(&self) -> Variant {
        self.kinds.first().map_or(Variant::Classic, |kind| kind.variant())
    }

    /// The levels to deal for a kind, where `None` is any.
    pub fn levels_for(&self, kind: Kind) -> Vec<Option<Level>> {
        match &self.levels {
            None if !self.criteria.is_narrowed() => {
                crate::sudoku::grade::level_ranges(kind).map(|range| Some(range.level)).collect()
            }
            Some(levels) if !levels.is_empty() => levels.iter().copied().map(Some).collect(),
            _ => vec![None],
        }
    }
}
