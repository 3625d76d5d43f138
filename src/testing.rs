//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::Kind;
use crate::generate::{Recipe, Selection};
use crate::solve::Puzzle;

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(42), failure_persistence: None, ..Config::default() }
}

/// A puzzle with as few clues as it can have, of any difficulty.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    any::<u32>().prop_map(|number| {
        Recipe::new(Kind::CLASSIC, None, &Selection::default()).unwrap().make("test", number.into()).unwrap().puzzle
    })
}
