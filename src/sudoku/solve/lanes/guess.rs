//! Choosing a cell in each lane that has stalled, and trying its lowest candidate.

use fearless_simd::prelude::*;

use super::board::{AROUND, Cells, ROW, seat};
use super::round::{Bands, Boards, lanes, rows_with};
use crate::sudoku::board::bits;

/// Gives each lane's cell its lowest candidate, and makes `others` the boards without that candidate. A lane with no
/// cell stays as it is.
#[inline(always)]
pub fn guess<S: Simd>(simd: S, boards: &mut Boards<S>, crowded: &Bands<S>, cells: &Bands<S>, others: &mut Boards<S>) {
    let zero = S::u32s::splat(simd, 0);
    let any = cells[0] | cells[1] | cells[2];
    let column = (any | (any >> 10) | (any >> 20)) & ROW;
    let column = column | (column << 10) | (column << 20);
    // Of two candidates, the second is as sure in the other board as the first is in this one.
    let is_pair = meet::<S>(cells, crowded).simd_eq(zero);
    let (mut lines, mut lines_of_pair) = (*cells, *cells);
    for band in 0..3 {
        lines[band] = (column | rows_with::<S>(cells[band])) & !cells[band];
        lines_of_pair[band] = is_pair.select(lines[band], zero);
        others.unsolved[band] = boards.unsolved[band] & (crowded[band] | !cells[band]);
        boards.unsolved[band] &= !cells[band];
    }
    let mut earlier = zero;
    for (words, others) in boards.places.iter_mut().zip(&mut others.places) {
        let held = meet::<S>(words, cells);
        let (holds, is_lowest) = (held.simd_ne(zero), (held & !earlier).simd_ne(zero));
        earlier |= held;
        for band in 0..3 {
            others[band] = words[band] & !is_lowest.select(cells[band], holds.select(lines_of_pair[band], zero));
            words[band] &= !is_lowest.select(lines[band], cells[band]);
        }
    }
}

/// Not zero where two sets have a cell in common.
#[inline(always)]
fn meet<S: Simd>(a: &Bands<S>, b: &Bands<S>) -> S::u32s {
    (a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2])
}

/// The first cell with two candidates, or else the first unsolved one.
#[inline(always)]
pub fn first_cells<S: Simd>(simd: S, boards: &Boards<S>, crowded: &Bands<S>, stalled: u64) -> Bands<S> {
    let (zero, mut cells) = (S::u32s::splat(simd, 0), boards.unsolved);
    let has_no_pair = meet::<S>(&cells, &[!crowded[0], !crowded[1], !crowded[2]]).simd_eq(zero);
    let mut lacks_cell = S::mask32s::from_bitmask(simd, stalled);
    for band in 0..3 {
        let choice = has_no_pair.select(cells[band], cells[band] & !crowded[band]);
        cells[band] = lacks_cell.select(choice & !(choice - 1), zero);
        lacks_cell &= choice.simd_eq(zero);
    }
    cells
}

/// Of the cells with the fewest candidates, the one that sees the most unsolved cells.
#[inline(always)]
pub fn best_cells<S: Simd>(simd: S, boards: &Boards<S>, crowded: &Bands<S>, stalled: u64) -> Bands<S> {
    let mut cells = [S::u32s::splat(simd, 0); 3];
    for lane in lanes::<S>(stalled) {
        let (unsolved, crowded) = (in_lane::<S>(&boards.unsolved, lane), in_lane::<S>(crowded, lane));
        let mut choice = [unsolved[0] & !crowded[0], unsolved[1] & !crowded[1]];
        if choice == [0, 0] {
            choice = with_three(boards, lane).unwrap_or(unsolved);
        }
        let mut best = 0;
        for (half, peers) in [&PEERS[..64], &PEERS[64..]].into_iter().enumerate() {
            for bit in bits(choice[half]) {
                let peers = peers[bit % peers.len()];
                let seen = (peers[0] & unsolved[0]).count_ones() + (peers[1] & unsolved[1]).count_ones();
                best = best.max(256 * seen as usize + 64 * half + bit);
            }
        }
        cells[best % 256 / 32][lane] = 1 << (best % 32);
    }
    cells
}

#[inline(always)]
fn with_three<S: Simd>(boards: &Boards<S>, lane: usize) -> Option<Halves> {
    // The cells with one candidate or more, with two or more, and so on.
    let mut at_least = [[0; 2]; 4];
    for words in &boards.places {
        let places = in_lane::<S>(words, lane);
        for half in 0..2 {
            (1..4).rev().for_each(|count| at_least[count][half] |= at_least[count - 1][half] & places[half]);
            at_least[0][half] |= places[half];
        }
    }
    Some([at_least[2][0] & !at_least[3][0], at_least[2][1] & !at_least[3][1]]).filter(|&cells| cells != [0, 0])
}

/// A set of cells in two words: the first two bands, and the last.
type Halves = [u64; 2];

#[inline(always)]
const fn halves(cells: Cells) -> Halves {
    [cells[0] as u64 | (cells[1] as u64) << 32, cells[2] as u64]
}

#[inline(always)]
fn in_lane<S: Simd>(words: &Bands<S>, lane: usize) -> Halves {
    halves([words[0][lane], words[1][lane], words[2][lane], 0])
}

/// By a cell's bit, with 32 more for each band above it.
static PEERS: [Halves; 96] = {
    let (mut table, mut at) = ([[0; 2]; 96], 0);
    while at < 81 * 2 {
        let (cell, half) = (at / 2, at % 2);
        let ([_, row, column, block], (band, bit)) = (AROUND[cell], seat(cell));
        table[32 * band + bit.trailing_zeros() as usize][half] =
            halves(row)[half] | halves(column)[half] | halves(block)[half];
        at += 1;
    }
    table
};
