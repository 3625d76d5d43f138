//! The choice between drawing a recipe's puzzles and searching for them. Pages only ever draw, so none of this is in
//! their module.

use super::recipe::OnEveryThread;
use super::search::{self, Effort};
use super::{Criteria, Made, Recipe, Refusal, Stream, Symmetry, hopeless};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::{Level, Technique};

/// The effort in which a trial search must find a puzzle: a few seconds' worth.
const TRIAL: u64 = 3_000_000;
/// The effort that one puzzle may then take: about an hour's worth.
const PATIENCE: u64 = 1_200 * TRIAL;
/// Fewer than one drawn classic in ten million has so few clues, so no trial of drawing could pass.
const TOO_FEW_TO_DRAW: usize = 19;

/// Hears of each so many attempts of a search, about ten times a second.
pub type OnAttempts<'a> = &'a dyn Fn(u64);

pub struct Maker {
    recipe: Recipe,
    is_searched: bool,
}

impl Maker {
    /// Refuses what can be seen to be impossible. No level means any.
    pub fn new(kind: Kind, level: Option<Level>, criteria: &Criteria) -> Result<Self, Refusal> {
        let recipe = Recipe::new(kind, level, criteria)?;
        hopeless::check(kind, criteria)?;
        Ok(Self { recipe, is_searched: false })
    }

    pub fn kind(&self) -> Kind {
        self.recipe.kind
    }

    pub fn level(&self) -> Option<Level> {
        self.recipe.level()
    }

    /// Settles how to make the puzzles, or refuses them as too rare. The answer is the same for every seed, count and
    /// machine. Whatever can be drawn is, since seeds hang on that.
    pub fn probe(&mut self, on_every_thread: OnEveryThread, on_attempts: OnAttempts) -> Result<(), Refusal> {
        let Criteria { clues, pattern, .. } = &self.recipe.criteria;
        let has_too_few =
            self.kind() == Kind::CLASSIC && clues.as_ref().is_some_and(|range| *range.end() <= TOO_FEW_TO_DRAW);
        self.is_searched = pattern.is_some() || has_too_few || !self.recipe.probe(on_every_thread);
        if self.is_searched && !self.is_known_to_exist() {
            self.search("probe", 0, TRIAL, on_attempts)?;
        }
        Ok(())
    }

    /// The classics that a search is known to find, though it may take longer than a trial.
    fn is_known_to_exist(&self) -> bool {
        let Criteria { rating: None, minutes: None, pattern: None, technique, clues, symmetry } = &self.recipe.criteria
        else {
            return false;
        };
        let fewest = match symmetry {
            Symmetry::None => 17,
            Symmetry::Rotate90 => 21,
            // So few symmetric ones have 18 that they may not come at every level.
            _ => 18 + usize::from(self.level().is_some()),
        };
        self.kind() == Kind::CLASSIC
            && match (technique, clues) {
                (Some(_), None) => *symmetry != Symmetry::Rotate90,
                (None, Some(range)) => (fewest..=24).contains(range.end()),
                _ => false,
            }
    }

    pub fn is_searched(&self) -> bool {
        self.is_searched
    }

    /// Whether one puzzle may take a minute or more.
    pub fn is_slow(&self) -> bool {
        let slowest = [Technique::XCycle, Technique::XChain, Technique::DynamicChainsPlus];
        self.is_searched && self.recipe.criteria.technique.is_some_and(|technique| slowest.contains(&technique))
    }

    /// How many puzzles are best made together.
    pub fn batch(&self) -> usize {
        if self.is_searched { 1 } else { 2 * self.recipe.batch() }
    }

    /// The puzzles with these numbers under this seed. Each comes from its own stream.
    pub fn make(&self, seed: &str, numbers: &[u64], on_attempts: OnAttempts) -> Result<Vec<Made>, Refusal> {
        match self.is_searched {
            true => numbers.iter().map(|&number| self.search(seed, number, PATIENCE, on_attempts)).collect(),
            false => self.recipe.make(seed, numbers),
        }
    }

    fn search(&self, seed: &str, number: u64, budget: u64, on_attempts: OnAttempts) -> Result<Made, Refusal> {
        let mut effort = Effort::new(budget, self.kind(), on_attempts);
        let puzzle = search::find(&self.recipe, &mut Stream::new(seed, &self.recipe.purpose, number), &mut effort);
        Ok(Made { puzzle: puzzle.ok_or(Refusal::TooRare { attempts: effort.attempts() })?, grade: None })
    }
}
