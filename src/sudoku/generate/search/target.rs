//! What a search is after.

use std::ops::RangeInclusive;

use crate::sudoku::board::{CellSet, Group, Kind};
use crate::sudoku::generate::Recipe;
use crate::sudoku::solve::Puzzle;

/// With no more clues than this, a classic's neighbours are so few that it pays to find them all.
const SPARSE: usize = 26;

pub struct Target<'a> {
    pub recipe: &'a Recipe,
    /// The cells that are always given. Their digits may change.
    pub pattern: CellSet,
    /// The cells that may come and go.
    pub orbits: Vec<Group>,
    pub clues: RangeInclusive<usize>,
    /// A level's usual clues give way to a search, but are not undercut for nothing.
    pub usual_fewest: usize,
}

impl<'a> Target<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        let pattern = recipe.criteria.pattern.as_ref().and_then(|pattern| pattern.cells(recipe.kind));
        let asked = pattern.map(|cells| cells.len()..=cells.len()).or(recipe.criteria.clues.clone());
        let pattern = pattern.unwrap_or_default();
        Self {
            recipe,
            pattern,
            orbits: recipe.orbits.iter().copied().filter(|orbit| !pattern.contains(orbit.first())).collect(),
            clues: asked.unwrap_or(0..=recipe.kind.cell_count() - 1),
            usual_fewest: recipe.clues.as_ref().map_or(0, |range| *range.start()),
        }
    }

    pub fn has_pattern(&self) -> bool {
        !self.pattern.is_empty()
    }

    pub fn is_sparse(&self) -> bool {
        self.recipe.kind == Kind::CLASSIC && *self.clues.end() <= SPARSE
    }

    /// Those of the orbits that a puzzle has.
    pub fn given_orbits(&self, puzzle: &Puzzle) -> impl Iterator<Item = Group> {
        self.orbits.iter().copied().filter(|orbit| puzzle.givens().cells()[orbit.first()] != 0)
    }
}
