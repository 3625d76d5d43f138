//! A puzzle's own page and its answer page.

use anyhow::Result;
use askama::Template;

use super::grid::grid;
use super::play::puzzle_data;
use super::steps::{PassageView, passages};
use super::{Chrome, Link, Page, facts};
use crate::catalog::Entry;
use crate::site::Site;
use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::explain::{self, BEYOND, NOTATION, Walkthrough};
use crate::sudoku::figure::{Detail, Face};
use crate::sudoku::grade::Rating;

const HEAVIEST_PAGE: usize = 290_000;

/// A puzzle by its place in the site.
pub struct Place<'a> {
    pub site: &'a Site<'a>,
    pub section: usize,
    pub position: usize,
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage<'a> {
    chrome: &'a Chrome<'a>,
    facts: String,
    rules: String,
    /// Whether its rules are worth printing.
    is_unusual: bool,
    puzzle: String,
    answer: String,
    answer_route: String,
    needs: Vec<Link>,
    /// Where a finished game leads.
    next: Link,
    data: String,
    finished: bool,
    nearby: Nearby,
}

#[derive(Template)]
#[template(path = "answer.html")]
struct AnswerPage<'a> {
    chrome: &'a Chrome<'a>,
    facts: String,
    answer: String,
    puzzle_route: String,
    passages: Vec<PassageView>,
    finished: bool,
    nearby: Nearby,
}

struct Nearby {
    previous: Option<Link>,
    section: Link,
    next: Option<Link>,
}

impl Place<'_> {
    fn entry(&self) -> &Entry {
        self.site.plan.sections[self.section].entries[self.position]
    }

    fn nearby(&self, route: fn(&Entry) -> String) -> Nearby {
        let sections = &self.site.plan.sections;
        let (before, rest) = sections[self.section].entries.split_at(self.position);
        let previous = before.last().or_else(|| sections[..self.section].last()?.entries.last());
        let next = rest.get(1).or_else(|| sections.get(self.section + 1)?.entries.first());
        let link = |entry: &&Entry| Link { route: route(entry), text: entry.name() };
        let section =
            Link { route: self.site.plan.index_route(self.section, self.position), text: "All puzzles".into() };
        Nearby { previous: previous.map(link), section, next: next.map(link) }
    }

    pub fn puzzle_page(&self, walkthrough: &Walkthrough) -> Result<Page> {
        let (entry, symbols) = (self.entry(), &self.site.appearance.symbols);
        let description = format!("A Sudoku to play or print. {}.", facts(entry));
        let chrome = Chrome::new(self.site, entry.page(), entry.name(), description);
        let nearby = self.nearby(Entry::page);
        let next = nearby.next.as_ref().map_or(nearby.section.clone(), |next| Link {
            route: next.route.clone(),
            text: format!("Next: {}", next.text),
        });
        chrome.page(&PuzzlePage {
            chrome: &chrome,
            facts: facts(entry),
            is_unusual: entry.kind() != Kind::CLASSIC || *symbols != Symbols::default(),
            rules: explain::rules(entry.kind(), symbols),
            puzzle: grid(&entry.puzzle, Face::Puzzle, self.site.appearance, true),
            answer: grid(&entry.puzzle, Face::Answer, self.site.appearance, true),
            answer_route: entry.answer_page(),
            needs: walkthrough.techniques().into_iter().map(Link::to_technique).collect(),
            finished: walkthrough.finished,
            nearby,
            next,
            data: puzzle_data(entry, walkthrough, symbols)?,
        })
    }

    /// To keep its page light, a very long solution shows only each pattern's own candidates, and then
    /// draws only its harder steps.
    pub fn answer_page(&self, walkthrough: &Walkthrough) -> Result<Page> {
        let mut page = self.answer_page_with(walkthrough, Detail::Everything, Rating::MIN)?;
        for least in [0, 20, 28, 40, 60, 80, 90, 120].map(Rating) {
            if page.html.len() >= HEAVIEST_PAGE {
                page = self.answer_page_with(walkthrough, Detail::Pattern, least)?;
            }
        }
        Ok(page)
    }

    fn answer_page_with(&self, walkthrough: &Walkthrough, detail: Detail, least_drawn: Rating) -> Result<Page> {
        let entry = self.entry();
        let (title, description) = (format!("Answer to {}", entry.name()), format!("The answer to {}.", entry.name()));
        let chrome = Chrome::new(self.site, entry.answer_page(), title, description);
        chrome.page(&AnswerPage {
            chrome: &chrome,
            facts: facts(entry),
            answer: grid(&entry.puzzle, Face::Answer, self.site.appearance, true),
            puzzle_route: entry.page(),
            passages: passages(self.site.appearance, walkthrough, detail, least_drawn),
            finished: walkthrough.finished,
            nearby: self.nearby(Entry::answer_page),
        })
    }
}
