//! Each kind's table of levels.

use std::ops::RangeInclusive;

use super::{Level, Rating};
use crate::board::Kind;

/// What one level means for one kind of puzzle.
#[derive(Clone, Debug)]
pub struct Band {
    pub level: Level,
    /// The lowest rating in the level.
    pub floor: Rating,
    /// The highest rating that is generated for it.
    pub ceiling: Rating,
    /// The clue counts that are generated for it; `None` is as few as possible.
    pub clues: Option<RangeInclusive<usize>>,
    /// Whether singles alone finish the puzzles generated for it.
    pub singles_only: bool,
}

const fn band(level: Level, floor: u8, ceiling: u8, clues: Option<RangeInclusive<usize>>) -> Band {
    let singles_only = matches!(level, Level::Easy | Level::Medium);
    Band { level, floor: Rating(floor), ceiling: Rating(ceiling), clues, singles_only }
}

static CLASSIC: [Band; 5] = [
    band(Level::Easy, 0, 14, Some(36..=40)),
    band(Level::Medium, 15, 24, Some(28..=33)),
    band(Level::Hard, 25, 39, None),
    band(Level::Expert, 40, 49, None),
    band(Level::Diabolical, 50, 75, None),
];

/// The levels that a kind offers, easiest first.
pub fn bands(_kind: Kind) -> &'static [Band] {
    &CLASSIC
}

/// The level of a puzzle; one beyond the ladder has no rating.
pub fn level_of(kind: Kind, rating: Option<Rating>, _clues: usize) -> Level {
    let rating = rating.unwrap_or(Rating::MAX);
    bands(kind).iter().rfind(|band| band.floor <= rating).map_or(Level::Easy, |band| band.level)
}
