//! Rating a puzzle by the hardest step that a person needs. Nothing here searches for a solution.

mod candidates;
mod ladder;
mod levels;
mod premises;
mod rule;
mod rules;
mod scale;
mod step;
mod sweep;
mod technique;
mod templates;

use std::ops::RangeInclusive;

pub use candidates::Candidates;
#[cfg(test)]
pub use ladder::every_step;
pub use ladder::{is_present, next_single, next_step};
pub use levels::{LevelRange, level_ranges};
pub use rule::Rule;
pub use scale::{Level, Rating};
pub use step::{Cause, Chain, Effect, Escape, Evidence, Form, Inference, Link, Reason, Set, Step};
pub use sweep::Sweep;
pub use technique::Technique;

use crate::sudoku::board::{Candidate, Grid, Kind};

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
    grade_within(givens, &(Rating::MIN..=ceiling))
}

/// The grade, if its rating is in a range. That is quicker to tell than the grade itself.
pub fn grade_within(givens: &Grid, ratings: &RangeInclusive<Rating>) -> Option<Grade> {
    grade_watched(givens, ratings, &mut |_, _| {})
}

/// Hears of each position that the ladder is asked about, with its step, or with `None` where it is stuck. Singles that
/// cannot set the rating may go by unheard.
pub type Watch<'a> = &'a mut dyn FnMut(&Candidates, Option<&Step>);

pub fn grade_watched(givens: &Grid, ratings: &RangeInclusive<Rating>, watch: Watch) -> Option<Grade> {
    let kind = givens.layout().kind();
    let hardest = match kind {
        // A sweep takes singles that a lower ceiling forbids, and would hide where the ladder is stuck.
        Kind::CLASSIC if *ratings.end() >= HIDDEN_SINGLE.0 => hardest_in_classic(givens, ratings, watch),
        _ => climb(Candidates::new(givens), EASIEST, *ratings.end(), watch),
    };
    let hardest = hardest.filter(|(rating, _)| ratings.contains(rating))?;
    Some(Grade { level: levels::level_of(kind, Some(hardest.0), givens.clues()), hardest: Some(hardest) })
}

type Hardest = (Rating, Technique);

const EASIEST: Hardest = (Rating(10), Technique::LastCell);
const HIDDEN_SINGLE: Hardest = (Rating(15), Technique::HiddenSingle);
const NAKED_SINGLE: Hardest = (Rating(23), Technique::NakedSingle);

/// Singles that leave the grid unfinished cannot be its hardest step. Nor can any that are below the range.
fn hardest_in_classic(givens: &Grid, ratings: &RangeInclusive<Rating>, watch: Watch) -> Option<Hardest> {
    let swept = if *ratings.start() > NAKED_SINGLE.0 { NAKED_SINGLE } else { HIDDEN_SINGLE };
    let mut sweep = Sweep::of_givens(givens);
    if sweep.finishes(swept == NAKED_SINGLE) {
        return (*ratings.start() <= swept.0)
            .then(|| climb(Candidates::new(givens), EASIEST, *ratings.end(), watch))?;
    }
    let mut cells = givens.cells().to_vec();
    sweep.for_each_filled(|Candidate { cell, digit }| cells[cell] = digit);
    climb(Candidates::new(&givens.with_cells(cells)), swept, *ratings.end(), watch)
}

/// Takes the ladder's steps to the end, and gives the first with the highest rating.
fn climb(mut candidates: Candidates, mut hardest: Hardest, ceiling: Rating, watch: Watch) -> Option<Hardest> {
    while !candidates.empty().is_empty() {
        let step = next_step(&candidates, ceiling);
        watch(&candidates, step.as_ref());
        let step = step?;
        if step.rating > hardest.0 {
            hardest = (step.rating, step.technique);
        }
        candidates.apply(&step.effect);
        if hardest.0 >= HIDDEN_SINGLE.0 && candidates.layout().kind() == Kind::CLASSIC {
            let mut sweep = Sweep::of_candidates(&candidates);
            if sweep.finishes(hardest.0 >= NAKED_SINGLE.0) {
                break;
            }
            sweep.for_each_filled(|candidate| candidates.place(candidate));
        }
    }
    Some(hardest)
}

pub fn singles_finish(givens: &Grid) -> bool {
    if givens.layout().kind() == Kind::CLASSIC {
        return Sweep::of_givens(givens).finishes(true);
    }
    let mut candidates = Candidates::new(givens);
    while let Some(step) = next_single(&candidates) {
        candidates.apply(&step.effect);
    }
    candidates.empty().is_empty()
}

#[cfg(test)]
mod tests;
