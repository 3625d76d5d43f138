//! The one step of a puzzle that a book tells of, in a hint or an example.

use super::Appearance;
use crate::catalog::Entry;
use crate::sudoku::explain::{Names, Walkthrough, Wording};
use crate::sudoku::figure::{self, Detail, Figure};
use crate::sudoku::grade::{Rating, Technique};

pub struct KeyStep<'a> {
    pub entry: &'a Entry,
    /// The step is the first that is rated this or more; failing that, the hardest.
    rating: Rating,
    pub technique: Technique,
    /// The cells filled by then, givens included.
    pub filled: usize,
    pub look: String,
    pub explanation: String,
}

impl<'a> KeyStep<'a> {
    pub fn new(entry: &'a Entry, rating: Rating, appearance: &Appearance) -> Option<Self> {
        let walkthrough = Walkthrough::until(entry.puzzle.givens(), rating);
        let at = walkthrough.key_step()?;
        let (step, candidates) = (&walkthrough.steps[at], walkthrough.candidates_before(at));
        let wording = Wording::of(Names::new(entry.layout(), &appearance.symbols), &candidates, step);
        Some(Self {
            entry,
            rating,
            technique: step.technique,
            filled: entry.layout().cell_count() - candidates.empty().len(),
            explanation: appearance.words.say(wording.explanation()),
            look: appearance.words.say(wording.look),
        })
    }

    /// Worked out again, since few steps are drawn and a position is too large to keep for each.
    pub fn diagram(&self, appearance: &Appearance, detail: Detail) -> Option<Figure> {
        let walkthrough = Walkthrough::until(self.entry.puzzle.givens(), self.rating);
        let at = walkthrough.key_step()?;
        let (step, candidates) = (&walkthrough.steps[at], walkthrough.candidates_before(at));
        Some(figure::diagram(&walkthrough, &candidates, step, &appearance.symbols, detail))
    }
}
