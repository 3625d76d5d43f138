//! Clearing cells while the solution stays the only one.

use super::Stream;
use crate::board::{Cell, Digit, Grid, Kind};
use crate::grade::{self, Rating};
use crate::solve::{self, Group, Puzzle, Thinning};

/// The guesses that the general engine may use to prove that one orbit can go. If they run out, it stays.
const BUDGET: u64 = 40;
/// Grading every removal is slow, so only this many follow the one that reaches the level.
const TRIES_PAST_THE_FLOOR: usize = 4;

/// How often a puzzle that ends up too easy goes part of the way back and down again.
const DESCENTS: usize = 8;
const ORBITS_PUT_BACK: usize = 4;

/// A puzzle on its way down. Each orbit is tried in a random order, and it never has fewer than `fewest` clues.
pub struct Cull<'a> {
    solution: Grid,
    cells: Vec<Digit>,
    clues: usize,
    fewest: usize,
    order: Vec<&'a Group>,
    tried: usize,
}

impl Thinning for Cull<'_> {
    fn solution(&self) -> &[Digit] {
        self.solution.cells()
    }

    fn givens(&self) -> &[Digit] {
        &self.cells
    }

    #[inline]
    fn offer(&mut self) -> Option<Group> {
        loop {
            let filled: Group =
                self.order.get(self.tried)?.iter().copied().filter(|&cell| self.cells[cell] != 0).collect();
            self.tried += 1;
            if !filled.is_empty() && self.clues >= self.fewest + filled.len() {
                return Some(filled);
            }
        }
    }

    #[inline]
    fn clear(&mut self, group: &[Cell]) {
        group.iter().for_each(|&cell| self.cells[cell] = 0);
        self.clues -= group.len();
    }
}

impl<'a> Cull<'a> {
    pub fn new(givens: &[Digit], solution: Grid, orbits: &'a [Group], fewest: usize, stream: &mut Stream) -> Self {
        let mut order: Vec<&Group> = orbits.iter().collect();
        stream.shuffle(&mut order);
        Self {
            solution,
            cells: givens.to_vec(),
            clues: givens.iter().filter(|&&digit| digit != 0).count(),
            fewest,
            order,
            tried: 0,
        }
    }

    /// Clears every orbit that can be proved not to be needed. Classic puzzles go quicker together.
    pub fn fully(mut culls: Vec<Self>) -> Vec<Puzzle> {
        if culls.iter().all(|cull| cull.solution.layout().kind() == Kind::CLASSIC) {
            solve::thin_classic(&mut culls);
        } else {
            culls.iter_mut().for_each(|cull| cull.pass(BUDGET, |_| Some(true)));
        }
        culls.into_iter().map(Self::into_puzzle).collect()
    }

    /// Clears what singles put back, and then what the ladder does without going over the ceiling.
    /// On most kinds a random minimal puzzle is far too hard, so picking among them would never end.
    pub fn under(mut self, floor: Rating, ceiling: Rating, stream: &mut Stream) -> Puzzle {
        // A puzzle that takes many guesses is over a low ceiling anyway, and this finds that out sooner.
        let budget = match ceiling.tenths() {
            ..40 => 2,
            40..50 => 8,
            _ => BUDGET,
        };
        let (blank, mut tries_left) = (self.solution.clone(), None::<usize>);
        // Grading the deepest chains is slow, and a refusal must be quick.
        for descent in 0..if ceiling > Rating(75) { 1 } else { DESCENTS } {
            if descent > 0 {
                self.back_up(stream);
            }
            self.pass(0, |_| Some(true));
            self.pass(budget, |cells| {
                tries_left = tries_left.map_or(Some(None), |left| left.checked_sub(1).map(Some))?;
                let rating = grade::grade_up_to(&blank.with_cells(cells), ceiling).and_then(|grade| grade.rating());
                tries_left = tries_left.or(rating.filter(|&rating| rating >= floor).map(|_| TRIES_PAST_THE_FLOOR));
                Some(rating.is_some())
            });
            if tries_left.is_some() || self.fewest > 0 || floor <= Rating(23) {
                break;
            }
        }
        self.into_puzzle()
    }

    /// Puts a few orbits back, to be tried last. Another way down from there is cheaper than a new grid.
    fn back_up(&mut self, stream: &mut Stream) {
        stream.shuffle(&mut self.order);
        let cleared: Vec<&Group> =
            self.order.iter().rev().filter(|orbit| self.cells[orbit[0]] == 0).take(ORBITS_PUT_BACK).copied().collect();
        for &cell in cleared.into_iter().flatten() {
            self.cells[cell] = self.solution.cells()[cell];
            self.clues += 1;
        }
    }

    /// `accept` has the last word on a removal that keeps the solution unique, and ends the pass with `None`.
    fn pass(&mut self, budget: u64, mut accept: impl FnMut(&[Digit]) -> Option<bool>) {
        self.tried = 0;
        while let Some(group) = self.offer() {
            let mut cells = self.cells.clone();
            group.iter().for_each(|&cell| cells[cell] = 0);
            if solve::stays_unique(self.solution.layout(), &cells, self.solution.cells(), &group, budget) {
                match accept(&cells) {
                    Some(true) => self.clear(&group),
                    Some(false) => {}
                    None => return,
                }
            }
        }
    }

    fn into_puzzle(self) -> Puzzle {
        Puzzle::proved(self.solution.with_cells(self.cells), self.solution)
    }
}
