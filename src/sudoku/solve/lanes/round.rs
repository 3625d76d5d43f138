//! One round of deductions on every lane: singles, and locked candidates in bands and stacks.

use fearless_simd::prelude::*;

use super::BAND;

/// By digit, then by band.
pub type Boards<S> = [[<S as Simd>::u32s; 3]; 9];

const ROW: u32 = 0o777;
/// The first bit of each row, and of each triad.
const ROW_STARTS: u32 = 0o001_001_001;
const TRIAD_STARTS: u32 = 0o111_111_111;

/// What a round found, with a bit for each lane.
pub struct Outcome<S: Simd> {
    pub dead: u64,
    pub changed: u64,
    /// For each band, the cells that had two or more candidates when the round began, and three or more.
    pub unsolved: [S::u32s; 3],
    pub crowded: [S::u32s; 3],
}

#[inline(always)]
pub fn round<S: Simd>(simd: S, boards: &mut Boards<S>) -> Outcome<S> {
    let zero = S::u32s::splat(simd, 0);
    let zeros = [zero; 3];
    let (mut once, mut twice, mut thrice) = (zeros, zeros, zeros);
    for words in &*boards {
        for band in 0..3 {
            thrice[band] |= twice[band] & words[band];
            twice[band] |= once[band] & words[band];
            once[band] |= words[band];
        }
    }

    // A cell that one digit takes goes from the later digits at once, and from the earlier ones below.
    let (mut taken, mut taken_by, mut lost) = (zeros, [zeros; 9], zero);
    for (words, taken_by) in boards.iter_mut().zip(&mut taken_by) {
        let mut next = *words;
        for band in 0..3 {
            let naked = next[band] & !twice[band];
            next[band] &= !taken[band] & (naked | !rows_with::<S>(naked));
        }
        let columns = usable_columns::<S>(&next);
        for band in 0..3 {
            let word = usable_triads::<S>(next[band] & columns[band]);
            taken_by[band] = word & !rows_with::<S>(word & (word - ROW_STARTS));
            taken[band] |= taken_by[band];
            lost |= words[band] ^ word;
            words[band] = word;
        }
    }
    let (mut later, mut left) = (zeros, zeros);
    for (words, taken_by) in boards.iter_mut().zip(&taken_by).rev() {
        for band in 0..3 {
            lost |= words[band] & later[band];
            words[band] &= !later[band];
            later[band] |= taken_by[band];
            left[band] |= words[band];
        }
    }

    // A digit with no way through a band has lost its whole word, and one less than zero has the top bit set.
    let mut empty = (left[0] & left[1] & left[2]) ^ BAND;
    for word in boards.as_flattened() {
        empty |= (*word - 1) & !BAND;
    }
    Outcome {
        dead: empty.simd_ne(zero).to_bitmask(),
        changed: lost.simd_ne(zero).to_bitmask(),
        unsolved: twice,
        crowded: thrice,
    }
}

/// All the cells of each row that has any bit set.
#[inline(always)]
fn rows_with<S: Simd>(word: S::u32s) -> S::u32s {
    const LOW: u32 = 0o377 * ROW_STARTS;
    let tops = (((word & LOW) + LOW) | word) & (ROW_STARTS << 8);
    (tops << 1) - (tops >> 8)
}

/// Each row gets the next row's bits. What moves past the band is left for the caller to mask.
#[inline(always)]
fn next_row<S: Simd>(word: S::u32s) -> S::u32s {
    (word >> 9) | (word << 18)
}

/// Keeps the entries of some 3x3 matrices that are part of a way to pick one from each row and column.
/// The matrices' rows are the word's rows, and their columns are `STEP` bits apart, starting at the bits of `FIRST`.
#[inline(always)]
fn matched<S: Simd, const STEP: u32, const FIRST: u32>(entries: S::u32s) -> S::u32s {
    let last = FIRST << (2 * STEP);
    let one_on = ((entries >> STEP) & (FIRST | FIRST << STEP)) | ((entries << (2 * STEP)) & last);
    let two_on = ((entries >> (2 * STEP)) & FIRST) | ((entries << STEP) & (FIRST << STEP | last));
    entries & next_row::<S>((one_on & next_row::<S>(two_on)) | (two_on & next_row::<S>(one_on)))
}

/// In a band, a digit takes one triad in each row and each box.
#[inline(always)]
fn usable_triads<S: Simd>(word: S::u32s) -> S::u32s {
    let triads = matched::<S, 3, ROW_STARTS>((word | (word >> 1) | (word >> 2)) & TRIAD_STARTS);
    word & ((triads << 3) - triads)
}

/// In a stack of three boxes, a digit takes one column in each band. Gives the cells that this leaves in each.
#[inline(always)]
fn usable_columns<S: Simd>(words: &[S::u32s; 3]) -> [S::u32s; 3] {
    let [top, middle, bottom] = *words;
    let by_band = ((top | (top >> 9) | (top >> 18)) & ROW)
        | (((middle << 9) | middle | (middle >> 9)) & (ROW << 9))
        | (((bottom << 18) | (bottom << 9) | bottom) & (ROW << 18));
    let usable = matched::<S, 1, TRIAD_STARTS>(by_band);
    let (top, middle, bottom) = (usable & ROW, usable & (ROW << 9), usable & (ROW << 18));
    [top | (top << 9) | (top << 18), (middle >> 9) | middle | (middle << 9), (bottom >> 18) | (bottom >> 9) | bottom]
}
