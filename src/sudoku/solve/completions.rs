//! Every way to make a puzzle of a classic 9x9 that has several solutions, by giving one more group of cells.

use std::collections::HashSet;

use super::lanes::{Board, Engine, Givens, LANES, Questions};
use crate::sudoku::board::{Digit, Grid, Group};

/// Givens that do not clash, and the groups of empty cells that might complete them.
pub struct Stub {
    pub givens: Grid,
    pub groups: Vec<Group>,
}

/// With the solution's digits in the group, the stub has no other.
pub struct Completion {
    pub stub: usize,
    pub group: Group,
    pub solution: [Digit; 81],
}

/// A group with a digit for each of its cells.
#[derive(Clone, Copy)]
struct Filling {
    group: Group,
    digits: [Digit; 4],
}

/// Gives them in an order that no engine can change, and the number of fillings that there were to try.
pub fn complete(engine: Engine, stubs: &[Stub]) -> (Vec<Completion>, usize) {
    let mut trials = Trials { stubs: Vec::new(), turn: 0, lanes: [None; LANES], found: Vec::new() };
    for (index, stub) in stubs.iter().enumerate() {
        let Some(givens) = Givens::new(stub.givens.cells()) else { continue };
        let mut untried = Vec::new();
        for &group in &stub.groups {
            add_fillings(&mut givens.clone(), Filling { group, digits: [0; 4] }, 0, &mut untried);
        }
        trials.stubs.push(Progress { index, givens, untried, known: HashSet::new(), holders: Vec::new() });
    }
    let count = trials.stubs.iter().map(|stub| stub.untried.len()).sum();
    engine.run(&mut trials);
    trials.found.sort_unstable_by_key(|&(rank, _)| rank);
    (trials.found.into_iter().map(|(_, completion)| completion).collect(), count)
}

fn add_fillings(givens: &mut Givens, mut filling: Filling, done: usize, all: &mut Vec<Filling>) {
    let Some(cell) = filling.group.iter().nth(done) else { return all.push(filling) };
    for digit in givens.candidates(cell).iter() {
        filling.digits[done] = digit;
        givens.toggle(cell, digit);
        add_fillings(givens, filling, done + 1, all);
        givens.toggle(cell, digit);
    }
}

struct Progress {
    index: usize,
    givens: Givens,
    untried: Vec<Filling>,
    /// Digests of the stub's solutions that trials have come upon.
    known: HashSet<u64>,
    /// For each 64 of those, and each cell and digit, a bit for every one that has it.
    holders: Vec<[[u64; 10]; 81]>,
}

impl Progress {
    fn learn(&mut self, solution: &[Digit; 81], digest: u64) {
        let count = self.known.len();
        if self.known.insert(digest) {
            self.holders.resize(count / 64 + 1, [[0; 10]; 81]);
            for (holders, &digit) in self.holders[count / 64].iter_mut().zip(solution) {
                holders[usize::from(digit)] |= 1 << (count % 64);
            }
        }
    }

    /// Most fillings are ruled out in this way, by what other trials have found.
    fn has_two_solutions(&self, filling: &Filling) -> bool {
        let mut count = 0;
        self.holders.iter().any(|holders| {
            let each = filling.group.iter().zip(filling.digits).map(|(cell, digit)| holders[cell][usize::from(digit)]);
            let all = each.fold(u64::MAX, |all, holders| all & holders);
            count += u32::from(all != 0) + u32::from(all & all.wrapping_sub(1) != 0);
            count >= 2
        })
    }
}

#[derive(Clone, Copy)]
struct Trial {
    stub: usize,
    /// Its place among the stub's fillings.
    number: usize,
    filling: Filling,
    solution: Option<[Digit; 81]>,
}

struct Trials {
    stubs: Vec<Progress>,
    /// Stubs take turns, so that a trial's findings are in before its stub's next one starts.
    turn: usize,
    lanes: [Option<Trial>; LANES],
    found: Vec<((usize, usize), Completion)>,
}

impl Questions for Trials {
    fn next(&mut self, lane: usize, boards: &mut Vec<Board>) {
        if let Some(Trial { stub, number, filling, solution: Some(solution) }) = self.lanes[lane].take() {
            let completion = Completion { stub: self.stubs[stub].index, group: filling.group, solution };
            self.found.push(((stub, number), completion));
        }
        for _ in 0..self.stubs.len() {
            self.turn = (self.turn + 1) % self.stubs.len();
            let stub = &mut self.stubs[self.turn];
            while let Some(filling) = stub.untried.pop() {
                if !stub.has_two_solutions(&filling) {
                    let mut givens = stub.givens.clone();
                    filling.group.iter().zip(filling.digits).for_each(|(cell, digit)| givens.toggle(cell, digit));
                    self.lanes[lane] =
                        Some(Trial { stub: self.turn, number: stub.untried.len(), filling, solution: None });
                    return boards.push(givens.board());
                }
            }
        }
    }

    fn solved(&mut self, lane: usize, board: &dyn Fn() -> Board) -> bool {
        let (Some(trial), board) = (&mut self.lanes[lane], board()) else { return false };
        let solution = board.digits();
        self.stubs[trial.stub].learn(&solution, board.digest());
        if trial.solution.replace(solution).is_some() {
            self.lanes[lane] = None;
        }
        self.lanes[lane].is_some()
    }

    fn has_many_solutions(&self) -> bool {
        true
    }
}
