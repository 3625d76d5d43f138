//! A search's budget. Its attempts are weighed by what they take, so that it runs about as long for every request, and
//! stops at the same puzzle on every machine. An attempt of weight 1 takes about a microsecond.

use crate::sudoku::board::Kind;
use crate::sudoku::grade::Rating;

const BETWEEN_REPORTS: u64 = 100_000;

pub struct Effort<'a> {
    left: u64,
    /// The cells of the board, which most work grows with.
    cells: u64,
    is_classic: bool,
    attempts: u64,
    reported: u64,
    /// Hears of each so many attempts.
    on_attempts: &'a dyn Fn(u64),
}

impl<'a> Effort<'a> {
    pub fn new(budget: u64, kind: Kind, on_attempts: &'a dyn Fn(u64)) -> Self {
        Self {
            left: budget,
            cells: kind.cell_count() as u64,
            is_classic: kind == Kind::CLASSIC,
            attempts: 0,
            reported: 0,
            on_attempts,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    fn spend(&mut self, weight: u64) {
        let before = self.left;
        self.left = before.saturating_sub(weight);
        if before / BETWEEN_REPORTS != self.left / BETWEEN_REPORTS {
            (self.on_attempts)(self.attempts - std::mem::replace(&mut self.reported, self.attempts));
        }
    }

    pub fn tried_in_lanes(&mut self, fillings: usize) {
        self.attempts += fillings as u64;
        self.spend(fillings as u64 / 3 + 20);
    }

    pub fn thinned_in_lanes(&mut self, puzzles: usize) {
        self.spend(12 * puzzles as u64);
    }

    pub fn searched(&mut self, guesses: u64) {
        self.attempts += 1;
        self.spend(self.cells * (4 + guesses) / 40);
    }

    pub fn listed(&mut self, steps: u64) {
        if self.is_classic {
            self.attempts += 1;
            self.spend(10 + steps / 3);
        } else {
            self.searched(steps);
        }
    }

    /// The ladder was climbed as far as a rating.
    pub fn climbed(&mut self, rating: Rating) {
        let on_9x9 = match rating.tenths() {
            0..=15 => 1,
            16..=39 => 16,
            40..=54 => 80,
            55..=64 => 200,
            65..=74 => 500,
            75..=84 => 4000,
            _ => 20_000,
        };
        self.spend((on_9x9 * self.cells * self.cells.max(81) / (4 * 81 * 81)).max(1));
    }
}
