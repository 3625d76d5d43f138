//! A classic's neighbours, hundreds at a time in the engine's lanes.

use super::effort::Effort;
use super::target::Target;
use crate::sudoku::board::{Grid, Group};
use crate::sudoku::generate::Stream;
use crate::sudoku::solve::{self, Goal, Puzzle, Stub};

/// Each that is kept must be graded or thinned, which costs more than finding it.
const MOST_KEPT: usize = 64;
/// Of a puzzle with many neighbours, so many orbits are dropped in one turn.
const FEW: usize = 3;

/// Puzzles that have one orbit in place of another.
pub fn of_orbits(puzzle: &Puzzle, target: &Target, stream: &mut Stream, effort: &mut Effort) -> Vec<Puzzle> {
    let mut stubs = Vec::from_iter(target.given_orbits(puzzle).map(|orbit| puzzle.givens().without(orbit)));
    if !target.is_sparse() {
        // Where a spare orbit is dropped, any other would do in its place.
        let mut counts = solve::search(&Vec::from_iter(&stubs), Goal::Count(2)).into_iter();
        stubs.retain(|_| counts.next().is_some_and(|found| found.count > 1));
        stream.shuffle(&mut stubs);
        stubs.truncate(FEW);
    }
    let with_groups = |givens: Grid| {
        let groups = target.orbits.iter().copied().filter(|orbit| givens.cells()[orbit.first()] == 0).collect();
        Stub { givens, groups }
    };
    completed(puzzle, &Vec::from_iter(stubs.into_iter().map(with_groups)), stream, effort)
}

/// Puzzles that have other digits in a few of the same cells.
pub fn of_digits(puzzle: &Puzzle, stream: &mut Stream, effort: &mut Effort) -> Vec<Puzzle> {
    let mut cells = Vec::from_iter(puzzle.givens().filled_cells().iter());
    stream.shuffle(&mut cells);
    let groups = cells.chunks(FEW).map(|cells| Group::from_iter(cells.iter().copied()));
    let stubs = groups.map(|group| Stub { givens: puzzle.givens().without(group), groups: vec![group] });
    completed(puzzle, &Vec::from_iter(stubs), stream, effort)
}

fn completed(puzzle: &Puzzle, stubs: &[Stub], stream: &mut Stream, effort: &mut Effort) -> Vec<Puzzle> {
    let (completions, tried) = solve::complete_classic(stubs);
    effort.tried_in_lanes(tried);
    let mut found = Vec::new();
    for completion in completions {
        let givens = stubs[completion.stub].givens.with(completion.group, &completion.solution);
        if givens != *puzzle.givens() {
            let solution = givens.with_cells(completion.solution);
            found.push(Puzzle::proved(givens, solution));
        }
    }
    stream.shuffle(&mut found);
    found.truncate(MOST_KEPT);
    found
}
