//! What the name of a field or a column says about its value.

use super::{markings, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The givens.
    Puzzle,
    /// The givens, unless another field has them: then it may be a game in progress.
    Board,
    Solution,
    /// Something about the puzzle, such as its title, its source or a player's notes.
    Aside,
    Variant,
    /// It names the variant if it names any.
    Type,
    /// Cages, thermometers, dots and the like.
    Markings,
    /// A rule that no kind has, or one that is not given in a form that we read.
    Rule,
    Other,
}

const PUZZLE: &[&str] = &[
    "puzzle", "quiz", "quizzes", "question", "givens", "given", "clues", "initial", "original", "start", "mission",
    "problem",
];
const BOARD: &[&str] = &["board", "grid", "cells", "sudoku", "game", "data", "values", "rows"];
const SOLUTION: &[&str] = &["solution", "answer", "solved", "lösung", "loesung", "solución", "soluzione"];
const ASIDE: &[&str] = &[
    "id",
    "uuid",
    "hash",
    "seed",
    "token",
    "name",
    "title",
    "author",
    "date",
    "created",
    "updated",
    "time",
    "timestamp",
    "version",
    "source",
    "url",
    "link",
    "video",
    "image",
    "comment",
    "description",
    "note",
    "candidate",
    "pencilmark",
    "history",
    "move",
    "mask",
];
/// Parts of the names for a game in progress.
const GAME: &[&str] = &["saved", "state", "current", "progress", "user", "player", "entries", "attempt", "working"];
const RULE: &[&str] = &["killercage", "killercages", "extraregion", "extraregions", "constraints"];

pub fn role(key: &str) -> Role {
    let key = rules::squeezed(key);
    let is = |names: &[&str]| names.contains(&&*key) || key.strip_suffix('s').is_some_and(|one| names.contains(&one));
    match &*key {
        "variant" | "variants" => Role::Variant,
        "type" | "kind" | "mode" => Role::Type,
        _ if markings::is_key(&key) => Role::Markings,
        _ if is(PUZZLE) => Role::Puzzle,
        _ if is(BOARD) => Role::Board,
        _ if is(ASIDE) => Role::Aside,
        _ if names_a_solution(&key) => Role::Solution,
        _ if GAME.iter().any(|word| key.contains(word)) => Role::Aside,
        _ if is(RULE) || rules::names_a_rule(&key) => Role::Rule,
        _ => Role::Other,
    }
}

/// The text is in lower case.
pub fn names_a_solution(text: &str) -> bool {
    SOLUTION.iter().any(|word| text.contains(word)) && !text.contains("unsolved")
}

/// Whether a grid of true and false under this key marks the givens, or the other cells. `None` if neither.
pub fn marks_givens(key: &str) -> Option<bool> {
    match rules::squeezed(key).trim_start_matches("is") {
        "fixed" | "given" | "givens" | "clue" | "clues" | "locked" | "readonly" | "initial" | "original" => Some(true),
        "editable" => Some(false),
        _ => None,
    }
}

/// Whether a key that has no role still sounds like a puzzle's, as `puzzle2` does.
pub fn hints_at_a_puzzle(key: &str) -> bool {
    let key = rules::squeezed(key);
    ["puzzle", "sudoku", "grid", "board"].iter().any(|word| key.contains(word))
}
