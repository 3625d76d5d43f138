//! A puzzle made in the browser. It is the one that the command line makes from the same seed.

use serde::{Deserialize, Serialize};

use super::grid::GridView;
use super::style::Style;
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::effort::Minutes;
use crate::sudoku::figure::Face;
use crate::sudoku::generate::{Criteria, Made, Recipe};
use crate::sudoku::grade::Level;
use crate::sudoku::{Arg, Difficulty, Join, Message, explain, link, message};

#[derive(Deserialize)]
pub struct Order {
    size: usize,
    variant: Variant,
    level: Level,
    seed: String,
    /// From 1.
    number: u64,
}

#[derive(Serialize)]
pub struct Fresh {
    key: String,
    name: Message,
    /// It may be an empty list.
    difficulty: Arg,
    rules: Arg,
    puzzle: GridView,
    answer: GridView,
}

/// `None` if there is no such kind or level.
pub fn make(Order { size, variant, level, seed, number }: Order, style: &Style) -> Option<Fresh> {
    let (kind, style) = (Kind::new(size, variant)?, style.for_size(size));
    let recipe = Recipe::new(kind, Some(level), &Criteria::default()).ok()?;
    let Made { puzzle, grade } = recipe.make(&seed, &[number]).ok()?.pop()?;
    let (givens, grade) = (puzzle.givens(), grade?);
    let difficulty = Difficulty::in_full(&grade, Minutes::of(&puzzle, &grade), style.withheld).for_caption();
    Some(Fresh {
        key: link::fragment(givens),
        name: match kind {
            Kind::CLASSIC => message!("puzzle-name", level, number),
            _ => message!("puzzle-name-of-kind", kind, level, number),
        },
        difficulty: Join::Facts.of(difficulty.facts(true)),
        rules: explain::rules(kind, &style.symbols),
        puzzle: GridView::new(givens, givens, Face::Puzzle, &style),
        answer: GridView::new(givens, puzzle.solution(), Face::Answer, &style),
    })
}
