//! A worked solution as views for a page.

use super::Link;
use crate::explain::{Account, Names, Passage, Wording};
use crate::figure::{self, Detail};
use crate::grade::{Notes, Rating, Step};
use crate::plan::{Look, counted};
use crate::render::svg;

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

pub fn step_view(look: &Look, account: &Account, notes: &Notes, step: &Step, detail: Detail) -> StepView {
    let words = Names::new(notes.layout(), &look.symbols).wording(notes, step);
    let detail = if look.large_print { Detail::LargePrint(LARGE_MARKS * notes.layout().size() as f32) } else { detail };
    let diagram = figure::diagram(account, notes, step, &look.symbols, detail);
    StepView {
        technique: Link::to_technique(step.technique),
        rating: step.rating,
        diagram: svg::inline(&diagram, Some(&format!("Diagram. {}", words.look))),
        words,
    }
}

pub fn passages(look: &Look, account: &Account, detail: Detail, least_drawn: Rating) -> Vec<PassageView> {
    let names = Names::new(account.givens.layout(), &look.symbols);
    account.passages(|passage| match passage {
        Passage::Singles(steps) => PassageView::Singles {
            summary: counted(steps.len(), "single"),
            lines: steps.iter().map(|step| names.single(step)).collect(),
        },
        Passage::Harder(notes, step) => {
            let view = step_view(look, account, notes, step, detail);
            PassageView::Harder(if step.rating >= least_drawn {
                view
            } else {
                StepView { diagram: String::new(), ..view }
            })
        }
    })
}
