//! What a puzzle must be, besides its kind and level.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::sudoku::effort::Minutes;
use crate::sudoku::grade::{Grade, Rating, Technique};

/// The options that narrow a level down.
#[derive(Clone, Debug, Default)]
pub struct Criteria {
    pub rating: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub clues: Option<RangeInclusive<usize>>,
    pub minutes: Option<RangeInclusive<Minutes>>,
    pub symmetry: Symmetry,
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

    /// `minutes` is called only if all else is met, since it takes some work.
    pub fn allows(&self, grade: &Grade, clues: usize, minutes: impl FnOnce() -> Option<Minutes>) -> bool {
        self.rating.as_ref().is_none_or(|range| grade.rating().is_some_and(|rating| range.contains(&rating)))
            && self.technique.is_none_or(|technique| grade.hardest_technique() == Some(technique))
            && self.clues.as_ref().is_none_or(|range| range.contains(&clues))
            && self.minutes.as_ref().is_none_or(|range| minutes().is_some_and(|minutes| range.contains(&minutes)))
    }
}
