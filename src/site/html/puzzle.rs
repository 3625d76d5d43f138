//! A puzzle's own page and its answer page.

use askama::Template;

use super::grid::grid;
use super::home::waiting;
use super::play::{dated_save, puzzle_data};
use super::steps::{PassageView, passages};
use super::{Chrome, Html, Link};
use crate::book::Hidden;
use crate::browser::Markup;
use crate::catalog::{DateForm, Entry};
use crate::site::calendar::Calendar;
use crate::site::{Place, Site, routes};
use crate::sudoku::board::{Kind, Symbols};
use crate::sudoku::explain::Walkthrough;
use crate::sudoku::figure::Face;
use crate::sudoku::{link, message};

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage<'a> {
    chrome: &'a Chrome<'a>,
    heading: String,
    /// For a phone, where a whole date would push the keypad off the screen.
    short_heading: Option<String>,
    facts: String,
    rules: Option<String>,
    /// Whether its rules are worth printing.
    is_unusual: bool,
    puzzle: String,
    answer: String,
    answer_route: String,
    needs: Vec<Link>,
    size: usize,
    /// `None` on `today.html`, which with scripts is only passed through.
    data: Option<String>,
    finished: bool,
    nearby: Nearby,
}

#[derive(Template)]
#[template(path = "answer.html")]
struct AnswerPage<'a> {
    chrome: &'a Chrome<'a>,
    facts: String,
    key: String,
    /// The name of its saved game, where that is not its key.
    save: Option<String>,
    answer: String,
    givens_note: String,
    puzzle_route: String,
    passages: Vec<PassageView>,
    has_diagrams: bool,
    finished: bool,
    nearby: Nearby,
}

#[derive(Template)]
#[template(path = "waiting.html")]
struct WaitingPage<'a> {
    chrome: &'a Chrome<'a>,
    notice: String,
}

struct Nearby {
    previous: Option<Link>,
    section: Link,
    next: Option<Link>,
}

fn nearby(chrome: &Chrome, place: Place, route: fn(&Entry) -> String) -> Nearby {
    let (plan, sections) = (&chrome.site.plan, &chrome.site.plan.sections);
    // On a daily site, they are the days before and after, of the same kind.
    let is_neighbour = |entry: &&Entry| plan.calendar.is_none() || entry.kind() == plan.entry(place).kind();
    let (previous, next) =
        (plan.entries_before(place).find(is_neighbour), plan.entries_after(place).find(is_neighbour));
    let link = |entry: &Entry| Link {
        route: route(entry),
        text: chrome.say(entry.name_in(DateForm::InYear)),
        due: chrome.site.due(entry.date),
    };
    let section = match plan.calendar {
        Some(_) => Link::new(routes::month(&sections[place.section].slug), chrome.text("archive-title")),
        None => Link::new(plan.card_route(place), chrome.text("all-puzzles")),
    };
    Nearby { previous: previous.map(link), section, next: next.map(link) }
}

/// `picture` is its address, if the site has one of it.
pub fn puzzle(site: &Site, place: Place, walkthrough: &Walkthrough, picture: Option<String>) -> Html {
    let entry = site.plan.entry(place);
    let description = message!("puzzle-description", facts = site.phrases.facts(entry));
    let chrome = Chrome { picture, ..Chrome::new(site, entry.page(), entry.name(), description) };
    chrome.page(&puzzle_view(&chrome, place, walkthrough, Some(puzzle_data(&chrome, place))))
}

/// For a visitor without scripts, it is the newest puzzle that is due.
pub fn today(site: &Site, calendar: &Calendar) -> Html {
    let chrome = Chrome::new(site, routes::TODAY.into(), message!("today-title"), site.description());
    match calendar.due().last().map(|day| day.puzzles[0]) {
        Some((place, entry)) => {
            chrome.page(&puzzle_view(&chrome, place, &Walkthrough::of(entry.puzzle.givens()), None))
        }
        None => chrome.page(&WaitingPage { chrome: &chrome, notice: waiting(site, calendar) }),
    }
}

fn puzzle_view<'a>(
    chrome: &'a Chrome,
    place: Place,
    walkthrough: &Walkthrough,
    data: Option<String>,
) -> PuzzlePage<'a> {
    let (site, entry) = (chrome.site, chrome.site.plan.entry(place));
    let needs = walkthrough.techniques().into_iter().filter(|_| site.phrases.shows(Hidden::Hints));
    PuzzlePage {
        chrome,
        heading: chrome.say(entry.name_in(DateForm::Full)),
        short_heading: entry.date.map(|_| chrome.say(entry.name_in(DateForm::InYear))),
        facts: site.phrases.facts(entry),
        is_unusual: entry.kind() != Kind::CLASSIC || site.appearance.symbols != Symbols::default(),
        rules: site.phrases.shows(Hidden::Rules).then(|| site.appearance.rules(entry.kind())),
        puzzle: grid(site, entry, Face::Puzzle, Markup::Plain),
        answer: grid(site, entry, Face::Answer, Markup::Lean),
        answer_route: entry.answer_page(),
        needs: needs.map(|technique| chrome.link_to_technique(technique)).collect(),
        finished: walkthrough.finished,
        size: entry.kind().side(),
        nearby: nearby(chrome, place, Entry::page),
        data,
    }
}

/// The page has each step's words. Their diagrams would weigh more than all the rest, so the engine draws them.
pub fn answer(site: &Site, place: Place, walkthrough: &Walkthrough) -> Html {
    let entry = site.plan.entry(place);
    let [title, description] = ["answer-title", "answer-description"].map(|id| message!(id, puzzle = entry.name()));
    let chrome = Chrome::new(site, entry.answer_page(), title, description);
    let passages = passages(&chrome, walkthrough);
    chrome.page(&AnswerPage {
        chrome: &chrome,
        facts: site.phrases.facts_in_full(entry),
        key: link::fragment(entry.puzzle.givens()),
        save: dated_save(entry),
        answer: grid(site, entry, Face::Answer, Markup::Plain),
        givens_note: chrome
            .text(if site.style.symbols.have_no_bold() { "answer-givens-pictures" } else { "answer-givens" })
            .into(),
        puzzle_route: entry.page(),
        has_diagrams: passages.iter().any(|passage| matches!(passage, PassageView::Harder(_))),
        passages,
        finished: walkthrough.finished,
        nearby: nearby(&chrome, place, Entry::answer_page),
    })
}
