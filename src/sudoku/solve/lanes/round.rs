//! One round of deductions on every lane: singles, and locked candidates in bands and stacks.

use fearless_simd::prelude::*;

use super::board::{BAND, ROW, ROW_STARTS};
use crate::sudoku::board::bits;

/// A set of cells in every lane, by band.
pub type Bands<S> = [<S as Simd>::u32s; 3];

/// The fields of a `Board`, for every lane.
pub struct Boards<S: Simd> {
    pub places: [Bands<S>; 9],
    pub unsolved: Bands<S>,
}

/// The lanes of a mask. The remainder changes nothing, but lets the compiler drop its bounds checks.
#[inline(always)]
pub fn lanes<S: Simd>(mask: u64) -> impl Iterator<Item = usize> {
    bits(mask).map(|lane| lane % S::u32s::LEN)
}

const SPARES: u32 = ROW_STARTS << 9;
const TRIAD_STARTS: u32 = 0o111 * ROW_STARTS;

/// What a round found, with a bit for each lane. A dead lane's other bits mean nothing.
pub struct Outcome<S: Simd> {
    pub dead: u64,
    pub solved: u64,
    /// No naked single is waiting.
    pub without_singles: u64,
    /// It found one hidden single at most, so another round would find little.
    pub slow: u64,
    /// The cells with three candidates or more.
    pub crowded: Bands<S>,
}

#[inline(always)]
pub fn round<S: Simd>(simd: S, boards: &mut Boards<S>, taken_by: &mut [Bands<S>; 9]) -> Outcome<S> {
    let zero = S::u32s::splat(simd, 0);
    let (zeros, unsolved) = ([zero; 3], boards.unsolved);

    // A cell that one digit takes goes from the later digits at once, and from the earlier ones below. Each digit's rows
    // are done beside the columns of the one before, or the processor would wait for one long chain of results.
    let (mut taken, mut borrows, mut stacks) = (zeros, zero, !zero);
    let mut next = along_rows::<S>(boards.places[0], &taken, &unsolved);
    for (digit, own) in taken_by.iter_mut().enumerate() {
        let mut words = [next[0] & !taken[0], next[1] & !taken[1], next[2] & !taken[2]];
        if digit < 8 {
            next = along_rows::<S>(boards.places[digit + 1], &taken, &unsolved);
        }
        stacks &= keep_usable_columns::<S>(&mut words);
        for band in 0..3 {
            // An empty row borrows from its spare bit.
            let less = words[band] - ROW_STARTS;
            borrows |= less;
            own[band] = words[band] & !rows_with::<S>(words[band] & less);
            taken[band] |= own[band];
        }
        boards.places[digit] = words;
    }
    let (mut once, mut twice, mut thrice) = (zeros, zeros, zeros);
    for (words, own) in boards.places.iter_mut().zip(&*taken_by) {
        for band in 0..3 {
            words[band] &= own[band] | !taken[band];
            thrice[band] |= twice[band] & words[band];
            twice[band] |= once[band] & words[band];
            once[band] |= words[band];
        }
    }
    boards.unsolved = twice;

    let (mut wrong, mut waiting, mut hidden) = ((borrows & SPARES) | (!stacks & 0o111), zero, zero);
    for band in 0..3 {
        // A naked single that was not taken shares its row with another of the same digit.
        wrong |= !(once[band] & (unsolved[band] | taken[band])) & BAND;
        waiting |= !(twice[band] | taken[band]) & BAND;
        hidden |= unsolved[band] & taken[band];
    }
    Outcome {
        dead: wrong.simd_ne(zero).to_bitmask(),
        solved: (taken[0] & taken[1] & taken[2]).simd_eq(BAND).to_bitmask(),
        without_singles: waiting.simd_eq(zero).to_bitmask(),
        slow: (hidden & (hidden - 1)).simd_eq(zero).to_bitmask(),
        crowded: thrice,
    }
}

/// What a digit keeps, given the cells that others have taken, its naked singles, and each band's triads.
#[inline(always)]
fn along_rows<S: Simd>(mut words: Bands<S>, taken: &Bands<S>, unsolved: &Bands<S>) -> Bands<S> {
    for band in 0..3 {
        words[band] &= !(taken[band] | (unsolved[band] & rows_with::<S>(words[band] & !unsolved[band])));
    }
    keep_usable_triads::<S>(&mut words);
    words
}

/// All the cells of each row that has any bit set.
#[inline(always)]
pub fn rows_with<S: Simd>(word: S::u32s) -> S::u32s {
    let spares = (word + BAND) & SPARES;
    spares - (spares >> 9)
}

/// Each row gets the next row's bits. What moves past the band is left for the caller to mask.
#[inline(always)]
fn next_row<S: Simd>(word: S::u32s) -> S::u32s {
    (word >> 10) | (word << 20)
}

/// Keeps the entries of some 3x3 matrices that are part of a way to pick one from each row and column.
/// The matrices' rows are the word's rows, and their columns are `STEP` bits apart, starting at the bits of `FIRST`.
#[inline(always)]
fn matched<S: Simd, const STEP: u32, const FIRST: u32>(entries: S::u32s) -> S::u32s {
    let beside = next_column::<S, STEP, FIRST>(entries);
    let has_way = (entries & next_row::<S>(beside)) | (beside & next_row::<S>(entries));
    entries & next_row::<S>(next_column::<S, STEP, FIRST>(has_way))
}

#[inline(always)]
fn next_column<S: Simd, const STEP: u32, const FIRST: u32>(entries: S::u32s) -> S::u32s {
    ((entries >> STEP) & (FIRST | FIRST << STEP)) | ((entries << (2 * STEP)) & (FIRST << (2 * STEP)))
}

/// In a band, a digit takes one triad in each row and each box. Each band has one of a triad's three bits here.
#[inline(always)]
fn keep_usable_triads<S: Simd>(words: &mut Bands<S>) {
    let [top, middle, bottom] = *words;
    let by_band = ((top | (top >> 1) | (top >> 2)) & TRIAD_STARTS)
        | (((middle << 1) | middle | (middle >> 1)) & (TRIAD_STARTS << 1))
        | (((bottom << 2) | (bottom << 1) | bottom) & (TRIAD_STARTS << 2));
    let usable = matched::<S, 3, { 7 * ROW_STARTS }>(by_band);
    let (top, middle, bottom) = (usable & TRIAD_STARTS, usable & (TRIAD_STARTS << 1), usable & (TRIAD_STARTS << 2));
    words[0] &= (top << 3) - top;
    words[1] &= (middle << 2) - (middle >> 1);
    words[2] &= (bottom + bottom) - (bottom >> 2);
}

/// In a stack of three boxes, a digit takes one column in each band. The result has the first bit of each stack
/// in which it can.
#[inline(always)]
fn keep_usable_columns<S: Simd>(words: &mut Bands<S>) -> S::u32s {
    let [top, middle, bottom] = *words;
    let by_band = ((top | (top >> 10) | (top >> 20)) & ROW)
        | (((middle << 10) | middle | (middle >> 10)) & (ROW << 10))
        | (((bottom << 20) | (bottom << 10) | bottom) & (ROW << 20));
    let usable = matched::<S, 1, TRIAD_STARTS>(by_band);
    let (top, middle, bottom) = (usable & ROW, usable & (ROW << 10), usable & (ROW << 20));
    words[0] &= top | (top << 10) | (top << 20);
    words[1] &= (middle >> 10) | middle | (middle << 10);
    words[2] &= (bottom >> 20) | (bottom >> 10) | bottom;
    top | (top >> 1) | (top >> 2)
}
