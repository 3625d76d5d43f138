//! What a puzzle must be, besides its kind and level.

use std::ops::RangeInclusive;

use super::{Pattern, Symmetry};
use crate::sudoku::board::Grid;
use crate::sudoku::effort::Minutes;
use crate::sudoku::grade::{Grade, Rating, Technique};

/// The options that narrow a level down.
#[derive(Clone, Debug, Default)]
pub struct Criteria {
    pub rating: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub clues: Option<RangeInclusive<usize>>,
    pub minutes: Option<RangeInclusive<Minutes>>,
    /// With a pattern, it is `None`.
    pub symmetry: Symmetry,
    pub pattern: Option<Pattern>,
}

impl Criteria {
    pub fn is_narrowed(&self) -> bool {
        self.needs_grade() || self.clues.is_some()
    }

    pub fn needs_grade(&self) -> bool {
        self.rating.is_some() || self.technique.is_some() || self.minutes.is_some()
    }

    /// A puzzle with as few clues as it can have is seldom quick, so a quick one is given more.
    pub fn clues_for_minutes(&self) -> Option<RangeInclusive<usize>> {
        let range = self.minutes.as_ref()?;
        if *range.end() < Minutes(25) {
            Some(40..=75)
        } else if *range.start() < Minutes(45) {
            Some(22..=44)
        } else {
            None
        }
    }

    pub fn allows_grade(&self, grade: &Grade) -> bool {
        self.rating.as_ref().is_none_or(|range| grade.rating().is_some_and(|rating| range.contains(&rating)))
            && self.technique.is_none_or(|technique| grade.hardest_technique() == Some(technique))
    }

    /// `minutes` is called only if all else is met, since it takes some work.
    pub fn allows(&self, grade: &Grade, givens: &Grid, minutes: impl FnOnce() -> Option<Minutes>) -> bool {
        self.allows_grade(grade)
            && self.clues.as_ref().is_none_or(|range| range.contains(&givens.clues()))
            && self
                .pattern
                .as_ref()
                .is_none_or(|pattern| pattern.cells(givens.layout().kind()) == Some(givens.filled_cells()))
            && self.minutes.as_ref().is_none_or(|range| minutes().is_some_and(|minutes| range.contains(&minutes)))
    }
}
