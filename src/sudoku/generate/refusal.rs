//! Why no puzzle is made, and the checks that can tell before any attempt.

use std::ops::RangeInclusive;

use super::{Criteria, Symmetry};
use crate::sudoku::board::{Kind, Place, UnitKind};
use crate::sudoku::grade::{self, Level, LevelRange, Rating, Technique};

/// No classic 9x9 with fewer has one solution.
pub const FEWEST_CLUES: usize = 17;
/// Above 9x9, harder puzzles than this take too long to find.
const HARDEST_LARGE: Rating = Rating(85);

#[derive(Debug)]
pub enum Refusal {
    NoSuchLevel(Level),
    TooManyClues {
        most: usize,
    },
    TooFewClues {
        fewest: usize,
    },
    /// No number of whole orbits makes up the clues.
    CluesAgainstSymmetry,
    TooHardForSize {
        hardest: Rating,
    },
    /// It is another variant's own, or this one's rule makes it unsound.
    NoSuchTechnique(Technique),
    /// The kind has no estimate of time.
    NoMinutes,
    /// No technique has a rating within all of these.
    NoSuchRating(Vec<Bound>),
    Pattern(PatternFault),
    NeverHardest(Technique, Needless),
    TooRare(Tried),
}

/// What some attempts came upon, though none was what was asked for.
#[derive(Debug, Default)]
pub struct Tried {
    pub attempts: u64,
    /// Some had the clues or the pattern that was asked for.
    pub met_givens: bool,
    /// The levels of those, as far as they were graded.
    pub levels: Vec<Level>,
    /// Of those that had too many.
    pub fewest_clues: Option<usize>,
}

impl Tried {
    pub fn note_level(&mut self, level: Level) {
        if let Err(at) = self.levels.binary_search(&level) {
            self.levels.insert(at, level);
        }
    }

    pub fn note_surplus(&mut self, clues: usize) {
        self.fewest_clues = Some(clues.min(self.fewest_clues.unwrap_or(clues)));
    }

    pub fn add(&mut self, other: Self) {
        self.attempts += other.attempts;
        self.met_givens |= other.met_givens;
        other.levels.into_iter().for_each(|level| self.note_level(level));
        other.fewest_clues.into_iter().for_each(|clues| self.note_surplus(clues));
    }
}

#[derive(Debug)]
pub enum PatternFault {
    OtherSize {
        side: usize,
    },
    /// A given lies between a samurai's grids.
    OffBoard(Place),
    Full,
    TooFew {
        givens: usize,
        fewest: usize,
    },
    /// Two rows or columns through the same boxes are empty, so they could trade places. They count from 0.
    EmptyLines(UnitKind, [usize; 2]),
    AgainstClues {
        givens: usize,
    },
}

/// Why a technique is never the hardest step.
#[derive(Debug)]
pub enum Needless {
    /// Wherever it applies, this one does too, and comes first.
    Preceded(Technique),
    /// It has no room in a grid with fewer digits than this, or is an easier technique there.
    GridTooSmall {
        size: usize,
    },
    SinglesFinish,
}

/// Something that limits a puzzle's rating.
#[derive(Debug)]
pub enum Bound {
    Rating(RangeInclusive<Rating>),
    Technique(Technique),
    Level(Level, RangeInclusive<Rating>),
}

impl Bound {
    pub fn ratings(&self) -> RangeInclusive<Rating> {
        match self {
            Self::Rating(ratings) | Self::Level(_, ratings) => ratings.clone(),
            Self::Technique(technique) => technique.ratings(),
        }
    }
}

pub fn level_range(kind: Kind, level: Level) -> Result<LevelRange, Refusal> {
    grade::level_ranges(kind).find(|range| range.level == level).ok_or(Refusal::NoSuchLevel(level))
}

pub fn check_clues(kind: Kind, clues: &RangeInclusive<usize>, symmetry: Symmetry) -> Result<(), Refusal> {
    let most = kind.cell_count() - 1;
    if *clues.end() > most {
        return Err(Refusal::TooManyClues { most });
    }
    if kind == Kind::CLASSIC && *clues.end() < FEWEST_CLUES {
        return Err(Refusal::TooFewClues { fewest: FEWEST_CLUES });
    }
    if symmetry.clue_counts(kind.geometry())[clues.clone()].contains(&true) {
        Ok(())
    } else {
        Err(Refusal::CluesAgainstSymmetry)
    }
}

/// The ratings that could be kept, or `None` if any puzzle will do.
pub fn ratings(
    kind: Kind,
    level: Option<&LevelRange>,
    criteria: &Criteria,
) -> Result<Option<RangeInclusive<Rating>>, Refusal> {
    let mut bounds = Vec::new();
    if let Some(ratings) = &criteria.rating {
        bounds.push(Bound::Rating(ratings.clone()));
    }
    if let Some(technique) = criteria.technique {
        bounds.push(Bound::Technique(technique));
    }
    if let Some(range) = level {
        let is_top = grade::level_ranges(kind).next_back().is_some_and(|top| top.level == range.level);
        let top = if is_top && !bounds.is_empty() { Rating::MAX } else { range.ceiling };
        bounds.push(Bound::Level(range.level, if range.by_clues { Rating::MIN } else { range.floor }..=top));
    }
    let Some(ceiling) = bounds.iter().map(|bound| *bound.ratings().end()).min() else {
        return Ok(criteria.needs_grade().then_some(Rating::MIN..=Rating::MAX));
    };
    let floor = bounds.iter().map(|bound| *bound.ratings().start()).fold(Rating::MIN, Rating::max);
    if kind.side() > 9 && floor > HARDEST_LARGE {
        return Err(Refusal::TooHardForSize { hardest: HARDEST_LARGE });
    }
    let exists = |technique: &Technique| technique.applies_to(kind.variant());
    if let Some(technique) = criteria.technique.filter(|technique| !exists(technique)) {
        return Err(Refusal::NoSuchTechnique(technique));
    }
    let in_reach = |ratings: RangeInclusive<Rating>| floor.max(*ratings.start()) <= ceiling.min(*ratings.end());
    if !Technique::ALL.iter().any(|technique| exists(technique) && in_reach(technique.ratings())) {
        return Err(Refusal::NoSuchRating(bounds));
    }
    Ok(Some(floor..=ceiling))
}
