//! A worked solution: each step's words and diagram.

use serde::Serialize;

use super::style::Style;
use crate::sudoku::board::Grid;
use crate::sudoku::explain::{self, Names, Passage, Walkthrough, Wording};
use crate::sudoku::figure::{self, Detail, Figure};
use crate::sudoku::grade::{Candidates, Step};
use crate::sudoku::{Arg, Message, message};
use crate::svg;

/// A candidate's type size in a large-print diagram, which is 18 pt at the width that the stylesheet prints.
const LARGE_MARKS: f32 = 0.042;

/// One step, before it is in any language.
pub struct Telling {
    /// Paragraphs.
    pub why: Vec<Arg>,
    pub result: Message,
    pub diagram: Option<Figure>,
    pub diagram_label: Message,
}

impl Telling {
    /// With no `detail`, there is no diagram.
    pub fn new(givens: &Grid, candidates: &Candidates, step: &Step, style: &Style, detail: Option<Detail>) -> Self {
        let names = Names::new(candidates.layout(), &style.symbols);
        let Wording { look, mut why, result } = Wording::of(names, candidates, step);
        let large = || Detail::LargePrint(LARGE_MARKS * figure::diagram_side(candidates, step) as f32);
        let detail = detail.map(|detail| if style.large_print { large() } else { detail });
        if let Some(detail) = detail
            && let Some(note) = explain::crowded_cells(names, candidates, figure::crowded(candidates, step, detail))
        {
            why.insert(0, note.into());
        }
        let diagram = detail.map(|detail| figure::diagram(givens, candidates, step, &style.symbols, detail));
        Self { why, result, diagram, diagram_label: message!("diagram-label", look) }
    }
}

#[derive(Serialize)]
pub struct Worked {
    passages: Vec<PassageView>,
    finished: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PassageView {
    Singles { summary: Message, lines: Vec<Message> },
    Harder { technique: Arg, rating: Arg, why: Vec<Arg>, result: Message, diagram: Option<String>, label: Message },
}

pub fn worked(givens: &Grid, style: &Style) -> Worked {
    let (walkthrough, names) = (Walkthrough::of(givens), Names::new(givens.layout(), &style.symbols));
    let passages = walkthrough.passages(|passage| match passage {
        Passage::Singles(steps) => PassageView::Singles {
            summary: message!("answer-singles", count = steps.len()),
            lines: steps.iter().map(|step| explain::single(names, step)).collect(),
        },
        Passage::Harder(candidates, step) => {
            let Telling { why, result, diagram, diagram_label: label } =
                Telling::new(givens, candidates, step, style, Some(Detail::Everything));
            let diagram = diagram.map(|figure| svg::inline(&figure, Some("")));
            PassageView::Harder {
                technique: step.technique.into(),
                rating: step.rating.into(),
                why,
                result,
                diagram,
                label,
            }
        }
    });
    Worked { passages, finished: walkthrough.finished }
}
