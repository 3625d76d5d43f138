//! The puzzles that lie a clue or two from another.

use super::effort::Effort;
use super::swaps;
use super::target::Target;
use crate::sudoku::board::{Digit, Grid, Group, Kind};
use crate::sudoku::generate::cull::Cull;
use crate::sudoku::generate::{Stream, fill};
use crate::sudoku::solve::{self, Puzzle};

/// The guesses that the general engine may use on one question. A neighbour that takes more is passed over.
const BUDGET: u64 = 60;

/// A fresh puzzle with the target's pattern, and few clues beside it.
pub fn start(target: &Target, stream: &mut Stream, effort: &mut Effort) -> Option<Puzzle> {
    let kind = target.recipe.kind;
    effort.searched(kind.cell_count() as u64);
    let solution = if kind == Kind::CLASSIC { fill::classic(stream) } else { fill::solution(kind, stream)? };
    thinned(vec![Puzzle::proved(solution.clone(), solution)], 0, target, stream, effort).pop()
}

pub fn of(puzzle: &Puzzle, target: &Target, stream: &mut Stream, effort: &mut Effort) -> Vec<Puzzle> {
    let clues = puzzle.givens().clues();
    let swaps_orbits = match target.is_sparse() {
        true => clues >= *target.clues.start(),
        false => target.recipe.kind == Kind::CLASSIC && stream.below(2) == 0,
    };
    let found = match swaps_orbits {
        true => swaps::of_orbits(puzzle, target, stream, effort),
        false => Vec::from_iter(one_change(puzzle, target, stream, effort)),
    };
    if clues > *target.clues.end() { thinned(found, *target.clues.start(), target, stream, effort) } else { found }
}

/// Each without the orbits that it can spare, down to `fewest` clues.
fn thinned(
    puzzles: Vec<Puzzle>,
    fewest: usize,
    target: &Target,
    stream: &mut Stream,
    effort: &mut Effort,
) -> Vec<Puzzle> {
    if target.recipe.kind == Kind::CLASSIC {
        effort.thinned_in_lanes(puzzles.len());
        let cull = |puzzle: Puzzle| {
            let orbits = Vec::from_iter(target.given_orbits(&puzzle));
            Cull::new(puzzle.givens().cells().to_vec(), puzzle.solution().clone(), &orbits, fewest, stream)
        };
        return Cull::fully(puzzles.into_iter().map(cull).collect());
    }
    let thin = |mut puzzle: Puzzle| {
        let mut orbits = Vec::from_iter(target.given_orbits(&puzzle));
        stream.shuffle(&mut orbits);
        for orbit in orbits {
            if puzzle.givens().clues() >= fewest + orbit.len() {
                puzzle = without(&puzzle, orbit, stream, effort).unwrap_or(puzzle);
            }
        }
        puzzle
    };
    puzzles.into_iter().map(thin).collect()
}

/// A solution beside the known one.
enum Rival {
    None,
    Found(Box<[Digit]>),
    Unknown,
}

fn rival(givens: &Grid, known: &[Digit], stream: &mut Stream, effort: &mut Effort) -> Rival {
    let (found, guesses) =
        solve::rival(givens.layout(), givens.cells(), known, BUDGET, &mut |_, open| stream.digit(open));
    effort.searched(guesses);
    match found.solution {
        Some(solution) => Rival::Found(solution),
        None if found.gave_up => Rival::Unknown,
        None => Rival::None,
    }
}

/// The puzzle with an orbit less, if it can do without that one.
pub fn without(puzzle: &Puzzle, orbit: Group, stream: &mut Stream, effort: &mut Effort) -> Option<Puzzle> {
    let givens = puzzle.givens().without(orbit);
    let is_unique = matches!(rival(&givens, puzzle.solution().cells(), stream, effort), Rival::None);
    is_unique.then(|| Puzzle::proved(givens, puzzle.solution().clone()))
}

/// Gives one more orbit, or drops some and gives what it then takes to have one solution, which may be another.
fn one_change(puzzle: &Puzzle, target: &Target, stream: &mut Stream, effort: &mut Effort) -> Option<Puzzle> {
    let (mut givens, mut solution) = (puzzle.givens().clone(), Box::<[Digit]>::from(puzzle.solution().cells()));
    let (mut adding, mut dropping) = (target.orbits.clone(), Vec::from_iter(target.given_orbits(puzzle)));
    let most = givens.clues().max(*target.clues.end());
    stream.shuffle(&mut adding);
    stream.shuffle(&mut dropping);
    let mut other = Rival::None;
    if givens.clues() < most && (dropping.is_empty() || stream.below(4) == 0) {
        effort.searched(0);
        givens = givens.with(*adding.iter().find(|orbit| givens.cells()[orbit.first()] == 0)?, &solution);
    } else {
        // To lose a spare orbit seldom changes anything, so it mostly goes on to lose another.
        while let Some(orbit) = dropping.pop() {
            givens = givens.without(orbit);
            other = rival(&givens, &solution, stream, effort);
            if !matches!(other, Rival::None) || stream.below(4) == 0 {
                break;
            }
        }
    }
    if let Rival::Found(found) = &mut other
        && stream.below(2) == 0
    {
        std::mem::swap(&mut solution, found);
    }
    while let Rival::Found(found) = other {
        let telling = adding.iter().find(|orbit| orbit.iter().any(|cell| found[cell] != solution[cell]))?;
        givens = Some(givens.with(*telling, &solution)).filter(|givens| givens.clues() <= most)?;
        other = rival(&givens, &solution, stream, effort);
    }
    matches!(other, Rival::None).then(|| Puzzle::proved(givens, puzzle.solution().with_cells(solution)))
}
