//! A worked solution as views for a page.

use super::Link;
use crate::book::{Appearance, counted};
use crate::site::svg;
use crate::sudoku::explain::{Names, Passage, Walkthrough, Wording};
use crate::sudoku::figure::{self, Detail};
use crate::sudoku::grade::{Candidates, Rating, Step};

/// A candidate's type size in a large-print diagram, which is 18 pt at the width that the stylesheet prints.
const LARGE_MARKS: f32 = 0.042;

pub struct StepView {
    pub technique: Link,
    pub rating: Rating,
    pub words: Wording,
    /// Empty if it is left out.
    pub diagram: String,
}

pub enum PassageView {
    Singles { summary: String, lines: Vec<String> },
    Harder(StepView),
}

pub fn step_view(
    appearance: &Appearance,
    walkthrough: &Walkthrough,
    candidates: &Candidates,
    step: &Step,
    detail: Detail,
) -> StepView {
    let words = Names::new(candidates.layout(), &appearance.symbols).wording(candidates, step);
    let detail = if appearance.large_print {
        Detail::LargePrint(LARGE_MARKS * candidates.layout().size() as f32)
    } else {
        detail
    };
    let diagram = figure::diagram(walkthrough, candidates, step, &appearance.symbols, detail);
    StepView {
        technique: Link::to_technique(step.technique),
        rating: step.rating,
        diagram: svg::inline(&diagram, Some(&format!("Diagram. {}", words.look))),
        words,
    }
}

pub fn passages(
    appearance: &Appearance,
    walkthrough: &Walkthrough,
    detail: Detail,
    least_drawn: Rating,
) -> Vec<PassageView> {
    let names = Names::new(walkthrough.givens.layout(), &appearance.symbols);
    walkthrough.passages(|passage| match passage {
        Passage::Singles(steps) => PassageView::Singles {
            summary: counted(steps.len(), "single"),
            lines: steps.iter().map(|step| names.single(step)).collect(),
        },
        Passage::Harder(candidates, step) => {
            let view = step_view(appearance, walkthrough, candidates, step, detail);
            PassageView::Harder(if step.rating >= least_drawn {
                view
            } else {
                StepView { diagram: String::new(), ..view }
            })
        }
    })
}
