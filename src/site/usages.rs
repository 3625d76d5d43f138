//! Which puzzles use which techniques, learnt from their worked solutions as their pages are written.

use std::sync::Arc;

use super::Place;
use crate::sudoku::explain::Walkthrough;
use crate::sudoku::grade::Technique;

#[derive(Clone)]
pub struct Usage<'a> {
    /// The site's first puzzle that uses the technique, with its worked solution.
    pub example: (Place, Arc<Walkthrough<'a>>),
    pub others: Vec<Place>,
}

/// By technique.
pub struct Usages<'a>(Vec<Option<Usage<'a>>>);

impl<'a> Usages<'a> {
    pub fn new() -> Self {
        Self(vec![None; Technique::ALL.len()])
    }

    /// Puzzles may come in any order.
    pub fn add(&mut self, place: Place, walkthrough: Walkthrough<'a>) {
        let walkthrough = Arc::new(walkthrough);
        for technique in walkthrough.techniques() {
            let example = (place, walkthrough.clone());
            let Some(usage) = &mut self.0[technique as usize] else {
                self.0[technique as usize] = Some(Usage { example, others: Vec::new() });
                continue;
            };
            let other = if place < usage.example.0 { std::mem::replace(&mut usage.example, example).0 } else { place };
            usage.others.insert(usage.others.partition_point(|&earlier| earlier < other), other);
        }
    }

    pub fn of(&self, technique: Technique) -> Option<&Usage<'a>> {
        self.0[technique as usize].as_ref()
    }
}
