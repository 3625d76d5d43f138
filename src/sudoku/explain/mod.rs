//! Puzzles and their steps as messages for a player, and what a diagram of a step picks out.

mod advice;
mod chains;
mod example;
mod hint;
mod names;
mod pattern;
mod rules;
mod scan;
mod walkthrough;
mod wording;

pub use advice::{Advice, Deduction, Position};
pub use example::Example;
pub use hint::hint;
pub use names::Names;
pub use pattern::{Arrow, Pattern};
pub use rules::{level_needs, rules};
pub use scan::{Scan, Sightline};
pub use walkthrough::{Passage, Walkthrough};
pub use wording::{Wording, crowded_cells, removals, single};

#[cfg(test)]
mod tests;
