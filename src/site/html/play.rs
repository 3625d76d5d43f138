//! The data that a puzzle's page carries for its scripts. `static/js/types.d.ts` describes it.

use serde::Serialize;

use crate::book::Appearance;
use crate::catalog::Entry;
use crate::export::json::{self, CageJson, cages};
use crate::site::svg;
use crate::sudoku::board::{Candidate, Digit};
use crate::sudoku::explain::{Names, Pattern, Walkthrough, Wording};
use crate::sudoku::figure::{self, Detail};
use crate::sudoku::grade::{Candidates, Step};
use crate::sudoku::{Arg, Join, link, message};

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
    beyond: String,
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
pub fn puzzle_data(entry: &Entry, walkthrough: &Walkthrough, appearance: &Appearance) -> String {
    let (layout, mut candidates) = (entry.layout(), Candidates::new(walkthrough.givens));
    let steps = walkthrough.steps.iter().map(|step| {
        let data = step_data(&candidates, step, appearance);
        candidates.apply(&step.effect);
        data
    });
    let data = PuzzleData {
        key: link::fragment(walkthrough.givens),
        series: Entry::series(entry.kind(), Some(entry.level())),
        size: layout.size(),
        symbols: layout.digits().iter().map(|digit| appearance.symbols.of(digit)).collect(),
        givens: walkthrough.givens.cells(),
        solution: entry.puzzle.solution().cells(),
        units: layout.units().iter().map(|unit| unit.cells().collect()).collect(),
        cages: cages(layout),
        steps: steps.collect(),
        beyond: appearance.words.text("steps-beyond").into(),
    };
    json::text(&data).replace('<', "\\u003c")
}

fn step_data(candidates: &Candidates, step: &Step, Appearance { symbols, words, .. }: &Appearance) -> StepData {
    let Wording { look, why, result } = Wording::of(Names::new(candidates.layout(), symbols), candidates, step);
    let why = why.into_iter().map(|paragraph| words.say(paragraph)).collect::<Vec<_>>().join("\n");
    let (technique, is_single) = (step.technique, step.technique.is_single());
    // A single's reason is all there is to its technique.
    let (technique, result) = match is_single {
        true => (message!("hint-single", why, technique), result.into()),
        false => {
            let summary = message!(technique.summary_id());
            (message!("hint-technique", technique, summary), Join::Sentences.of([Arg::from(why), result.into()]))
        }
    };
    let (pattern, pair) = (Pattern::of(candidates, step), |candidate: &Candidate| (candidate.cell, candidate.digit));
    StepData {
        look: words.say(look),
        technique: words.say(technique),
        result: words.say(result),
        area: (pattern.area | pattern.cells).iter().collect(),
        place: step.effect.placed().as_ref().map(pair),
        remove: step.effect.removed().iter().map(pair).collect(),
        drawing: (!is_single).then(|| svg::inline(&figure::overlay(candidates, step, symbols, Detail::Pattern), None)),
    }
}
