//! What a puzzle must be, besides its kind and level.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::sudoku::grade::{Grade, Rating, Technique};

/// The options that narrow a level down.
#[derive(Clone, Debug, Default)]
pub struct Criteria {
    pub rating: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub clues: Option<RangeInclusive<usize>>,
    pub symmetry: Symmetry,
}

impl Criteria {
    pub fn is_narrowed(&self) -> bool {
        self.rating.is_some() || self.technique.is_some() || self.clues.is_some()
    }

    pub fn allows(&self, grade: &Grade, clues: usize) -> bool {
        self.rating.as_ref().is_none_or(|range| grade.rating().is_some_and(|rating| range.contains(&rating)))
            && self.technique.is_none_or(|technique| grade.hardest_technique() == Some(technique))
            && self.clues.as_ref().is_none_or(|range| range.contains(&clues))
    }
}
