//! A hint in three parts: where to look, why, and the move.

use serde::{Deserialize, Serialize};

use super::style::Style;
use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Digits, Grid};
use crate::sudoku::explain::{self, Advice, Deduction, Names, Pattern, Position, Wording};
use crate::sudoku::{Arg, Join, Message, figure, message};
use crate::svg;

/// A game as its page holds it: a number for each cell.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    solution: Vec<Digit>,
    digits: Vec<Digit>,
    marks: Vec<u16>,
    corners: Vec<u16>,
    filled: Vec<u16>,
    ruled_out: Vec<u16>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    look: Message,
    /// Paragraphs.
    why: Vec<Arg>,
    done: Message,
    /// The cells to look at, and the numbers of the rows and columns.
    area: Vec<Cell>,
    labels: String,
    /// The reason, to lay over the grid, and the cells whose marks it draws itself.
    drawing: Option<String>,
    redrawn: Vec<Cell>,
    action: Action,
    candidates: Vec<(Cell, Digit)>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Erase,
    Restore,
    Place,
    Remove,
}

impl Game {
    /// `None` unless it fits the givens.
    fn position(&self, givens: &Grid) -> Option<Position> {
        let masks = [&self.marks, &self.corners, &self.filled, &self.ruled_out];
        if masks.iter().any(|masks| masks.len() != givens.cells().len()) {
            return None;
        }
        let digits = |masks: &[u16]| masks.iter().map(|&mask| Digits(mask) & givens.layout().digits()).collect();
        Some(Position {
            grid: givens.with_checked_cells(&self.digits)?,
            solution: givens.with_checked_cells(&self.solution).filter(Grid::is_solved)?,
            marks: digits(&self.marks),
            corners: digits(&self.corners),
            filled: (0..self.filled.len()).filter(|&cell| self.filled[cell] != 0).collect(),
            ruled_out: digits(&self.ruled_out),
        })
    }
}

/// `None` if the game is finished, or is not this puzzle's.
pub fn hint(givens: &Grid, game: &Game, style: &Style) -> Option<Hint> {
    let (position, names) = (game.position(givens)?, Names::new(givens.layout(), &style.symbols));
    let labels = svg::inline(&figure::labels(givens.layout().geometry()), None);
    let (Candidate { cell, digit }, action, [look, why, done]) = match position.advice()? {
        Advice::Step(deduction) => return Some(of_step(&position, &deduction, style, labels)),
        Advice::WrongDigit(entry) => {
            (entry, Action::Erase, ["hint-mistake-look", "hint-mistake", "hint-mistake-erased"])
        }
        Advice::LostCandidate(lost) => (lost, Action::Restore, ["hint-lost-look", "hint-lost", "hint-lost-restored"]),
        Advice::Beyond(next) => (next, Action::Place, ["hint-beyond", "hint-digit", "hint-placed"]),
    };
    let (place, symbol) = (Names::in_words(givens.layout(), &style.symbols).cell(cell), names.digit(digit));
    let [why, done] = [why, done].map(|id| message!(id, cell = place.clone(), digit = symbol));
    Some(Hint {
        look: message!(look, cell = place),
        why: vec![why.into()],
        done,
        area: vec![cell],
        labels,
        drawing: None,
        redrawn: Vec::new(),
        action,
        candidates: vec![(cell, digit)],
    })
}

fn of_step(position: &Position, deduction: &Deduction, style: &Style, labels: String) -> Hint {
    let Deduction { candidates, step, removed, relies_on } = deduction;
    let layout = candidates.layout();
    let names = Names::new(layout, &style.symbols);
    let Wording { look, mut why, result } = Wording::of(names, candidates, step);
    if !relies_on.is_empty() {
        why.insert(0, message!("hint-relies", removals = explain::removals(names, relies_on)).into());
    }
    let conclusion = |result: Arg| Arg::from(message!("hint-conclusion", result, technique = step.technique));
    if step.technique.is_single() {
        let last = why.pop().into_iter().chain([conclusion(result.into())]);
        why.push(Join::Sentences.of(last));
    } else {
        // A long reason has to be scrolled, so what the next press will do comes first.
        let place =
            |Candidate { cell, digit }| message!("hint-digit", cell = names.cell(cell), digit = names.digit(digit));
        why.insert(0, conclusion(step.effect.placed().map_or(result, place).into()));
    }

    let pattern = Pattern::of(candidates, step);
    let redrawn: CellSet = pattern.candidates(candidates).iter().map(|candidate| candidate.cell).collect();
    let drawing = figure::overlay(candidates, step, &style.symbols, &position.marks_in(redrawn), style.sum_size());
    let (action, changed, done) = match step.effect.placed() {
        Some(placed) => {
            let cell = Names::in_words(layout, &style.symbols).cell(placed.cell);
            (Action::Place, vec![placed], message!("hint-placed", cell, digit = names.digit(placed.digit)))
        }
        None => {
            let removals = explain::removals(names, step.effect.removed());
            (Action::Remove, removed.clone(), message!("hint-removed", removals))
        }
    };
    Hint {
        look,
        why,
        done,
        area: (pattern.area | pattern.cells).iter().collect(),
        labels,
        drawing: Some(svg::inline(&drawing, None)),
        redrawn: redrawn.iter().collect(),
        action,
        candidates: changed.iter().map(|candidate| (candidate.cell, candidate.digit)).collect(),
    }
}
