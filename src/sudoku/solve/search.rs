//! The questions that can be asked, each put to the engine that suits the grid.

use super::lanes::Engine;
use super::{Completion, Solutions, SolveError, Stub, Thinning, classic, completions, general};
use crate::sudoku::board::{Digit, Digits, Grid, Kind, Layout};

/// The guesses after which the general engine stops trying to solve a user's grid: some seconds' worth.
const PATIENCE: u64 = 5_000_000;

/// A browser's module has no vectors, so lanes would gain it little for their size. The general engine gives it the
/// same answers, with no budget.
const HAS_LANES: bool = !cfg!(target_family = "wasm");

/// What is wanted of a search.
#[derive(Clone, Copy)]
pub enum Goal {
    /// The solution, if there is only one.
    Solution,
    /// The number of solutions up to a limit of 1 or more, however long that takes.
    Count(u64),
    /// The same, but the search gives up when it has long found none.
    CountOrGiveUp(u64),
}

/// Searches some grids. Classic 9x9 ones go many times quicker together than one by one.
pub fn search(grids: &[&Grid], goal: Goal) -> Vec<Solutions> {
    let limit = match goal {
        Goal::Solution => 2,
        Goal::Count(limit) | Goal::CountOrGiveUp(limit) => limit,
    };
    let is_classic = |grid: &Grid| grid.layout().kind() == Kind::CLASSIC;
    let classics: Vec<_> = grids.iter().filter(|grid| is_classic(grid)).map(|grid| grid.cells()).collect();
    let count = || classic::count(Engine::chosen(), &classics, limit, matches!(goal, Goal::Solution));
    let mut counted = if HAS_LANES && !classics.is_empty() { count() } else { Vec::new() }.into_iter();
    let found = |grid: &&Grid| match goal {
        _ if is_classic(grid) => counted.next().unwrap_or_else(|| search_within(grid, limit, u64::MAX)),
        Goal::Solution => search_within(grid, limit, PATIENCE),
        Goal::Count(_) => search_within(grid, limit, u64::MAX),
        Goal::CountOrGiveUp(_) => general::count(grid.layout(), grid.cells(), limit, PATIENCE),
    };
    grids.iter().map(found).collect()
}

/// Searches with the general engine, and gives up after `budget` guesses.
pub fn search_within(grid: &Grid, limit: u64, budget: u64) -> Solutions {
    general::search(grid.layout(), grid.cells(), limit, budget, &mut |_, open| open.first())
}

/// Looks for two solutions with the general engine, whose calls come one at a time and so can be shown.
pub fn search_watched(grid: &Grid, watch: general::Watch) -> Solutions {
    general::watched(grid.layout(), grid.cells(), 2, PATIENCE, watch)
}

/// Clears each group that each classic 9x9 puzzle offers, if its solution stays unique.
pub fn thin_classic(puzzles: &mut [impl Thinning]) {
    if HAS_LANES {
        return classic::thin(Engine::chosen(), puzzles);
    }
    for puzzle in puzzles {
        while let Some(group) = puzzle.offer() {
            let mut cells = puzzle.givens().to_vec();
            group.iter().for_each(|cell| cells[cell] = 0);
            if general::stays_unique(&Layout::classic(), &cells, puzzle.solution(), group, u64::MAX).is_some() {
                puzzle.clear(group);
            }
        }
    }
}

/// Every way to make a puzzle of each classic 9x9 stub, and how many fillings of their groups there were to try.
pub fn complete_classic(stubs: &[Stub]) -> (Vec<Completion>, usize) {
    completions::complete(Engine::chosen(), stubs)
}

/// What listing a grid's solutions came to.
pub struct Listed {
    /// It is false if there were too many, or the general engine ran out of guesses.
    pub is_whole: bool,
    /// The general engine's guesses, or the classic one's solutions.
    pub steps: u64,
}

/// Hands over each solution, if there are fewer than `limit`. A classic's come in no set order.
pub fn list(layout: &Layout, cells: &[Digit], limit: u64, take: &mut dyn FnMut(&[Digit])) -> Listed {
    if layout.kind() == Kind::CLASSIC {
        let steps = classic::list(Engine::chosen(), cells, limit, take);
        return Listed { is_whole: steps < limit, steps };
    }
    let (mut digits, mut steps) = (Vec::new(), 0);
    let found = general::watched(layout, cells, limit, 2 * limit, &mut |open| {
        steps += 1;
        if let Some(open) = open.filter(|open| open.iter().all(|open| open.only().is_some())) {
            digits.clear();
            digits.extend(open.iter().filter_map(|open| open.first()));
            take(&digits);
        }
    });
    Listed { is_whole: found.count < limit && !found.gave_up, steps: steps / 2 }
}

/// Fills an empty grid, guessing the digits that `choose` picks.
pub fn fill(layout: &Layout, budget: u64, mut choose: impl FnMut(Digits) -> Option<Digit>) -> Option<Box<[Digit]>> {
    general::search(layout, &vec![0; layout.cell_count()], 1, budget, &mut |_, open| choose(open)).solution
}

impl Grid {
    /// The number of solutions, counting no further than `limit`.
    ///
    /// ```
    /// assert_eq!(gen_site::Grid::empty().count_solutions(100), 100);
    /// assert_eq!(gen_site::Grid::filled("42").count_solutions(100), 1);
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        if limit == 0 { 0 } else { search(&[self], Goal::Count(limit))[0].count }
    }

    /// The one solution, or why there is not exactly one.
    ///
    /// ```
    /// use gen_site::{Grid, SolveError};
    ///
    /// let grid: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// assert!(grid.solve()?.to_string().starts_with("534678912"));
    /// assert_eq!(Grid::empty().solve(), Err(SolveError::MultipleSolutions));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Grid, SolveError> {
        search(&[self], Goal::Solution).swap_remove(0).only().map(|cells| self.with_cells(cells))
    }
}
