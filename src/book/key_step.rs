//! The one step of a puzzle that a book tells of, in a hint or an example.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::Appearance;
use crate::catalog::Entry;
use crate::job::parallel;
use crate::sudoku::explain::{self, Pattern, Walkthrough};
use crate::sudoku::grade::{Candidates, Level, Step, Technique};

/// A long book holds thousands, so each keeps little more than its hint.
pub struct KeyStep<'a> {
    pub entry: &'a Entry,
    pub technique: Technique,
    pub hint: Box<str>,
    /// How many candidates and arrows its diagram needs.
    pub marks: usize,
    /// The steps up to and including it, found again for the few that are illustrated.
    path: OnceLock<Vec<Step>>,
}

impl<'a> KeyStep<'a> {
    /// `None` beyond the ladder.
    fn new(entry: &'a Entry, appearance: &Appearance) -> Option<Self> {
        let path = path_to_hardest(entry);
        let (candidates, step) = last_of(entry, &path)?;
        let (hint, pattern) = (
            explain::hint(entry.puzzle.givens(), &candidates, step, &appearance.symbols),
            Pattern::of(&candidates, step),
        );
        Some(Self {
            entry,
            technique: step.technique,
            hint: appearance.words.say(hint).as_str().into(),
            marks: pattern.candidates(&candidates).len() + pattern.arrows.len(),
            path: OnceLock::new(),
        })
    }

    /// The step, with the candidates as they stand before it.
    pub fn in_position(&self) -> Option<(Candidates<'a>, &Step)> {
        last_of(self.entry, self.path.get_or_init(|| path_to_hardest(self.entry)))
    }
}

fn path_to_hardest(entry: &Entry) -> Vec<Step> {
    let Some(rating) = entry.grade().rating() else { return Vec::new() };
    let mut walkthrough = Walkthrough::until(entry.puzzle.givens(), rating);
    walkthrough.steps.truncate(walkthrough.key_step().map_or(0, |at| at + 1));
    walkthrough.steps
}

fn last_of<'a, 'b>(entry: &'a Entry, path: &'b [Step]) -> Option<(Candidates<'a>, &'b Step)> {
    let (last, earlier) = path.split_last()?;
    let mut candidates = Candidates::new(entry.puzzle.givens());
    for step in earlier {
        candidates.apply(&step.effect);
    }
    Some((candidates, last))
}

/// The hardest step of each puzzle that gets a hint, by its id. Finding one takes as long as rating the puzzle,
/// so it is done once, however many ways the book is set.
pub struct KeySteps<'a>(HashMap<&'a str, KeyStep<'a>>);

impl<'a> KeySteps<'a> {
    pub fn new(entries: &'a [Entry], appearance: &Appearance) -> Self {
        let hard: Vec<_> = entries.iter().filter(|entry| gets_hint(entry)).collect();
        let steps = parallel::map(&hard, |&entry| KeyStep::new(entry, appearance));
        Self(steps.into_iter().flatten().map(|step| (step.entry.id.as_str(), step)).collect())
    }

    /// `None` beyond the ladder.
    pub fn of(&self, entry: &Entry) -> Option<&KeyStep<'a>> {
        self.0.get(entry.id.as_str())
    }
}

pub fn gets_hint(entry: &Entry) -> bool {
    entry.level() >= Level::Hard
}
