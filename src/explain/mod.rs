//! Puzzles and their steps in plain words.

mod rules;

pub use rules::{level_needs, rules};
