//! A worked solution as views for a page.

use super::{Chrome, Link};
use crate::browser::Telling;
use crate::sudoku::explain::{self, Names, Passage, Walkthrough};
use crate::sudoku::figure::Detail;
use crate::sudoku::grade::{Candidates, Step};
use crate::sudoku::message;
use crate::svg;

pub struct StepView {
    pub technique: Link,
    pub rating: String,
    pub why: Vec<String>,
    pub result: String,
    pub diagram: Option<String>,
}

pub enum PassageView {
    Singles { summary: String, lines: Vec<String> },
    Harder(StepView),
}

/// With no `detail`, there is no diagram.
pub fn step_view(
    chrome: &Chrome,
    walkthrough: &Walkthrough,
    candidates: &Candidates,
    step: &Step,
    detail: Option<Detail>,
) -> StepView {
    let Telling { why, result, diagram, diagram_label } =
        Telling::new(walkthrough.givens, candidates, step, &chrome.site.style, detail);
    StepView {
        technique: chrome.link_to_technique(step.technique),
        rating: chrome.say(step.rating),
        why: why.into_iter().map(|paragraph| chrome.say(paragraph)).collect(),
        result: chrome.say(result),
        diagram: diagram.map(|figure| svg::inline(&figure, Some(&chrome.say(diagram_label)))),
    }
}

/// They have no diagrams.
pub fn passages(chrome: &Chrome, walkthrough: &Walkthrough) -> Vec<PassageView> {
    let names = Names::new(walkthrough.givens.layout(), &chrome.site.appearance.symbols);
    walkthrough.passages(|passage| match passage {
        Passage::Singles(steps) => PassageView::Singles {
            summary: chrome.say(message!("answer-singles", count = steps.len())),
            lines: steps.iter().map(|step| chrome.say(explain::single(names, step))).collect(),
        },
        Passage::Harder(candidates, step) => {
            PassageView::Harder(step_view(chrome, walkthrough, candidates, step, None))
        }
    })
}
