//! Killer's arithmetic: which digits make a sum.

use std::sync::LazyLock;

use crate::sudoku::board::Digits;

/// Killer goes up to 9x9.
const DIGITS: usize = 9;
const LARGEST_SUM: usize = 45;

/// Every set of `count` different digits up to 9 that adds up to `sum`.
pub fn combinations(count: usize, sum: usize) -> &'static [Digits] {
    static TABLE: LazyLock<Vec<Vec<Digits>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); (DIGITS + 1) * (LARGEST_SUM + 1)];
        for digits in (0..1 << DIGITS).map(Digits) {
            table[digits.len() * (LARGEST_SUM + 1) + digits.iter().map(usize::from).sum::<usize>()].push(digits);
        }
        table
    });
    if count <= DIGITS && sum <= LARGEST_SUM { &TABLE[count * (LARGEST_SUM + 1) + sum] } else { &[] }
}

/// The candidates that each cell keeps if the cells hold exactly these digits, or `None` if they cannot.
#[inline]
pub fn fit(cells: &[Digits], combination: Digits) -> Option<[Digits; DIGITS]> {
    let mut kept = [Digits::NONE; DIGITS];
    let (mut once, mut twice, mut taken) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for (kept, &cell) in kept.iter_mut().zip(cells) {
        *kept = cell & combination;
        let is_single = kept.0 & kept.0.wrapping_sub(1) == 0;
        if kept.is_empty() || (is_single && !(taken & *kept).is_empty()) {
            return None;
        }
        taken |= if is_single { *kept } else { Digits::NONE };
        (once, twice) = (once | *kept, twice | (once & *kept));
    }
    if once != combination {
        return None;
    }
    for kept in kept[..cells.len()].iter_mut().filter(|kept| kept.only().is_none()) {
        let only_here = *kept - twice;
        *kept = if only_here.is_empty() { *kept - taken } else { Digits::of(only_here.only()?) };
        if kept.is_empty() {
            return None;
        }
    }
    Some(kept)
}

/// The candidates that cells of different digits keep if they add up to `sum`, and the digits that they must hold.
#[inline]
pub fn narrow(cells: &[Digits], sum: usize) -> ([Digits; DIGITS], Digits) {
    let offered = cells.iter().fold(Digits::NONE, |offered, &cell| offered | cell);
    let (mut kept, mut needed) = ([Digits::NONE; DIGITS], offered);
    for &combination in combinations(cells.len(), sum).iter().filter(|&&digits| (digits - offered).is_empty()) {
        if let Some(fitted) = fit(cells, combination) {
            kept.iter_mut().zip(fitted).for_each(|(kept, digits)| *kept |= digits);
            needed &= combination;
        }
    }
    (kept, needed)
}

#[test]
fn narrowing_uses_the_sum_and_the_other_cells() {
    let (all, digits) = (Digits::all(9), |list: &[u8]| list.iter().copied().collect::<Digits>());
    let (kept, needed) = narrow(&[all, all, all], 8);
    assert_eq!((kept[0], needed), (digits(&[1, 2, 3, 4, 5]), digits(&[1])));
    assert_eq!(narrow(&[digits(&[1, 2]), all], 9).0[1], digits(&[7, 8]));
    assert!(narrow(&[digits(&[1]), digits(&[1, 9])], 2).0[0].is_empty());
}
