//! A puzzle's own page and its answer page.

use askama::Template;

use super::grid::grid;
use super::play::puzzle_data;
use super::steps::{PassageView, passages};
use super::{Chrome, Html, Link};
use crate::catalog::Entry;
use crate::site::{Place, Site};
use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::explain::Walkthrough;
use crate::sudoku::figure::{Detail, Face};
use crate::sudoku::grade::Rating;
use crate::sudoku::{link, message};
use crate::words::Words;

const HEAVIEST_PAGE: usize = 290_000;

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
    size: usize,
    /// Where a finished game leads when no puzzle that follows is unsolved.
    onward: Link,
    data: String,
    finished: bool,
    nearby: Nearby,
}

#[derive(Template)]
#[template(path = "answer.html")]
struct AnswerPage<'a> {
    chrome: &'a Chrome<'a>,
    facts: String,
    /// The name of its saved game.
    key: String,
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

/// `Rated 3.2 · 27 clues`. Where room is short, each fact goes to the next line whole.
fn facts(entry: &Entry, words: &Words) -> String {
    let clues = message!("puzzle-clues", count = entry.puzzle.givens().clues());
    let [rating, clues] = [entry.label(), clues].map(|fact| words.say(fact).replace(' ', "\u{a0}"));
    words.say(message!("puzzle-facts", rating, clues))
}

fn nearby(chrome: &Chrome, place: Place, route: fn(&Entry) -> String) -> Nearby {
    let (plan, sections) = (&chrome.site.plan, &chrome.site.plan.sections);
    let before = &sections[place.section].entries[..place.position];
    let previous = before.last().or_else(|| sections[..place.section].last()?.entries.last()).copied();
    let next = plan.entries_after(place).next();
    let link = |entry: &Entry| Link { route: route(entry), text: chrome.say(entry.name()) };
    let section = Link { route: plan.index_route(place), text: chrome.text("all-puzzles").into() };
    Nearby { previous: previous.map(link), section, next: next.map(link) }
}

pub fn puzzle(site: &Site, place: Place, walkthrough: &Walkthrough) -> Html {
    let (entry, appearance) = (site.plan.entry(place), site.appearance);
    let facts = facts(entry, &appearance.words);
    let chrome = Chrome::new(site, entry.page(), entry.name(), message!("puzzle-description", facts = facts.as_str()));
    let nearby = nearby(&chrome, place, Entry::page);
    chrome.page(&PuzzlePage {
        chrome: &chrome,
        facts,
        is_unusual: entry.kind() != Kind::CLASSIC || appearance.symbols != Symbols::default(),
        rules: appearance.rules(entry.kind()),
        puzzle: grid(site, &entry.puzzle, Face::Puzzle, true),
        answer: grid(site, &entry.puzzle, Face::Answer, true),
        answer_route: entry.answer_page(),
        needs: walkthrough.techniques().into_iter().map(|technique| chrome.link_to_technique(technique)).collect(),
        finished: walkthrough.finished,
        size: entry.kind().size(),
        onward: nearby.section.clone(),
        nearby,
        data: puzzle_data(&chrome, place),
    })
}

/// To keep its page light, a very long solution shows only each pattern's own candidates, and then
/// draws only its harder steps.
pub fn answer(site: &Site, place: Place, walkthrough: &Walkthrough) -> Html {
    let entry = site.plan.entry(place);
    let [title, description] = ["answer-title", "answer-description"].map(|id| message!(id, puzzle = entry.name()));
    let chrome = Chrome::new(site, entry.answer_page(), title, description);
    let mut view = AnswerPage {
        chrome: &chrome,
        facts: facts(entry, &site.appearance.words),
        key: link::fragment(entry.puzzle.givens()),
        answer: grid(site, &entry.puzzle, Face::Answer, true),
        puzzle_route: entry.page(),
        passages: passages(&chrome, walkthrough, Detail::Everything, Rating::MIN),
        finished: walkthrough.finished,
        nearby: nearby(&chrome, place, Entry::answer_page),
    };
    let mut page = chrome.page(&view);
    for least in [0, 20, 28, 40, 60, 80, 90, 120].map(Rating) {
        if page.text.len() >= HEAVIEST_PAGE {
            view.passages = passages(&chrome, walkthrough, Detail::Pattern, least);
            page = chrome.page(&view);
        }
    }
    page
}
