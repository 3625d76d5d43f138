//! Counting solutions. Nothing here knows the grader, so each can check the other.

mod classic;
mod general;
mod lanes;
#[cfg(test)]
pub mod plain;
mod puzzle;
mod search;
mod solutions;

pub use classic::Thinning;
pub use general::{Proof, stays_unique};
pub use puzzle::Puzzle;
pub use search::{Goal, fill, search, search_watched, search_within, thin_classic};
pub use solutions::{Solutions, SolveError};

#[cfg(test)]
mod tests;
