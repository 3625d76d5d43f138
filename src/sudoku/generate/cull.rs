//! Clearing cells while the solution stays the only one.

use super::Stream;
use crate::sudoku::board::{Digit, Grid, Group, Kind};
use crate::sudoku::grade::{self, Rating};
use crate::sudoku::solve::{self, Proof, Puzzle, Thinning};

/// The guesses that the general engine may use to prove that one orbit can go. If they run out, it stays.
const BUDGET: u64 = 40;
/// Grading every removal is slow, so only this many follow the one that reaches the level.
const TRIES_PAST_THE_FLOOR: usize = 4;

/// How often a puzzle that ends up too easy goes part of the way back and down again.
const DESCENTS: usize = 8;
const ORBITS_PUT_BACK: usize = 4;

/// A puzzle on its way down. Each orbit is tried in a random order, and it never has fewer than `fewest` clues.
pub struct Cull {
    solution: Grid,
    cells: Vec<Digit>,
    clues: usize,
    fewest: usize,
    order: Vec<Group>,
    tried: usize,
}

impl Thinning for Cull {
    fn solution(&self) -> &[Digit] {
        self.solution.cells()
    }

    fn givens(&self) -> &[Digit] {
        &self.cells
    }

    #[inline]
    fn offer(&mut self) -> Option<Group> {
        loop {
            let filled = self.order.get(self.tried)?.filter(|cell| self.cells[cell] != 0);
            self.tried += 1;
            if !filled.is_empty() && self.clues >= self.fewest + filled.len() {
                return Some(filled);
            }
        }
    }

    #[inline]
    fn clear(&mut self, group: Group) {
        group.iter().for_each(|cell| self.cells[cell] = 0);
        self.clues -= group.len();
    }
}

impl Cull {
    pub fn new(givens: Vec<Digit>, solution: Grid, orbits: &[Group], fewest: usize, stream: &mut Stream) -> Self {
        let mut order = orbits.to_vec();
        stream.shuffle(&mut order);
        Self {
            solution,
            clues: givens.iter().filter(|&&digit| digit != 0).count(),
            cells: givens,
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
            for cull in &mut culls {
                while let Some((orbit, ..)) = cull.next_removable(BUDGET) {
                    cull.clear(orbit);
                }
            }
        }
        culls.into_iter().map(Self::into_puzzle).collect()
    }

    /// Clears what singles put back, and what the ladder does without going over the ceiling.
    /// On most kinds a random minimal puzzle is far too hard, so picking among them would never end.
    pub fn under(mut self, floor: Rating, ceiling: Rating, stream: &mut Stream) -> Puzzle {
        // A puzzle that takes many guesses is over a low ceiling anyway, and this finds that out sooner.
        let budget = match ceiling.tenths() {
            ..25 if floor <= Rating(15) => 0,
            ..40 => 2,
            40..50 => 8,
            _ => BUDGET,
        };
        // Grading the deepest chains is slow, and a refusal must be quick.
        let descents = if self.fewest > 0 || floor <= Rating(23) || ceiling > Rating(75) { 1 } else { DESCENTS };
        for _ in 1..descents {
            if self.descend(floor, ceiling, budget) {
                return self.into_puzzle();
            }
            self.back_up(stream);
        }
        self.descend(floor, ceiling, budget);
        self.into_puzzle()
    }

    /// Tries each orbit once, and says whether the puzzle reached the floor.
    fn descend(&mut self, floor: Rating, ceiling: Rating, budget: u64) -> bool {
        let mut tries_left = None::<usize>;
        while let Some((orbit, cells, proof)) = self.next_removable(if tries_left == Some(0) { 0 } else { budget }) {
            if proof == Proof::Search {
                tries_left = tries_left.map(|left| left - 1);
                let Some(grade) = grade::grade_up_to(&self.solution.with_cells(cells), ceiling) else { continue };
                tries_left = tries_left.or((grade.rating() >= Some(floor)).then_some(TRIES_PAST_THE_FLOOR));
            }
            self.clear(orbit);
        }
        tries_left.is_some()
    }

    /// Puts a few orbits back, to be tried last. Another way down from there is cheaper than a new grid.
    fn back_up(&mut self, stream: &mut Stream) {
        stream.shuffle(&mut self.order);
        self.tried = 0;
        let cleared: Vec<Group> = self
            .order
            .iter()
            .rev()
            .filter(|orbit| self.cells[orbit.first()] == 0)
            .take(ORBITS_PUT_BACK)
            .copied()
            .collect();
        for cell in cleared.into_iter().flat_map(Group::iter) {
            self.cells[cell] = self.solution.cells()[cell];
            self.clues += 1;
        }
    }

    /// The next orbit that the solution stays unique without, and the cells that would be left.
    fn next_removable(&mut self, budget: u64) -> Option<(Group, Vec<Digit>, Proof)> {
        loop {
            let (orbit, mut cells) = (self.offer()?, self.cells.clone());
            orbit.iter().for_each(|cell| cells[cell] = 0);
            if let Some(proof) =
                solve::stays_unique(self.solution.layout(), &cells, self.solution.cells(), orbit, budget)
            {
                return Some((orbit, cells, proof));
            }
        }
    }

    fn into_puzzle(self) -> Puzzle {
        Puzzle::proved(self.solution.with_cells(self.cells), self.solution)
    }
}
