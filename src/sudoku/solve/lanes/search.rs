//! Backtracking in every lane at once. A lane that finishes takes the next question, and when there are no more, it
//! takes branches from the other lanes. So one puzzle alone has them all.

use fearless_simd::prelude::*;

use super::board::Board;
use super::guess::{best_cells, first_cells, guess};
use super::round::{Boards, lanes, round};

/// The most lanes that any engine has.
pub const LANES: usize = 16;

/// A supply of searches. Each lane has one at a time.
pub trait Questions {
    /// Called when a lane's search is over. Pushes the boards whose solutions answer its next question, or none if
    /// there is none.
    fn next(&mut self, lane: usize, boards: &mut Vec<Board>);

    /// Takes a solution to a lane's question, and says whether to look for more.
    fn solved(&mut self, lane: usize, board: &dyn Fn() -> Board) -> bool;

    /// Where nearly every guess leads to a solution, choosing one well costs more than it saves.
    fn has_many_solutions(&self) -> bool;
}

#[inline(always)]
pub fn run<S: Simd>(simd: S, questions: &mut dyn Questions) {
    let zeros = [S::u32s::splat(simd, 0); 3];
    let mut boards = Boards::<S> { places: [zeros; 9], unsolved: zeros };
    // For a round's own use, and then for the other side of each guess.
    let mut spare = Boards::<S> { places: [zeros; 9], unsolved: zeros };
    // For each lane's question: the boards that are yet to be tried, and the lanes that are working on it.
    let (mut pending, mut crews) = ([const { Vec::<Board>::new() }; LANES], [0u64; LANES]);
    let mut working_for: [usize; LANES] = std::array::from_fn(|lane| lane);
    let (all, is_hasty) = ((1u64 << S::u32s::LEN) - 1, questions.has_many_solutions());
    // The lanes with a board, those with a question, and those whose question may have boards pending.
    let (mut busy, mut asking, mut stocked) = (0, all, 0);
    loop {
        for lane in lanes::<S>(asking & !busy) {
            if pending[lane].is_empty() && crews[lane] == 0 {
                questions.next(lane, &mut pending[lane]);
                asking &= !(u64::from(pending[lane].is_empty()) << lane);
                stocked |= 1 << lane;
            }
            if load(&mut boards, lane, &mut pending[lane]) {
                crews[lane] |= 1 << lane;
                busy |= 1 << lane;
            }
        }
        while let (Some(lane), Some(asker)) = (lanes::<S>(all & !asking & !busy).next(), lanes::<S>(stocked).next()) {
            if load(&mut boards, lane, &mut pending[asker]) {
                working_for[lane] = asker;
                crews[asker] |= 1 << lane;
                busy |= 1 << lane;
            } else {
                stocked &= !(1 << asker);
            }
        }
        if busy == 0 {
            return;
        }

        let outcome = round(simd, &mut boards, &mut spare.places);
        let solved = busy & outcome.solved & !outcome.dead;
        for lane in lanes::<S>(busy & (outcome.dead | outcome.solved)) {
            crews[working_for[lane] % LANES] &= !(1 << lane);
        }
        busy &= !(outcome.dead | outcome.solved);
        let mut ended = 0;
        for lane in lanes::<S>(solved) {
            let asker = working_for[lane] % LANES;
            let solution = || {
                let mut board = Board::NONE;
                unload(&boards, lane, &mut board);
                board
            };
            if ended >> asker & 1 == 0 && !questions.solved(asker, &solution) {
                ended |= 1u64 << asker;
                busy &= !std::mem::take(&mut crews[asker]);
                pending[asker].clear();
            }
        }
        let stalled = busy & outcome.without_singles & if is_hasty { all } else { outcome.slow };
        if stalled == 0 {
            continue;
        }
        let cells = match is_hasty {
            true => first_cells(simd, &boards, &outcome.crowded, stalled),
            false => best_cells(simd, &boards, &outcome.crowded, stalled),
        };
        guess(simd, &mut boards, &outcome.crowded, &cells, &mut spare);
        for lane in lanes::<S>(stalled) {
            let asker = working_for[lane] % LANES;
            unload(&spare, lane, pending[asker].push_mut(Board::NONE));
            stocked |= 1 << asker;
        }
    }
}

/// Moves the last of some boards into a lane, and says whether there was one.
#[inline(always)]
fn load<S: Simd>(boards: &mut Boards<S>, lane: usize, pending: &mut Vec<Board>) -> bool {
    let Some(board) = pending.last() else { return false };
    for band in 0..3 {
        for digit in 0..9 {
            boards.places[digit][band][lane] = board.places[digit][band];
        }
        boards.unsolved[band][lane] = board.unsolved[band];
    }
    pending.pop();
    true
}

/// Copies a lane's board.
#[inline(always)]
fn unload<S: Simd>(boards: &Boards<S>, lane: usize, board: &mut Board) {
    for band in 0..3 {
        for digit in 0..9 {
            board.places[digit][band] = boards.places[digit][band][lane];
        }
        board.unsolved[band] = boards.unsolved[band][lane];
    }
}
