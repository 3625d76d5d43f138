//! A classic 9x9's singles, many at a time. Their order never changes where they lead, so once a harder step has
//! set the rating they need not be taken one by one.

use super::Candidates;
use crate::sudoku::board::{Candidate, CellSet, Digit, Grid};

/// A bit for each cell.
pub type Cells = u128;

pub const ROW: Cells = 0o777;
const BOX: Cells = 0o007_007_007;
const ROW_STARTS: Cells = 0o001_001_001_001_001_001_001_001_001;
const BOX_STARTS: Cells = 0o000_000_111_000_000_111_000_000_111;

/// Each cell with its peers.
pub static AROUND: [Cells; 81] = {
    let (mut table, mut cell) = ([0; 81], 0);
    while cell < 81 {
        table[cell] = ROW << (cell / 9 * 9) | ROW_STARTS << (cell % 9) | BOX << (cell / 27 * 27 + cell % 9 / 3 * 3);
        cell += 1;
    }
    table
};

/// Arrays go by digit.
#[derive(Clone)]
pub struct Sweep {
    places: [Cells; 9],
    empty: Cells,
    /// The cells that it has filled.
    filled: [Cells; 9],
}

/// Over some runs of cells, at the first cell of each: whether one of them is a place, and whether two are.
#[derive(Clone, Copy)]
struct Tally {
    once: Cells,
    twice: Cells,
}

impl Tally {
    /// Joins each run with the two that start `step` and twice `step` cells later.
    #[inline]
    fn of_three(self, step: u32) -> Self {
        let (a, b, c) = (self.once, self.once >> step, self.once >> (2 * step));
        let twice = self.twice | self.twice >> step | self.twice >> (2 * step);
        Self { once: a | b | c, twice: twice | (a & b) | ((a | b) & c) }
    }

    #[inline]
    fn only(self) -> Cells {
        self.once & !self.twice
    }
}

/// The first cells of the rows, the boxes and the columns.
const STARTS: [Cells; 3] = [ROW_STARTS, BOX_STARTS, ROW];

/// For the rows, the boxes and the columns.
#[inline]
fn tallies(places: Cells) -> [Tally; 3] {
    let cells = Tally { once: places, twice: 0 };
    let triads = cells.of_three(1);
    [triads.of_three(3), triads.of_three(9), cells.of_three(9).of_three(27)]
}

#[inline]
fn hidden_singles(places: Cells) -> Cells {
    let [rows, boxes, columns] = tallies(places);
    places
        & (((rows.only() & ROW_STARTS) * ROW)
            | ((boxes.only() & BOX_STARTS) * BOX)
            | ((columns.only() & ROW) * ROW_STARTS))
}

#[inline]
fn for_each(cells: Cells, mut visit: impl FnMut(usize)) {
    let mut rest = cells;
    while rest != 0 {
        visit(rest.trailing_zeros() as usize);
        rest &= rest - 1;
    }
}

impl Sweep {
    pub fn of_givens(givens: &Grid) -> Self {
        let (empty, mut seen) = (CellSet::of_zeros(givens.cells()).narrow(), [0; 9]);
        for_each(!empty & (ROW * ROW_STARTS), |cell| seen[usize::from(givens.cells()[cell] - 1)] |= AROUND[cell]);
        Self { places: seen.map(|seen| empty & !seen), empty, filled: [0; 9] }
    }

    pub fn of_candidates(candidates: &Candidates) -> Self {
        let places = std::array::from_fn(|digit| candidates.places(digit as Digit + 1).narrow());
        Self { places, empty: candidates.empty().narrow(), filled: [0; 9] }
    }

    /// Places hidden singles, and naked ones if asked, until there are none. Says whether that fills the grid.
    pub fn finishes(&mut self, with_naked: bool) -> bool {
        // A digit is looked at again only once its places have changed.
        let mut looked_at = [0; 9];
        loop {
            let before = self.empty;
            let naked = if with_naked { self.naked_singles() } else { 0 };
            for (digit, looked_at) in looked_at.iter_mut().enumerate() {
                let mut places = self.places[digit] & self.empty;
                if places != *looked_at || places & naked != 0 {
                    *looked_at = places;
                    let singles = hidden_singles(places) | (places & naked);
                    for_each(singles, |cell| places &= !AROUND[cell]);
                    (self.places[digit], self.empty) = (places, self.empty & !singles);
                    self.filled[digit] |= singles;
                }
            }
            if self.empty == 0 || self.empty == before {
                return self.empty == 0;
            }
        }
    }

    fn naked_singles(&self) -> Cells {
        let add = |(once, twice), &places| (once | places, twice | (once & places));
        self.empty & !self.places.iter().fold((0, 0), add).1
    }

    /// Removes each candidate that singles alone refute, and says how many there were.
    pub fn refute(&mut self, solution: &[Digit]) -> usize {
        let mut true_places = [0; 9];
        solution.iter().enumerate().for_each(|(cell, &digit)| true_places[usize::from(digit - 1)] |= 1 << cell);
        let (before, mut count) = (Self { filled: true_places.map(|cells| cells & !self.empty), ..*self }, 0);
        for (digit, true_places) in true_places.into_iter().enumerate() {
            for_each(before.places[digit] & !true_places, |cell| {
                let mut trial = before.clone();
                trial.places[digit] &= !AROUND[cell];
                trial.filled[digit] |= 1 << cell;
                trial.empty &= !(1 << cell);
                // There is only one solution, so a grid that this fills is wrong.
                if trial.finishes(true) || trial.is_broken() {
                    self.places[digit] &= !(1 << cell);
                    count += 1;
                }
            });
        }
        count
    }

    /// Whether a cell has no candidate, or a unit has a digit twice or no place for it. `filled` must hold the givens too.
    fn is_broken(&self) -> bool {
        let is_wrong = |(&places, &filled): (&Cells, &Cells)| {
            let units = tallies(places | filled).into_iter().zip(tallies(filled));
            units.zip(STARTS).any(|((open, filled), starts)| (!open.once | filled.twice) & starts != 0)
        };
        self.places.iter().fold(self.empty, |bare, places| bare & !places) != 0
            || self.places.iter().zip(&self.filled).any(is_wrong)
    }

    /// Where each digit may go. Puzzles that are left with the same take the same harder steps.
    pub fn places(&self) -> [Cells; 9] {
        self.places
    }

    pub fn for_each_filled(&self, mut visit: impl FnMut(Candidate)) {
        for (digit, &cells) in (1..).zip(&self.filled) {
            for_each(cells, |cell| visit(Candidate::new(cell, digit)));
        }
    }
}
