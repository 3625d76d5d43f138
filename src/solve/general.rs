//! The engine for every layout but the classic 9x9: a mask of candidates for each cell.
//!
//! Its searches have a budget of guesses, and running out is an answer of its own. What it proves
//! within a budget decides which clues a puzzle keeps, so its order of search is part of the
//! generator's version.

use arrayvec::ArrayVec;

use super::Found;
use crate::board::{Cell, CellSet, Digit, Digits, Layout, MAX_CELLS, MAX_UNITS, sums};

#[derive(Clone)]
struct State {
    open: [Digits; MAX_CELLS],
    /// The cells whose digit has not yet been cleared from their peers.
    unsolved: CellSet,
    /// Those of them that have one candidate.
    singles: CellSet,
    /// The cells that have lost a candidate since the units were last scanned, and since the sums were.
    changed: [CellSet; 2],
}

/// The cells to blame for a dead end.
struct Contradiction(CellSet);

impl State {
    fn new(layout: &Layout, cells: &[Digit]) -> Result<Self, Contradiction> {
        let mut used = [Digits::NONE; MAX_UNITS];
        let mut state = Self {
            open: [Digits::NONE; MAX_CELLS],
            unsolved: CellSet::NONE,
            singles: CellSet::NONE,
            changed: [CellSet::ALL; 2],
        };
        for (cell, &digit) in cells.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            state.open[cell] = Digits::of(digit);
            for unit in layout.units_of(cell) {
                if used[unit].contains(digit) {
                    return Err(Contradiction(CellSet::NONE));
                }
                used[unit] |= Digits::of(digit);
            }
        }
        for cell in (0..cells.len()).filter(|&cell| cells[cell] == 0) {
            state.unsolved.insert(cell);
            state.set(cell, layout.units_of(cell).fold(layout.digits(), |open, unit| open - used[unit]))?;
        }
        Ok(state)
    }

    #[inline]
    fn set(&mut self, cell: Cell, digits: Digits) -> Result<(), Contradiction> {
        self.open[cell % MAX_CELLS] = digits;
        self.changed.iter_mut().for_each(|changed| changed.insert(cell));
        if digits.0 & digits.0.wrapping_sub(1) == 0 {
            self.singles.insert(cell);
        }
        if digits.is_empty() { Err(Contradiction(CellSet::of(cell))) } else { Ok(()) }
    }

    /// Draws consequences until there are no more, or the cells of `goal` are solved.
    fn propagate(&mut self, layout: &Layout, goal: CellSet) -> Result<(), Contradiction> {
        loop {
            while let Some(cell) = self.singles.first() {
                self.singles.remove(cell);
                self.unsolved.remove(cell);
                let digit = self.open[cell];
                for peer in (layout.peers(cell) & self.unsolved).iter() {
                    if !(self.open[peer % MAX_CELLS] & digit).is_empty() {
                        self.set(peer, self.open[peer % MAX_CELLS] - digit)?;
                    }
                }
            }
            if !self.unsolved.is_empty() && !self.unsolved.meets(goal) {
                return Ok(());
            }
            self.hidden_singles(layout)?;
            if self.singles.is_empty() {
                self.sums(layout)?;
            }
            if self.changed[0].is_empty() {
                return Ok(());
            }
        }
    }

    fn hidden_singles(&mut self, layout: &Layout) -> Result<(), Contradiction> {
        let changed = std::mem::take(&mut self.changed[0]);
        for unit in layout.units().iter().filter(|unit| unit.set.meets(changed)) {
            let (mut once, mut twice, mut solved) = (Digits::NONE, Digits::NONE, Digits::NONE);
            for open in unit.cells().map(|cell| self.open[cell % MAX_CELLS]) {
                (once, twice) = (once | open, twice | (once & open));
                solved |= if open.0 & open.0.wrapping_sub(1) == 0 { open } else { Digits::NONE };
            }
            if once != layout.digits() {
                return Err(Contradiction(unit.set));
            }
            for digit in (once - twice - solved).iter() {
                let cell = unit.cells().find(|&cell| self.open[cell].contains(digit)).ok_or(Contradiction(unit.set))?;
                self.set(cell, Digits::of(digit))?;
            }
        }
        Ok(())
    }

    fn sums(&mut self, layout: &Layout) -> Result<(), Contradiction> {
        let changed = std::mem::take(&mut self.changed[1]);
        let in_one_unit = layout
            .implied_sums()
            .iter()
            .take_while(|implied| implied.units.len() == 1)
            .filter(|implied| implied.inside);
        let all = layout
            .cages()
            .iter()
            .map(|cage| (cage.cells, cage.sum))
            .chain(in_one_unit.map(|implied| (implied.cells, implied.sum)));
        for (cells, sum) in all.filter(|(cells, _)| cells.meets(changed)) {
            let open: ArrayVec<Digits, 9> = cells.iter().map(|cell| self.open[cell]).collect();
            for ((cell, kept), open) in cells.iter().zip(sums::narrow(&open, sum).0).zip(open) {
                if kept != open {
                    self.set(cell, kept).map_err(|_| Contradiction(cells))?;
                }
            }
        }
        Ok(())
    }
}

struct Search<'a> {
    layout: &'a Layout,
    budget: u64,
    limit: u64,
    /// How many dead ends each cell has had a part in. Guessing there first keeps a search from thrashing.
    blame: [u32; MAX_CELLS],
    choose: &'a mut dyn FnMut(Cell, Digits) -> Option<Digit>,
    found: Found,
}

impl<'a> Search<'a> {
    fn new(
        layout: &'a Layout,
        budget: u64,
        limit: u64,
        choose: &'a mut dyn FnMut(Cell, Digits) -> Option<Digit>,
    ) -> Self {
        Self { layout, budget, limit, blame: [1; MAX_CELLS], choose, found: Found::default() }
    }

    fn is_over(&self) -> bool {
        self.found.gave_up || self.found.count >= self.limit
    }

    fn explore(&mut self, mut state: State) {
        while !self.is_over() {
            if let Err(Contradiction(cells)) = state.propagate(self.layout, CellSet::ALL) {
                return cells.iter().for_each(|cell| self.blame[cell] = self.blame[cell].saturating_add(1));
            }
            let tighter = |a: Cell, b: Cell| {
                let weight =
                    |cell: Cell, other: Cell| (state.open[cell].len() as u64).pow(2) * u64::from(self.blame[other]);
                if weight(b, a) < weight(a, b) { b } else { a }
            };
            let Some(cell) = state.unsolved.iter().reduce(tighter) else {
                self.found.count += 1;
                let digits = state.open[..self.layout.cell_count()].iter().map(|open| open.first().unwrap_or(0));
                self.found.solution.get_or_insert_with(|| digits.collect());
                return;
            };
            self.found.gave_up = self.budget == 0;
            self.budget = self.budget.saturating_sub(1);
            let Some(digit) = (self.choose)(cell, state.open[cell]) else { return };
            let mut guess = state.clone();
            if guess.set(cell, Digits::of(digit)).is_ok() {
                self.explore(guess);
            }
            if state.set(cell, state.open[cell] - Digits::of(digit)).is_err() {
                return;
            }
        }
    }
}

/// `choose` picks the digit to guess among a cell's candidates.
pub fn search(
    layout: &Layout,
    cells: &[Digit],
    limit: u64,
    budget: u64,
    choose: &mut dyn FnMut(Cell, Digits) -> Option<Digit>,
) -> Found {
    let mut search = Search::new(layout, budget, limit, choose);
    State::new(layout, cells).into_iter().for_each(|state| search.explore(state));
    search.found
}

/// Whether it is proved, within the budget, that no solution differs from the known one in the cleared cells.
/// With a budget of 0, that takes singles and sums putting them back.
pub fn stays_unique(layout: &Layout, givens: &[Digit], solution: &[Digit], cleared: &[Cell], budget: u64) -> bool {
    let Ok(mut state) = State::new(layout, givens) else { return false };
    if state.propagate(layout, cleared.iter().copied().collect()).is_err() {
        return false;
    }
    // Another solution, if there is one, is usually close to the known one.
    let mut near_solution =
        |cell: Cell, open: Digits| Some(solution[cell]).filter(|&digit| open.contains(digit)).or(open.first());
    let mut search = Search::new(layout, budget, 1, &mut near_solution);
    cleared.iter().all(|&cell| {
        let (known, mut other) = (Digits::of(solution[cell]), state.clone());
        if !state.unsolved.contains(cell) {
            return true;
        }
        if budget == 0 {
            return false;
        }
        if other.set(cell, state.open[cell] - known).is_ok() {
            search.explore(other);
        }
        !search.is_over() && state.set(cell, known).is_ok()
    })
}
