//! How far the ladder's path through a puzzle is from the grade that is wanted.

use std::ops::RangeInclusive;

use super::effort::Effort;
use crate::sudoku::effort::Minutes;
use crate::sudoku::generate::Recipe;
use crate::sudoku::grade::{self, Candidates, Grade, Level, Rating, Step, Technique};
use crate::sudoku::solve::Puzzle;

/// From here up, grading takes too long to steer by, until singles can refute none of a puzzle's candidates.
pub const DEEPEST: Rating = Rating(90);
/// Up to here, a technique is quick to look for at every step.
const QUICK: Rating = Rating(54);

// Where each stage of the way starts, nearest first.
const OTHER_GRADE: usize = 100;
const TECHNIQUE_PASSED_OVER: usize = 500;
const TECHNIQUE_ONLY_AT_THE_START: usize = 800;
const TECHNIQUE_ABSENT: usize = 1_000;

/// What the ladder met on its way.
#[derive(Default)]
struct Path {
    hardest: u8,
    /// The steps that were harder than a single in a box.
    hard_steps: usize,
    /// The empty cells where the easiest singles had run out, and where the ladder was stuck.
    first_empty: Option<usize>,
    left_empty: usize,
    uses_technique: bool,
    /// The hardest step that was taken while the technique had one too.
    taken_instead: Option<Rating>,
}

impl Path {
    fn note(&mut self, candidates: &Candidates, step: &Step, technique: Option<Technique>, effort: &mut Effort) {
        self.hardest = self.hardest.max(step.rating.0);
        self.hard_steps += usize::from(step.rating > Rating(12));
        self.uses_technique |= Some(step.technique) == technique;
        let Some(technique) = technique.filter(|_| !self.uses_technique) else { return };
        // A long chain is nearly always there to be had, so its presence says nothing.
        let least = *technique.ratings().start();
        let is_worth_looking = least <= QUICK || (least <= Rating(75) && step.rating >= QUICK);
        if is_worth_looking && Some(step.rating) > self.taken_instead {
            effort.climbed(if least < Rating(65) { Rating(30) } else { least });
            if grade::is_present(candidates, technique) {
                self.taken_instead = Some(step.rating);
            }
        }
    }
}

/// A distance, and the puzzle's level if the ladder got to its end.
pub type Graded = (usize, Option<Level>);

/// It is 0 only if the puzzle has the grade and the minutes that the recipe asks for.
pub fn distance(puzzle: &Puzzle, recipe: &Recipe, ratings: &RangeInclusive<Rating>, effort: &mut Effort) -> Graded {
    let (givens, floor, ceiling, mut path) = (puzzle.givens(), *ratings.start(), *ratings.end(), Path::default());
    // The easiest singles are reached by the rating alone.
    let technique = recipe.criteria.technique.filter(|technique| *technique.ratings().start() > Rating(15));
    let grade = grade::grade_watched(givens, &(Rating::MIN..=ceiling), &mut |candidates, step| {
        effort.climbed(step.map_or(ceiling, |step| step.rating));
        path.first_empty.get_or_insert(candidates.empty().len());
        match step {
            Some(step) => path.note(candidates, step, technique, effort),
            None => path.left_empty = candidates.empty().len(),
        }
    });
    let too_easy = usize::from(floor.0.saturating_sub(path.hardest));
    let distance = match (technique.filter(|_| !path.uses_technique), grade) {
        (Some(technique), _) => {
            if let Some(rating) = path.taken_instead {
                TECHNIQUE_PASSED_OVER + usize::from(floor.0.saturating_sub(rating.0))
            } else if floor <= QUICK && grade::is_present(&Candidates::new(givens), technique) {
                let filled = givens.cells().len() - givens.clues() - path.first_empty.unwrap_or(0);
                TECHNIQUE_ONLY_AT_THE_START + filled.min(TECHNIQUE_ABSENT - TECHNIQUE_ONLY_AT_THE_START)
            } else if grade.is_none() {
                TECHNIQUE_ABSENT + 20
            } else {
                // The deepest chains are needed only where the longest of the others fail.
                TECHNIQUE_ABSENT + if floor >= DEEPEST { usize::from(ceiling.0 - path.hardest) } else { too_easy }
            }
        }
        (None, None) => OTHER_GRADE + path.left_empty / 2,
        _ if too_easy > 0 => OTHER_GRADE + 2 * too_easy + 10usize.saturating_sub(path.hard_steps),
        (None, Some(grade)) if !recipe.suits(puzzle, &grade) => OTHER_GRADE,
        (None, Some(grade)) => by_minutes(puzzle, &grade, recipe, effort),
    };
    (distance, grade.map(|grade| grade.level()))
}

fn by_minutes(puzzle: &Puzzle, grade: &Grade, recipe: &Recipe, effort: &mut Effort) -> usize {
    let Some(range) = &recipe.criteria.minutes else { return 0 };
    effort.climbed(Rating(40));
    let Minutes(tenths) = Minutes::of(puzzle, grade).unwrap_or(Minutes(0));
    (range.start().0.saturating_sub(tenths) + tenths.saturating_sub(range.end().0)) as usize
}
