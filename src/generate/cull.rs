//! Clearing cells while the solution stays the only one.

use super::Stream;
use super::symmetry::Orbit;
use crate::board::{Digit, Grid};
use crate::grade::{self, Rating};
use crate::solve::{self, Puzzle};

/// The guesses allowed for proving that one orbit can go. If they run out, it stays.
const BUDGET: u64 = 40;
/// On a large grid, grading every removal is slow, so only this many follow the one that reaches the level.
const TRIES_PAST_THE_FLOOR: usize = 6;

/// A puzzle on its way down. Each orbit is tried in a random order, and it never has fewer than `fewest` clues.
pub struct Cull<'a> {
    solution: Grid,
    cells: Vec<Digit>,
    clues: usize,
    fewest: usize,
    order: Vec<&'a Orbit>,
}

impl<'a> Cull<'a> {
    pub fn new(givens: &Grid, solution: Grid, orbits: &'a [Orbit], fewest: usize, stream: &mut Stream) -> Self {
        let mut order: Vec<&Orbit> = orbits.iter().collect();
        stream.shuffle(&mut order);
        Self { solution, cells: givens.cells().to_vec(), clues: givens.clues(), fewest, order }
    }

    /// Clears every orbit that can be proved not to be needed.
    pub fn fully(mut self) -> Puzzle {
        self.pass(BUDGET, |_| Some(true));
        self.into_puzzle()
    }

    /// Clears what singles put back, and then what the ladder does without going over the ceiling.
    /// On most kinds a random minimal puzzle is far too hard, so picking among them would never end.
    pub fn under(mut self, floor: Rating, ceiling: Rating) -> Puzzle {
        self.pass(0, |_| Some(true));
        let (blank, mut tries_left) = (self.solution.clone(), usize::MAX);
        self.pass(BUDGET, |cells| {
            tries_left = tries_left.checked_sub(1)?;
            let rating = grade::grade_up_to(&blank.with_cells(cells), ceiling).and_then(|grade| grade.rating());
            if blank.size() > 9 && rating.is_some_and(|rating| rating >= floor) {
                tries_left = tries_left.min(TRIES_PAST_THE_FLOOR);
            }
            Some(rating.is_some())
        });
        self.into_puzzle()
    }

    /// `accept` has the last word on a removal that keeps the solution unique, and ends the pass with `None`.
    fn pass(&mut self, budget: u64, mut accept: impl FnMut(&[Digit]) -> Option<bool>) {
        let (layout, solution) = (self.solution.layout(), self.solution.cells());
        for orbit in &self.order {
            let cleared: Orbit = orbit.iter().copied().filter(|&cell| self.cells[cell] != 0).collect();
            if cleared.is_empty() || self.clues < self.fewest + cleared.len() {
                continue;
            }
            cleared.iter().for_each(|&cell| self.cells[cell] = 0);
            let is_unique = solve::stays_unique(layout, &self.cells, solution, &cleared, budget);
            let verdict = if is_unique { accept(&self.cells) } else { Some(false) };
            if verdict == Some(true) {
                self.clues -= cleared.len();
            } else {
                cleared.iter().for_each(|&cell| self.cells[cell] = solution[cell]);
            }
            if verdict.is_none() {
                return;
            }
        }
    }

    fn into_puzzle(self) -> Puzzle {
        Puzzle::proved(self.solution.with_cells(self.cells), self.solution)
    }
}
