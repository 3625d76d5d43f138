//! A search's budget. Its attempts are weighed by what they take, so that it runs about as long for every request, and
//! stops at the same puzzle on every machine. An attempt of weight 1 takes about a microsecond.

use crate::sudoku::board::Kind;
use crate::sudoku::generate::Tried;
use crate::sudoku::grade::Rating;

const BETWEEN_REPORTS: u64 = 50_000;

/// Hears of each so many attempts, some twenty times a second, and says whether to go on.
pub type Report<'a> = &'a dyn Fn(u64) -> bool;

pub struct Effort<'a> {
    left: u64,
    kind: Kind,
    /// The cells of the board, which most work grows with.
    cells: u64,
    pub tried: Tried,
    reported: u64,
    report: Report<'a>,
}

impl<'a> Effort<'a> {
    pub fn new(budget: u64, kind: Kind, report: Report<'a>) -> Self {
        Self { left: budget, kind, cells: kind.cell_count() as u64, tried: Tried::default(), reported: 0, report }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    fn spend(&mut self, weight: u64) {
        let before = self.left;
        self.left = before.saturating_sub(weight);
        let is_due = before / BETWEEN_REPORTS != self.left / BETWEEN_REPORTS;
        if is_due && !(self.report)(self.tried.attempts - std::mem::replace(&mut self.reported, self.tried.attempts)) {
            self.left = 0;
        }
    }

    pub fn tried_in_lanes(&mut self, fillings: usize) {
        self.tried.attempts += fillings as u64;
        self.spend(fillings as u64 / 3 + 20);
    }

    pub fn thinned_in_lanes(&mut self, puzzles: usize) {
        self.spend(12 * puzzles as u64);
    }

    pub fn searched(&mut self, guesses: u64) {
        self.tried.attempts += 1;
        self.spend(self.cells * (4 + guesses) / 40);
    }

    pub fn listed(&mut self, steps: u64) {
        if self.kind == Kind::CLASSIC {
            self.tried.attempts += 1;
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
