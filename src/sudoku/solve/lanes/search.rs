//! Backtracking in every lane at once. A lane that finishes takes the next question.

use fearless_simd::prelude::*;

use super::Board;
use super::givens::PEERS;
use super::round::{Boards, Outcome, round};
use crate::sudoku::board::bits;

/// A supply of searches. Each lane works on one at a time.
pub trait Questions {
    /// Called when a lane has nothing to do. Pushes the boards whose solutions answer its next
    /// question, or none to retire the lane.
    fn next(&mut self, lane: usize, boards: &mut Vec<Board>);

    /// Takes a solution, and says whether to look for more.
    fn solved(&mut self, lane: usize, board: &Board) -> bool;
}

#[inline(always)]
pub fn run<S: Simd>(simd: S, questions: &mut dyn Questions) {
    let mut boards: Boards<S> = [[S::u32s::splat(simd, 0); 3]; 9];
    // For each lane, the boards that it has yet to try.
    let mut pending: Vec<Vec<Board>> = vec![Vec::new(); S::u32s::LEN];
    let mut busy = (1u64 << S::u32s::LEN) - 1;
    let mut finished = busy;
    loop {
        for lane in lanes::<S>(finished) {
            if pending[lane].is_empty() {
                questions.next(lane, &mut pending[lane]);
            }
            let Some(board) = pending[lane].last() else {
                busy &= !(1 << lane);
                continue;
            };
            boards
                .as_flattened_mut()
                .iter_mut()
                .zip(board.as_flattened())
                .for_each(|(words, &word)| words[lane] = word);
            pending[lane].pop();
        }
        if busy == 0 {
            return;
        }
        let outcome = round(simd, &mut boards);
        finished = outcome.dead & busy;
        for lane in lanes::<S>(busy & !outcome.dead & !outcome.changed) {
            let mut board = [[0; 3]; 9];
            board
                .as_flattened_mut()
                .iter_mut()
                .zip(boards.as_flattened())
                .for_each(|(word, words)| *word = words[lane]);
            if let Some((band, cell)) = cell_to_guess(&outcome, lane) {
                let digit = (0..9)
                    .fold(0u32, |held, digit| held | (board[digit][band] >> cell & 1) << digit)
                    .trailing_zeros() as usize
                    % 9;
                boards[digit][band][lane] &= !PEERS[band * 27 + cell][band];
                board[digit][band] &= !(1 << cell);
                pending[lane].push(board);
            } else {
                finished |= 1 << lane;
                if !questions.solved(lane, &board) {
                    pending[lane].clear();
                }
            }
        }
    }
}

/// The remainder changes nothing, but lets the compiler drop its bounds checks.
#[inline(always)]
fn lanes<S: Simd>(mask: u64) -> impl Iterator<Item = usize> {
    bits(mask).map(|lane| lane % S::u32s::LEN)
}

/// Of the cells with two candidates, the one that sees the most unsolved cells; failing that, any unsolved one.
#[inline(always)]
fn cell_to_guess<S: Simd>(outcome: &Outcome<S>, lane: usize) -> Option<(usize, usize)> {
    let packed = |words: [u32; 3]| u128::from(words[0]) | u128::from(words[1]) << 32 | u128::from(words[2]) << 64;
    let in_lane = |words: &[S::u32s; 3]| packed([words[0][lane], words[1][lane], words[2][lane]]);
    let unsolved = in_lane(&outcome.unsolved);
    let mut pairs = unsolved & !in_lane(&outcome.crowded);
    let mut best = unsolved.trailing_zeros();
    while pairs != 0 {
        let place = pairs.trailing_zeros();
        let seen = (packed(PEERS[(place - place / 32 * 5) as usize]) & unsolved).count_ones();
        best = best.max(seen << 8 | place);
        pairs &= pairs - 1;
    }
    let place = (best % 256) as usize;
    (unsolved != 0).then_some((place / 32 % 3, place % 32))
}
