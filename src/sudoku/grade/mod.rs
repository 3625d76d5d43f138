//! Rating a puzzle by the hardest step that a person needs. Nothing here searches for a solution.

mod candidates;
mod ladder;
mod levels;
mod premises;
mod rule;
mod rules;
mod scale;
mod step;
mod technique;

pub use candidates::Candidates;
#[cfg(test)]
pub use ladder::every_step;
pub use ladder::{next_single, next_step};
pub use levels::{LevelRange, level_ranges};
pub use rule::Rule;
pub use scale::{Level, Rating};
pub use step::{Cause, Chain, Effect, Escape, Evidence, Form, Inference, Link, Reason, Set, Step};
pub use technique::Technique;

use crate::sudoku::board::Grid;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    level: Level,
    /// The first step with the highest rating; `None` beyond the ladder.
    hardest: Option<(Rating, Technique)>,
}

impl Grade {
    /// The band that the rating falls in.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The rating of the hardest step, or `None` if the puzzle needs more than the grader knows.
    pub fn rating(&self) -> Option<Rating> {
        self.hardest.map(|(rating, _)| rating)
    }

    /// The name of the hardest step's technique, such as `x-wing`, if there is a rating.
    pub fn technique(&self) -> Option<&'static str> {
        self.hardest_technique().map(Technique::name)
    }

    pub(crate) fn hardest_technique(&self) -> Option<Technique> {
        self.hardest.map(|(_, technique)| technique)
    }

    /// The rating as it is written in data.
    pub(crate) fn rating_text(&self) -> String {
        self.rating().map_or_else(|| "9.5+".into(), |rating| rating.to_string())
    }
}

/// Grades givens that have exactly one solution.
pub fn grade(givens: &Grid) -> Grade {
    let beyond = || Grade { level: levels::level_of(givens.layout().kind(), None, 0), hardest: None };
    grade_up_to(givens, Rating::MAX).unwrap_or_else(beyond)
}

/// As [`grade`], but gives up at the first step rated above the ceiling.
pub fn grade_up_to(givens: &Grid, ceiling: Rating) -> Option<Grade> {
    let mut candidates = Candidates::new(givens);
    let mut hardest = (*Technique::LastCell.ratings().start(), Technique::LastCell);
    while !candidates.empty().is_empty() {
        let step = next_step(&candidates, ceiling)?;
        if step.rating > hardest.0 {
            hardest = (step.rating, step.technique);
        }
        candidates.apply(&step.effect);
    }
    let level = levels::level_of(givens.layout().kind(), Some(hardest.0), givens.clues());
    Some(Grade { level, hardest: Some(hardest) })
}

pub fn singles_finish(givens: &Grid) -> bool {
    let mut candidates = Candidates::new(givens);
    while let Some(step) = next_single(&candidates) {
        candidates.apply(&step.effect);
    }
    candidates.empty().is_empty()
}

#[cfg(test)]
mod tests;
