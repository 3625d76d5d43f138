//! Digits for a pattern. A step clears a few givens, lists every solution of the rest, and so learns how many each way
//! to fill those cells again would leave.

use std::collections::BTreeMap;

use super::effort::Effort;
use super::swaps;
use super::target::Target;
use crate::sudoku::board::{Cell, Digit, Grid, Group, Kind};
use crate::sudoku::generate::Stream;
use crate::sudoku::solve::{self, Puzzle};

/// The most cells that a step clears, which is as many digits as a key holds.
const MOST_CLEARED: usize = 16;
/// The steps that settling may take without coming nearer.
const PATIENCE: usize = 300;
/// With no more solutions than this, the givens are near enough to a puzzle to go on from.
const NEAR: usize = 20;
/// The steps that a turn may take to come upon another puzzle, and how many of those it keeps.
const TURN: usize = 6;
const MOST_KEPT: usize = 16;
/// With no more givens than this, a classic's listings are long and hold few puzzles.
const THIN: usize = 30;

/// Givens with one way of filling the cleared cells.
struct Filling {
    givens: Grid,
    /// How many solutions they have, and the lowest of them.
    count: usize,
    solution: Box<[Digit]>,
}

impl Filling {
    fn puzzle(&self) -> Option<Puzzle> {
        (self.count == 1).then(|| Puzzle::proved(self.givens.clone(), self.givens.with_cells(&*self.solution)))
    }
}

/// One of those with the fewest solutions. Some chance lets a walk climb out of a dip.
fn choose(fillings: Vec<Filling>, stream: &mut Stream) -> Option<Filling> {
    let weighed = fillings.into_iter().map(|filling| (filling.count * (100 + stream.below(300)), filling));
    weighed.min_by_key(|&(weight, _)| weight).map(|(_, filling)| filling)
}

/// Makes each step as large as it can afford.
pub struct Stepper {
    cleared: usize,
    /// The most solutions that it lists.
    limit: usize,
}

impl Stepper {
    pub fn new(kind: Kind) -> Self {
        Self { cleared: 2, limit: if kind == Kind::CLASSIC { 600 } else { 150 } }
    }

    /// There are none if the solutions are too many to list.
    fn fillings(&self, givens: &Grid, cleared: &[Cell], effort: &mut Effort) -> Vec<Filling> {
        let (mut cells, mut found) = (givens.cells().to_vec(), BTreeMap::<u64, (usize, Box<[Digit]>)>::new());
        cleared.iter().for_each(|&cell| cells[cell] = 0);
        let listed = solve::list(givens.layout(), &cells, self.limit as u64, &mut |solution| {
            let key = cleared.iter().fold(0, |key, &cell| key << 4 | u64::from(solution[cell] - 1));
            let (count, lowest) = found.entry(key).or_insert_with(|| (0, solution.into()));
            *count += 1;
            if *solution < **lowest {
                lowest.copy_from_slice(solution);
            }
        });
        effort.listed(listed.steps);
        let filling = |(count, solution): (usize, Box<[Digit]>)| {
            cleared.iter().for_each(|&cell| cells[cell] = solution[cell]);
            Filling { givens: givens.with_cells(&*cells), count, solution }
        };
        if listed.is_whole { found.into_values().map(filling).collect() } else { Vec::new() }
    }

    fn step(&mut self, givens: &Grid, stream: &mut Stream, effort: &mut Effort) -> Vec<Filling> {
        let mut cells = Vec::from_iter(givens.filled_cells().iter());
        stream.shuffle(&mut cells);
        cells.truncate(self.cleared);
        let fillings = self.fillings(givens, &cells, effort);
        match total(&fillings) {
            0 => self.cleared = (self.cleared - 1).max(1),
            total if total < self.limit / 8 => self.cleared = (self.cleared + 1).min(MOST_CLEARED),
            _ => {}
        }
        fillings
    }

    /// Takes a puzzle that has the pattern and some more clues, and changes its digits until it can do without those.
    pub fn settle(
        &mut self,
        puzzle: &Puzzle,
        target: &Target,
        stream: &mut Stream,
        effort: &mut Effort,
    ) -> Option<Puzzle> {
        let mut extras = Vec::from_iter((puzzle.givens().filled_cells() - target.pattern).iter());
        let (mut givens, mut count, mut fewest, mut steps_since) = (puzzle.givens().clone(), 1, usize::MAX, 0);
        while steps_since < PATIENCE && !effort.is_spent() {
            stream.shuffle(&mut extras);
            if let Some(&extra) = extras.last().filter(|_| count <= NEAR / 2) {
                let total = total(&self.fillings(&givens, &[extra], effort));
                // The next steps must have room to list more than these.
                if (1..=self.limit / 3).contains(&total) {
                    (givens, count, fewest) = (givens.without(Group::of(extra)), total, usize::MAX);
                    extras.pop();
                }
            }
            if let Some(filling) = choose(self.step(&givens, stream, effort), stream) {
                if let Some(puzzle) = filling.puzzle().filter(|_| extras.is_empty()) {
                    return Some(puzzle);
                }
                (givens, count) = (filling.givens, filling.count);
            }
            steps_since = if count < fewest { 0 } else { steps_since + 1 };
            fewest = fewest.min(count);
        }
        None
    }

    /// Some other puzzles of the same shape.
    pub fn neighbours(&mut self, puzzle: &Puzzle, stream: &mut Stream, effort: &mut Effort) -> Vec<Puzzle> {
        let mut givens = puzzle.givens().clone();
        if givens.layout().kind() == Kind::CLASSIC && givens.clues() <= THIN && stream.below(5) != 0 {
            return swaps::of_digits(puzzle, stream, effort);
        }
        for _ in 0..TURN {
            let mut fillings = self.step(&givens, stream, effort);
            fillings.retain(|filling| filling.givens != givens && filling.count <= NEAR);
            let mut found = Vec::from_iter(fillings.iter().filter_map(Filling::puzzle));
            if !found.is_empty() {
                stream.shuffle(&mut found);
                found.truncate(MOST_KEPT);
                return found;
            }
            givens = choose(fillings, stream).map_or(givens, |filling| filling.givens);
        }
        Vec::new()
    }
}

fn total(fillings: &[Filling]) -> usize {
    fillings.iter().map(|filling| filling.count).sum()
}
