//! The data that a puzzle's page carries for its scripts. `static/js/types.d.ts` describes it.

use anyhow::Result;
use serde::Serialize;

use crate::board::{Candidate, Digit, Symbols};
use crate::catalog::Entry;
use crate::explain::{self, Account, BEYOND, Names, Pattern};
use crate::figure::{self, Detail};
use crate::formats;
use crate::grade::{Notes, Step};
use crate::render::json::{CageJson, cages};
use crate::render::svg;

#[derive(Serialize)]
struct PuzzleData<'a> {
    key: String,
    series: String,
    size: usize,
    symbols: Vec<char>,
    givens: &'a [Digit],
    solution: &'a [Digit],
    units: Vec<Vec<usize>>,
    cages: Vec<CageJson>,
    steps: Vec<StepData>,
    beyond: &'static str,
}

#[derive(Serialize)]
struct StepData {
    look: String,
    technique: String,
    result: String,
    area: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<(usize, Digit)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remove: Vec<(usize, Digit)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<String>,
}

/// JSON that is safe inside a `script` element.
pub fn puzzle_data(entry: &Entry, account: &Account, symbols: &Symbols) -> Result<String> {
    let (layout, mut notes) = (entry.layout(), Notes::new(account.givens));
    let steps = account.steps.iter().map(|step| {
        let data = step_data(&notes, step, symbols);
        notes.apply(&step.effect);
        data
    });
    let data = PuzzleData {
        key: formats::fragment(account.givens),
        series: Entry::series(entry.kind(), Some(entry.level())),
        size: layout.size(),
        symbols: layout.digits().iter().map(|digit| symbols.of(digit)).collect(),
        givens: account.givens.cells(),
        solution: entry.puzzle.solution().cells(),
        units: layout.units().iter().map(|unit| unit.cells().collect()).collect(),
        cages: cages(layout),
        steps: steps.collect(),
        beyond: BEYOND,
    };
    Ok(serde_json::to_string(&data)?.replace('<', "\\u003c"))
}

fn step_data(notes: &Notes, step: &Step, symbols: &Symbols) -> StepData {
    let (words, pattern) = (Names::new(notes.layout(), symbols).wording(notes, step), Pattern::of(notes, step));
    let (title, why) = (step.technique.title(), words.why.join("\n"));
    let is_single = step.technique.is_single();
    let pair = |candidate: &Candidate| (candidate.cell, candidate.digit);
    StepData {
        look: words.look,
        technique: if is_single {
            format!("{why} ({title})")
        } else {
            format!("{title}. {}", explain::summary(step.technique))
        },
        result: if is_single { words.result } else { format!("{why} {}", words.result) },
        area: (pattern.area | pattern.cells).iter().collect(),
        place: step.effect.placed().as_ref().map(pair),
        remove: step.effect.removed().iter().map(pair).collect(),
        drawing: (!is_single).then(|| svg::inline(&figure::overlay(notes, step, symbols, Detail::Pattern), None)),
    }
}
