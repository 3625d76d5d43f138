//! Each kind's table of levels.

use std::ops::RangeInclusive;

use super::{Level, Rating};
use crate::sudoku::board::{Kind, Variant};

/// The lowest rating of a hard puzzle, in tenths.
const HARD: u8 = 25;

/// What one level means for one kind of puzzle.
#[derive(Clone, Debug)]
pub struct LevelRange {
    pub level: Level,
    /// The lowest rating that is in the level whatever the clues.
    pub floor: Rating,
    /// The highest rating that is generated for it.
    pub ceiling: Rating,
    /// The clue counts that are generated for it; `None` is as few as it goes.
    pub clues: Option<RangeInclusive<usize>>,
    /// On small grids nearly all ratings tie, so few clues also put a puzzle in this level.
    pub by_clues: bool,
    /// Whether singles alone finish the puzzles generated for it.
    pub singles_only: bool,
}

/// The levels that a kind offers, easiest first.
pub fn level_ranges(kind: Kind) -> impl DoubleEndedIterator<Item = LevelRange> + Clone {
    let [easy, medium] =
        kind.constraint().map_or_else(|| usual_clues(kind), |constraint| constraint.clues(kind.size()));
    let own_rules = kind.constraint().map_or(&[][..], |constraint| constraint.rules());
    let has_easy_pruning = own_rules.iter().any(|rule| !rule.is_single && rule.least < HARD);
    let offered = match kind.size() {
        4 => 2,
        6 => 3,
        _ => kind.constraint().map_or(Level::ALL.len(), |constraint| constraint.levels()),
    };
    // So few 6x6 grids need more than singles that their top level takes in the wings too.
    let hard = if kind.size() == 6 { 49 } else { 39 };
    let edges = [(0, 14, Some(easy)), (15, HARD - 1, Some(medium)), (HARD, hard, None), (40, 49, None), (50, 75, None)];
    Level::ALL.into_iter().zip(edges).take(offered).map(move |(level, (floor, ceiling, clues))| LevelRange {
        level,
        floor: Rating(floor),
        ceiling: Rating(ceiling),
        clues,
        by_clues: level == Level::Medium && kind.size() <= 6,
        singles_only: level <= Level::Medium && !has_easy_pruning,
    })
}

/// The numbers of givens that easy and medium puzzles are made with, where units are the only rule.
fn usual_clues(kind: Kind) -> [RangeInclusive<usize>; 2] {
    match (kind.variant(), kind.size()) {
        (_, 4) => [8..=10, 4..=7],
        (_, 6) => [20..=24, 12..=16],
        (_, 8) => [30..=34, 21..=26],
        (Variant::X | Variant::Windoku, 9) => [36..=40, 25..=30],
        (_, 9) => [36..=40, 28..=33],
        (_, 12) => [74..=82, 56..=64],
        _ => [142..=154, 112..=124],
    }
}

/// The level of a puzzle; one beyond the ladder has no rating.
pub fn level_of(kind: Kind, rating: Option<Rating>, clues: usize) -> Level {
    let has_few_clues =
        |range: &LevelRange| range.by_clues && range.clues.as_ref().is_some_and(|range| clues <= *range.end());
    level_ranges(kind)
        .rfind(|range| range.floor <= rating.unwrap_or(Rating::MAX) || has_few_clues(range))
        .map_or(Level::Easy, |range| range.level)
}
