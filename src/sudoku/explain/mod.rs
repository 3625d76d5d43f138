//! Puzzles and their steps as messages for a player, and what a diagram of a step picks out.

mod cages;
mod chains;
mod names;
mod pattern;
mod rules;
mod walkthrough;
mod wording;

pub use names::Names;
pub use pattern::{Arrow, Pattern};
pub use rules::{level_needs, rules};
pub use walkthrough::{Passage, Walkthrough};
pub use wording::{Wording, single};

#[cfg(test)]
mod tests;
