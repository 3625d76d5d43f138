//! One question from a page, and its answer, both as JSON.

use serde::{Deserialize, Serialize};

use super::fresh::{self, Order};
use super::hint::{self, Game};
use super::style::Style;
use super::{board, paste, rate, search, steps};
use crate::sudoku::board::{Digit, Grid, Variant};
use crate::sudoku::link;
use crate::sudoku::solve::Puzzle;

#[derive(Deserialize)]
struct Request {
    style: Style,
    question: Question,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Read { text: String, variant: Variant },
    Make(Order),
    Open(Subject),
    Clashes(Subject),
    Search(Subject),
    Watch(Subject),
    Rate(Subject),
    Steps(Subject),
    Hint { key: String, game: Game },
}

/// The puzzle that a key names, perhaps with other digits in it.
#[derive(Deserialize)]
struct Subject {
    key: String,
    digits: Option<Vec<Digit>>,
}

impl Subject {
    fn grid(&self) -> Option<Grid> {
        let grid = link::open(&self.key)?;
        match &self.digits {
            Some(digits) => grid.with_checked_cells(digits),
            None => Some(grid),
        }
    }
}

/// The answer is `null` where there is none, as for a damaged key.
pub fn answer(request: &str) -> String {
    serde_json::from_str(request).ok().and_then(reply).unwrap_or_else(|| "null".into())
}

fn reply(Request { style, question }: Request) -> Option<String> {
    match question {
        Question::Read { text, variant } => json(&paste::read(&text, variant).ok()?),
        Question::Make(order) => json(&fresh::make(order, &style)?),
        Question::Open(subject) => {
            subject.grid().and_then(|grid| json(&board::open(&grid, &style.for_size(grid.size()))))
        }
        Question::Clashes(subject) => json(&Vec::from_iter(subject.grid()?.breaches().iter())),
        Question::Search(subject) => json(&search::search(&subject.grid()?, false)),
        Question::Watch(subject) => json(&search::search(&subject.grid()?, true)),
        Question::Rate(subject) => json(&rate::rate(&Puzzle::new(subject.grid()?).ok()?, &style)),
        Question::Steps(subject) => {
            subject.grid().and_then(|grid| json(&steps::worked(&grid, &style.for_size(grid.size()))))
        }
        Question::Hint { key, game } => {
            let givens = link::open(&key)?;
            json(&hint::hint(&givens, &game, &style.for_size(givens.size()))?)
        }
    }
}

fn json(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}
