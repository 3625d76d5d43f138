//! How to play, and a page for each technique that the site's puzzles use.

use anyhow::{Context, Result};
use askama::Template;

use super::steps::{StepView, step_view};
use super::{Chrome, Link, Page};
use crate::catalog::{Entry, kinds};
use crate::site::{Site, routes};
use crate::sudoku::explain::{self, NOTATION, Walkthrough};
use crate::sudoku::figure::Detail;
use crate::sudoku::grade::{self, Technique};

/// The most puzzles that a technique's page lists.
const MOST_TO_PRACTISE: usize = 300;

/// A technique, and the puzzles whose worked solutions use it.
pub struct Usage<'a> {
    pub technique: Technique,
    pub entries: Vec<&'a Entry>,
}

#[derive(Template)]
#[template(path = "technique.html")]
struct TechniquePage<'a> {
    chrome: &'a Chrome<'a>,
    ratings: String,
    example: Example,
    practice: Vec<Link>,
    unlisted: usize,
}

struct Example {
    source: Link,
    step: StepView,
}

#[derive(Template)]
#[template(path = "how-to-play.html")]
struct HowToPlay<'a> {
    chrome: &'a Chrome<'a>,
    /// Each with its kind, if there are several.
    rules: Vec<(Option<String>, String)>,
    example: Option<Example>,
    levels: Vec<(String, &'static str)>,
    techniques: Vec<(Link, &'static str)>,
}

fn example(site: &Site, usage: &Usage) -> Result<Example> {
    let entry = usage.entries[0];
    let walkthrough = Walkthrough::of(entry.puzzle.givens());
    let at = walkthrough
        .steps
        .iter()
        .position(|step| step.technique == usage.technique)
        .context("a technique has no example")?;
    let step = step_view(
        site.appearance,
        &walkthrough,
        &walkthrough.candidates_before(at),
        &walkthrough.steps[at],
        Detail::Everything,
    );
    Ok(Example { source: Link::to_puzzle(entry), step })
}

pub fn technique(site: &Site, usage: &Usage) -> Result<Page> {
    let (technique, others) = (usage.technique, &usage.entries[1..]);
    let (least, most) = technique.ratings().into_inner();
    let chrome =
        Chrome::new(site, routes::technique(technique), technique.title().into(), explain::summary(technique).into());
    chrome.page(&TechniquePage {
        chrome: &chrome,
        ratings: if least == most { format!("Rated {least}") } else { format!("Rated from {least}") },
        example: example(site, usage)?,
        practice: others.iter().take(MOST_TO_PRACTISE).copied().map(Link::to_puzzle).collect(),
        unlisted: others.len().saturating_sub(MOST_TO_PRACTISE),
    })
}

pub fn how_to_play(site: &Site, usages: &[Usage]) -> Result<Page> {
    let sections = &site.plan.sections;
    let kinds = kinds(sections);
    let rules = kinds
        .iter()
        .map(|&kind| ((kinds.len() > 1).then(|| kind.title()), explain::rules(kind, &site.appearance.symbols)))
        .collect();
    let level = |section: &crate::catalog::Section| {
        let floor = grade::level_ranges(section.kind)
            .filter(|range| !range.by_clues)
            .find(|range| range.level == section.level)
            .map(|range| range.floor);
        let from = floor.filter(|floor| floor.tenths() > 0).map(|floor| format!(", from {floor}")).unwrap_or_default();
        (format!("{}{from}", section.title()), explain::level_needs(section.kind, section.level))
    };
    let listed = |usage: &Usage| (Link::to_technique(usage.technique), explain::summary(usage.technique));
    let first = usages.iter().find(|usage| usage.technique == Technique::HiddenSingle);
    let chrome = Chrome::new(
        site,
        routes::HOW_TO_PLAY.into(),
        "How to play".into(),
        "The rules, a first step, and every technique that these puzzles need.".into(),
    );
    chrome.page(&HowToPlay {
        chrome: &chrome,
        rules,
        example: first.map(|usage| example(site, usage)).transpose()?,
        levels: sections.iter().map(level).collect(),
        techniques: usages.iter().map(listed).collect(),
    })
}
