//! How far a puzzle is from what is wanted.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::effort::Effort;
use super::path::{self, DEEPEST, Graded};
use super::target::Target;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::{Rating, Sweep};
use crate::sudoku::solve::Puzzle;

/// What each of its grids adds that does not need the variant's rule.
const WITHOUT_NEED_OF_RULE: usize = 30;
/// Further than any grade can be.
const WITH_OPENINGS: usize = 2_000;
/// Openings are counted in so many parts of the candidates.
const PARTS: usize = 200;

/// Each part counts only among puzzles that are equal in those before it. A puzzle keeps its grade more easily while
/// it gains clues than while it loses them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    surplus: usize,
    grade: usize,
    shortfall: usize,
}

impl Distance {
    pub const NONE: Self = Self { surplus: 0, grade: 0, shortfall: 0 };
}

pub struct Gauge<'a> {
    target: &'a Target<'a>,
    /// Many neighbours differ only in their singles, and need not be graded again.
    after_singles: HashMap<[u128; 9], Graded>,
}

impl<'a> Gauge<'a> {
    pub fn new(target: &'a Target) -> Self {
        Self { target, after_singles: HashMap::new() }
    }

    pub fn measure(&mut self, puzzle: &Puzzle, effort: &mut Effort) -> Distance {
        let (Target { recipe, clues: wanted, .. }, clues) = (self.target, puzzle.givens().clues());
        if clues > *wanted.end() {
            effort.tried.note_surplus(clues);
            return Distance { surplus: clues - wanted.end(), ..Distance::NONE };
        }
        effort.searched(0);
        effort.tried.met_givens |= wanted.contains(&clues);
        let by_rule = WITHOUT_NEED_OF_RULE * recipe.grids_without_need_of_rule(puzzle.givens()).count();
        let (by_grade, level) =
            recipe.ratings.as_ref().map_or((0, None), |ratings| self.by_grade(puzzle, ratings, effort));
        if let Some(level) = level.filter(|_| by_rule == 0 && wanted.contains(&clues)) {
            effort.tried.note_level(level);
        }
        Distance { surplus: 0, grade: by_rule + by_grade, shortfall: wanted.start().saturating_sub(clues) }
    }

    fn by_grade(&mut self, puzzle: &Puzzle, ratings: &RangeInclusive<Rating>, effort: &mut Effort) -> Graded {
        let recipe = self.target.recipe;
        let by_path = |effort: &mut Effort| path::distance(puzzle, recipe, ratings, effort);
        let singles_matter = *ratings.start() <= Rating(23) || recipe.criteria.minutes.is_some();
        if recipe.kind != Kind::CLASSIC || singles_matter {
            return by_path(effort);
        }
        let (mut sweep, is_deep) = (Sweep::of_givens(puzzle.givens()), *ratings.start() >= DEEPEST);
        if sweep.finishes(true) {
            return if is_deep { (WITH_OPENINGS + PARTS, None) } else { by_path(effort) };
        }
        *self.after_singles.entry(sweep.places()).or_insert_with(|| {
            match if is_deep { openings(sweep, puzzle, effort) } else { 0 } {
                0 => by_path(effort),
                parts => (WITH_OPENINGS + parts, None),
            }
        })
    }
}

/// The parts of the candidates that singles refute, where those are fewest. A puzzle with none is among the hardest.
fn openings(mut sweep: Sweep, puzzle: &Puzzle, effort: &mut Effort) -> usize {
    let mut fewest = PARTS;
    loop {
        effort.climbed(Rating(70));
        let candidates: u32 = sweep.places().iter().map(|places| places.count_ones()).sum();
        let parts = (PARTS * sweep.refute(puzzle.solution().cells())).div_ceil(candidates as usize);
        fewest = fewest.min(parts);
        // After many, it only gets easier.
        if parts == 0 || parts > PARTS / 20 || sweep.finishes(true) {
            return fewest;
        }
    }
}
