//! Backtracking in every lane at once. A lane that finishes takes the next question.

use super::Board;
use super::givens::PEERS;
use super::round::{Boards, Outcome, round};
use super::vector::Vector;
use crate::board::bits;

/// A supply of searches. Each lane works on one at a time.
pub trait Questions {
    /// Called when a lane has nothing to do. Pushes the boards whose solutions answer its next
    /// question, or none to retire the lane.
    fn next(&mut self, lane: usize, boards: &mut Vec<Board>);

    /// Takes a solution, and says whether to look for more.
    fn solved(&mut self, lane: usize, board: &Board) -> bool;
}

#[inline(always)]
pub fn run<const N: usize>(questions: &mut dyn Questions) {
    let mut boards: Boards<N> = [[Vector::ZERO; 3]; 9];
    // For each lane, the boards that it has yet to try.
    let mut pending: [Vec<Board>; N] = std::array::from_fn(|_| Vec::new());
    let mut busy = (1u32 << N) - 1;
    let mut finished = busy;
    loop {
        for lane in bits(finished) {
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
                .for_each(|(words, &word)| words.0[lane % N] = word);
            pending[lane].pop();
        }
        if busy == 0 {
            return;
        }
        let outcome = round(&mut boards);
        finished = outcome.dead & busy;
        for lane in bits(busy & !outcome.dead & !outcome.changed) {
            let mut board = [[0; 3]; 9];
            board
                .as_flattened_mut()
                .iter_mut()
                .zip(boards.as_flattened())
                .for_each(|(word, words)| *word = words.0[lane % N]);
            if let Some((band, cell)) = cell_to_guess(&outcome, lane % N) {
                let digit = (0..9)
                    .fold(0u32, |held, digit| held | (board[digit][band] >> cell & 1) << digit)
                    .trailing_zeros() as usize
                    % 9;
                boards[digit][band].0[lane % N] &= !PEERS[band * 27 + cell][band];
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

/// Of the cells with two candidates, the one that sees the most unsolved cells; failing that, any unsolved one.
#[inline(always)]
fn cell_to_guess<const N: usize>(outcome: &Outcome<N>, lane: usize) -> Option<(usize, usize)> {
    let packed = |words: [u32; 3]| u128::from(words[0]) | u128::from(words[1]) << 32 | u128::from(words[2]) << 64;
    let in_lane = |words: &[Vector<N>; 3]| packed([words[0].0[lane], words[1].0[lane], words[2].0[lane]]);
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
