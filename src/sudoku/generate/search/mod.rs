//! Going from one puzzle to its neighbours until one is what a recipe asks for. It finds what is too rare to draw.
//!
//! Every number and draw in this folder decides which puzzles a seed gives.

mod distance;
mod effort;
mod neighbours;
mod path;
mod shaped;
mod swaps;
mod target;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use distance::{Distance, Gauge};
pub use effort::Effort;
use shaped::Stepper;
use target::Target;

use super::{Recipe, Stream};
use crate::sudoku::solve::Puzzle;

/// The longest walk is so many times the shortest.
const LONGEST: usize = 64;

/// The first puzzle that the stream leads to, or `None` when the effort is spent.
pub fn find(recipe: &Recipe, stream: &mut Stream, effort: &mut Effort) -> Option<Puzzle> {
    let (target, mut walks) = (Target::new(recipe), 0usize);
    while !effort.is_spent() {
        // Some goals are reached soonest by many short walks, and some by a long one. So it takes 1, 2, 1, 4, 1, 2, 1, 8.
        walks += 1;
        if let Some(puzzle) = walk(&target, LONGEST.min(1 << walks.trailing_zeros()), stream, effort) {
            return Some(without_spare_clues(&target, puzzle, stream, effort));
        }
    }
    None
}

/// From a fresh start, it always goes on from the nearest puzzle that still has turns, and of equals from the newest.
fn walk(target: &Target, length: usize, stream: &mut Stream, effort: &mut Effort) -> Option<Puzzle> {
    let (mut start, mut stepper) = (neighbours::start(target, stream, effort)?, Stepper::new(target.recipe.kind));
    if target.has_pattern() {
        start = stepper.settle(&start, target, stream, effort)?;
    }
    // The steps that it may take without coming nearer, and the turns of each puzzle.
    let (patience, turns) = match (target.has_pattern(), target.is_sparse()) {
        (true, _) => (50 * length, 10),
        (false, true) => (2_000, 1),
        (false, false) => (500 * length, 20),
    };
    let (mut pool, mut seen, mut gauge) = (BTreeMap::new(), HashSet::new(), Gauge::new(target));
    let (mut fresh, mut nearest, mut steps_since) = (vec![start], None, 0);
    while steps_since < patience {
        for puzzle in fresh {
            if effort.is_spent() || !seen.insert(puzzle.givens().cells().to_vec()) {
                continue;
            }
            let distance = gauge.measure(&puzzle, effort);
            if distance == Distance::NONE {
                return Some(puzzle);
            }
            if nearest.is_none_or(|nearest| distance < nearest) {
                (nearest, steps_since) = (Some(distance), 0);
            }
            pool.insert((distance, Reverse(seen.len())), (puzzle, turns));
            // The walk ends before it could get to these.
            if pool.len() > patience {
                pool.pop_last();
            }
        }
        let mut entry = pool.first_entry().filter(|_| !effort.is_spent())?;
        let (puzzle, turns) = entry.get_mut();
        fresh = match target.has_pattern() {
            true => stepper.neighbours(puzzle, stream, effort),
            false => neighbours::of(puzzle, target, stream, effort),
        };
        *turns -= 1;
        if *turns == 0 {
            entry.remove();
        }
        steps_since += 1;
    }
    None
}

/// A walk picks up clues on its way. Those go that the puzzle is just as good without.
fn without_spare_clues(target: &Target, mut puzzle: Puzzle, stream: &mut Stream, effort: &mut Effort) -> Puzzle {
    let (mut orbits, mut gauge) = (Vec::from_iter(target.given_orbits(&puzzle)), Gauge::new(target));
    stream.shuffle(&mut orbits);
    for orbit in orbits {
        if puzzle.givens().clues() >= target.usual_fewest + orbit.len()
            && let Some(thinner) = neighbours::without(&puzzle, orbit, stream, effort)
            && gauge.measure(&thinner, effort) == Distance::NONE
        {
            puzzle = thinner;
        }
    }
    puzzle
}
