//! A row of the ladder.

use super::{Candidates, Step};

type Find = fn(&Candidates) -> Option<Step>;

#[derive(Clone, Copy)]
pub struct Rule {
    /// The lowest rating of any step that it finds, in tenths.
    pub(super) least: u8,
    pub(super) find: Find,
    /// Its steps place a digit, and need no pencil marks.
    pub(super) is_single: bool,
    /// It argues from there being one solution, so it needs two digits to be free to trade places.
    pub(super) needs_swaps: bool,
    /// A constraint's rule is tried before the general ones of its rating, and not after.
    pub(super) is_first: bool,
}

impl Rule {
    pub const fn new(least: u8, find: Find) -> Self {
        Self { least, find, is_single: false, needs_swaps: false, is_first: false }
    }

    pub const fn single(least: u8, find: Find) -> Self {
        Self { is_single: true, ..Self::new(least, find) }
    }

    pub(super) const fn of_uniqueness(least: u8, find: Find) -> Self {
        Self { needs_swaps: true, ..Self::new(least, find) }
    }

    pub const fn first(self) -> Self {
        Self { is_first: true, ..self }
    }
}
