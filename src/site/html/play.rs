//! The data that a puzzle's page carries for its scripts. `static/js/types.d.ts` describes it.

use anyhow::Result;
use serde::Serialize;

use crate::catalog::Entry;
use crate::export::json::{CageJson, cages};
use crate::site::svg;
use crate::sudoku::board::{Candidate, Digit, Symbols};
use crate::sudoku::explain::{self, BEYOND, Names, Pattern, Walkthrough};
use crate::sudoku::figure::{self, Detail};
use crate::sudoku::grade::{Candidates, Step};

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
pub fn puzzle_data(entry: &Entry, walkthrough: &Walkthrough, symbols: &Symbols) -> Result<String> {
    let (layout, mut candidates) = (entry.layout(), Candidates::new(walkthrough.givens));
    let steps = walkthrough.steps.iter().map(|step| {
        let data = step_data(&candidates, step, symbols);
        candidates.apply(&step.effect);
        data
    });
    let data = PuzzleData {
        key: crate::sudoku::link::fragment(walkthrough.givens),
        series: Entry::series(entry.kind(), Some(entry.level())),
        size: layout.size(),
        symbols: layout.digits().iter().map(|digit| symbols.of(digit)).collect(),
        givens: walkthrough.givens.cells(),
        solution: entry.puzzle.solution().cells(),
        units: layout.units().iter().map(|unit| unit.cells().collect()).collect(),
        cages: cages(layout),
        steps: steps.collect(),
        beyond: BEYOND,
    };
    Ok(serde_json::to_string(&data)?.replace('<', "\\u003c"))
}

fn step_data(candidates: &Candidates, step: &Step, symbols: &Symbols) -> StepData {
    let (words, pattern) =
        (Names::new(candidates.layout(), symbols).wording(candidates, step), Pattern::of(candidates, step));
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
        drawing: (!is_single).then(|| svg::inline(&figure::overlay(candidates, step, symbols, Detail::Pattern), None)),
    }
}
