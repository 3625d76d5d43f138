//! One file for each family of techniques. A rule reads the candidates and offers a step; it changes nothing.
//!
//! Where several instances exist, the order of search decides which is taken, and so the rest of the
//! path. Each rule keeps the order of the Sudoku Explainer scale.

pub mod aligned;
pub mod bug;
pub mod chains;
pub mod fish;
pub mod intersections;
pub mod large_wings;
pub mod sets;
pub mod singles;
pub mod strong_links;
mod subsets;
pub mod unique_loops;
pub mod wings;

use super::Step;

/// Keeps the step with the lowest key; of equals, the first offered.
struct Best<K>(Option<(K, Step)>);

impl<K: Ord> Best<K> {
    fn new() -> Self {
        Self(None)
    }

    fn would_take(&self, key: &K) -> bool {
        self.0.as_ref().is_none_or(|(best, _)| key < best)
    }

    /// Builds the step only if its key would win.
    fn offer(&mut self, key: K, step: impl FnOnce() -> Option<Step>) {
        if self.would_take(&key)
            && let Some(step) = step()
        {
            self.0 = Some((key, step));
        }
    }

    fn into_step(self) -> Option<Step> {
        self.0.map(|(_, step)| step)
    }
}
