//! What a player should do next, from the board as it stands.

use crate::sudoku::board::{Candidate, Cell, CellSet, Digits, Grid};
use crate::sudoku::grade::{self, Candidates, Effect, Rating, Step};

/// A longer list of what a step takes for granted would bury its reason.
const MOST_PREMISES: usize = 8;

/// A game part of the way through. Each list has an item for every cell.
pub struct Position {
    /// The givens and the player's entries, right or wrong.
    pub grid: Grid,
    pub solution: Grid,
    /// Centre marks: digits that a cell may hold.
    pub marks: Vec<Digits>,
    /// Corner marks: places that a digit may have in a box.
    pub corners: Vec<Digits>,
    /// The cells whose marks began as all their candidates. Any others may be partial.
    pub filled: CellSet,
    /// What earlier hints removed.
    pub ruled_out: Vec<Digits>,
}

pub enum Advice<'a> {
    WrongDigit(Candidate),
    /// A cell's filled marks no longer hold its digit.
    LostCandidate(Candidate),
    Step(Box<Deduction<'a>>),
    /// The ladder has no step, so this is the digit of a cell with the fewest candidates.
    Beyond(Candidate),
}

pub struct Deduction<'a> {
    pub candidates: Candidates<'a>,
    /// It removes only what the player has not.
    pub step: Step,
    /// All that it proves false.
    pub removed: Vec<Candidate>,
    /// Candidates that it takes to be gone, where neither a digit nor filled marks show that.
    pub relies_on: Vec<Candidate>,
}

impl Position {
    /// `None` once the puzzle is solved.
    pub fn advice(&self) -> Option<Advice<'_>> {
        let (digits, plain) = (self.grid.cells(), Candidates::new(&self.grid));
        if let Some(cell) = (0..digits.len()).find(|&cell| ![0, self.truth(cell).digit].contains(&digits[cell])) {
            return Some(Advice::WrongDigit(Candidate::new(cell, digits[cell])));
        }
        let mut truths = (plain.empty() & self.filled).iter().map(|cell| self.truth(cell));
        if let Some(lost) = truths.find(|truth| !self.marked(truth.cell).contains(truth.digit)) {
            return Some(Advice::LostCandidate(lost));
        }
        let mut candidates = self.pruned(&plain);
        let tightest = candidates.empty().iter().min_by_key(|&cell| candidates.of(cell).len())?;
        // Jotted marks prove nothing, since they may be partial. So an elimination that they already show
        // is worked out like any other, and passed over.
        while let Some(mut step) =
            grade::next_single(&candidates).or_else(|| grade::next_step(&candidates, Rating::MAX))
        {
            let removed = step.effect.removed().to_vec();
            if let Effect::Remove(told) = &mut step.effect {
                told.retain(|&candidate| !self.shows_as_gone(candidate));
                if told.is_empty() {
                    removed.iter().for_each(|&candidate| candidates.remove(candidate));
                    continue;
                }
            }
            let relies_on = self.unseen_premises(&step, &plain, &candidates);
            return Some(Advice::Step(Box::new(Deduction { candidates, step, removed, relies_on })));
        }
        Some(Advice::Beyond(self.truth(tightest)))
    }

    /// The player's marks of both kinds in some cells, in order.
    pub fn marks_in(&self, cells: CellSet) -> Vec<Candidate> {
        cells.iter().flat_map(|cell| self.marked(cell).iter().map(move |digit| Candidate::new(cell, digit))).collect()
    }

    fn truth(&self, cell: Cell) -> Candidate {
        Candidate::new(cell, self.solution.cells()[cell])
    }

    fn marked(&self, cell: Cell) -> Digits {
        self.marks[cell] | self.corners[cell]
    }

    /// Without what hints have ruled out, or the player has taken from filled marks.
    fn pruned<'a>(&self, plain: &Candidates<'a>) -> Candidates<'a> {
        let mut candidates = plain.clone();
        for candidate in plain.among(plain.empty(), plain.layout().digits()) {
            let Candidate { cell, digit } = candidate;
            let is_unmarked = self.filled.contains(cell) && !self.marked(cell).contains(digit);
            if (is_unmarked || self.ruled_out[cell].contains(digit)) && candidate != self.truth(cell) {
                candidates.remove(candidate);
            }
        }
        candidates
    }

    /// Whether the cell has centre marks without the digit, or the digit's corner marks are elsewhere in its box.
    fn shows_as_gone(&self, Candidate { cell, digit }: Candidate) -> bool {
        let layout = self.grid.layout();
        let is_elsewhere = |other: Cell| self.grid.cells()[other] == 0 && self.corners[other].contains(digit);
        !self.marked(cell).contains(digit)
            && (!self.marks[cell].is_empty() || layout.unit(layout.box_of(cell)).cells().any(is_elsewhere))
    }

    fn unseen_premises(&self, step: &Step, plain: &Candidates, now: &Candidates) -> Vec<Candidate> {
        let mut premises = step.premises(plain);
        premises.retain(|premise| !self.filled.contains(premise.cell) && !now.of(premise.cell).contains(premise.digit));
        premises.sort_unstable();
        premises.dedup();
        if premises.len() > MOST_PREMISES { Vec::new() } else { premises }
    }
}
