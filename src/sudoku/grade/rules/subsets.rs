//! The search that sets and fish share: some items whose masks cover few bits between them.

use crate::sudoku::board::{MAX_SIZE, bit_count, bits};

/// The items whose masks have from two to `most` bits.
#[inline]
pub fn with_two_to(most: usize, masks: &[u16; MAX_SIZE]) -> u16 {
    // Compared in 16 bits, so that eight masks fit in a vector.
    let fits = |mask: u16| u16::from((2..=most as u16).contains(&(mask.count_ones() as u16)));
    masks.iter().enumerate().fold(0, |items, (item, &mask)| items | fits(mask) << item)
}

/// Visits, by ascending bit mask, each choice of `count` of the `items` whose masks and `start`
/// cover exactly `width` bits. `visit` gets the choice and the bits, and ends the search with `Some`.
#[inline]
pub fn covering<T>(
    masks: &[u16; MAX_SIZE],
    items: u16,
    (count, width): (usize, usize),
    start: u16,
    mut visit: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if bit_count(items) < count {
        return None;
    }
    extend(masks, items, (count, width), (0, start), &mut visit)
}

fn extend<T>(
    masks: &[u16; MAX_SIZE],
    items: u16,
    (count, width): (usize, usize),
    (chosen, covered): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    if count == 0 {
        return if bit_count(covered) == width { visit(chosen, covered) } else { None };
    }
    for highest in bits(items).skip(count - 1) {
        let covered = covered | masks[highest % MAX_SIZE];
        if bit_count(covered) <= width {
            let lower = items & ((1 << highest) - 1);
            let found = extend(masks, lower, (count - 1, width), (chosen | 1 << highest, covered), visit);
            if found.is_some() {
                return found;
            }
        }
    }
    None
}
