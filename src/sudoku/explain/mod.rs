//! Puzzles and their steps in plain words.

mod cages;
mod chains;
mod glossary;
mod names;
mod pattern;
mod rules;
mod walkthrough;
mod wording;

pub use glossary::summary;
pub use names::{NOTATION, Names, list};
pub use pattern::{Arrow, Pattern};
pub use rules::{level_needs, rules};
pub use walkthrough::{BEYOND, Passage, Walkthrough};
pub use wording::Wording;

#[cfg(test)]
mod tests;
