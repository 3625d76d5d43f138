//! A puzzle made in the browser. It is the one that the command line makes from the same seed.

use serde::{Deserialize, Serialize};

use super::grid::GridView;
use super::style::Style;
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::figure::Face;
use crate::sudoku::generate::{Criteria, Made, Recipe};
use crate::sudoku::grade::Level;
use crate::sudoku::{Arg, Message, explain, link, message};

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
    grade: Message,
    rules: Arg,
    puzzle: GridView,
    answer: GridView,
}

/// `None` if there is no such kind or level.
pub fn make(Order { size, variant, level, seed, number }: Order, style: &Style) -> Option<Fresh> {
    let (kind, style) = (Kind::new(size, variant)?, style.for_size(size));
    let recipe = Recipe::new(kind, Some(level), &Criteria::default()).ok()?;
    let Made { puzzle, grade } = recipe.make(&seed, &[number]).ok()?.pop()?;
    let givens = puzzle.givens();
    Some(Fresh {
        key: link::fragment(givens),
        name: match kind {
            Kind::CLASSIC => message!("puzzle-name", level, number),
            _ => message!("puzzle-name-of-kind", kind, level, number),
        },
        grade: message!("puzzle-rating", rating = grade?.shown_rating()),
        rules: explain::rules(kind, &style.symbols),
        puzzle: GridView::new(givens, givens, Face::Puzzle, &style),
        answer: GridView::new(givens, puzzle.solution(), Face::Answer, &style),
    })
}
