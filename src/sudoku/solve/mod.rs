//! Counting solutions. Nothing here knows the grader, so each can check the other.

mod classic;
mod completions;
mod general;
mod lanes;
#[cfg(test)]
pub mod plain;
mod puzzle;
mod search;
mod solutions;

pub use classic::Thinning;
pub use completions::{Completion, Stub};
pub use general::{Proof, rival, stays_unique};
pub use puzzle::Puzzle;
pub use search::{Goal, complete_classic, fill, list, search, search_watched, search_within, thin_classic};
pub use solutions::{Solutions, SolveError};

#[cfg(test)]
mod tests;
