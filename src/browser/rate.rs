//! How hard a puzzle from a link or the editor is.

use serde::Serialize;

use super::style::Style;
use crate::sudoku::effort::Minutes;
use crate::sudoku::solve::Puzzle;
use crate::sudoku::{Arg, Difficulty, Join, message};

#[derive(Serialize)]
pub struct Rated {
    /// For a heading: `Hard 3.2 · about 12 min · 27 clues`.
    facts: Arg,
    verdict: Arg,
    /// As the heading has them.
    minutes: Option<u64>,
}

pub fn rate(puzzle: &Puzzle, style: &Style) -> Rated {
    let grade = puzzle.grade();
    let difficulty = Difficulty::in_full(&grade, Minutes::of(puzzle, &grade), style.withheld).for_caption();
    let (level, rating, minutes) = (grade.level(), grade.shown_rating(), difficulty.minutes.map(Minutes::rounded));
    let mut sentences = vec![match grade.hardest_technique() {
        Some(technique) => message!("solver-rated", level, rating, technique),
        None => message!("solver-rated-beyond", level, rating),
    }];
    if let Some(minutes) = minutes {
        sentences.push(message!("solver-minutes", minutes));
    }
    let mut facts = difficulty.facts(false);
    facts.push(message!("puzzle-clues", count = puzzle.givens().clues()).into());
    Rated { facts: Join::Facts.of(facts), verdict: Join::Sentences.of(sentences), minutes }
}
