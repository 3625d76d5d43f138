//! The index: a picture of each puzzle, by section.

use std::ops::Range;

use askama::Template;

use super::frames::Frames;
use super::grid::picture;
use super::play::save_name;
use super::{Chrome, Html, Link};
use crate::book::Hidden;
use crate::catalog::{Entry, Section};
use crate::site::{Place, Site, routes};
use crate::sudoku::board::Kind;
use crate::sudoku::figure::Face;
use crate::sudoku::{Arg, Difficulty, Join, explain, message};

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    chrome: &'a Chrome<'a>,
    tabs: Vec<Link>,
    shelves: Vec<ShelfView<'a>>,
    frames: String,
    number: usize,
    /// The numbers and addresses of the pages to link to, with `None` for a gap. Empty when there is one page.
    pager: Vec<Option<(usize, String)>>,
}

struct ShelfView<'a> {
    slug: &'a str,
    /// What its best time is kept under, where that is not its slug. A mixed section has none.
    series: Option<String>,
    title: String,
    /// From 1 for easy to 5 for diabolical.
    rank: usize,
    about: String,
    booklet: String,
    cards: Vec<Card>,
    /// Where it is only a part of its section: which part, and where the rest is.
    part: Option<String>,
    earlier: Option<Link>,
    later: Option<Link>,
}

struct Card {
    id: String,
    link: Link,
    /// The name of its saved game.
    key: String,
    picture: String,
    /// What a screen reader says before a rating.
    unseen: Option<String>,
    /// It may be empty.
    facts: String,
}

/// Pages count from 1.
pub fn index(site: &Site, number: usize) -> Html {
    let (plan, description) = (&site.plan, site.description());
    let title: Arg = if number == 1 { "".into() } else { message!("index-page", number).into() };
    let chrome = Chrome::new(site, routes::index(number), title, description);
    let is_all_classic = plan.sections.iter().all(|section| section.kinds() == [Kind::CLASSIC]);
    let (mut shelves, mut explained, mut frames) = (Vec::new(), None, Frames::default());
    for shelf in &plan.index[number - 1] {
        let (section, mut about) = (&plan.sections[shelf.section], Vec::new());
        let kinds = section.kinds();
        // A kind's rules are stated on the first of its shelves in a row. Several kinds' are left to their own pages.
        match kinds[..] {
            [kind] if explained == Some(kind) || is_all_classic || !site.phrases.shows(Hidden::Rules) => {}
            [kind] => about.push(explain::rules(kind, &site.appearance.symbols)),
            _ => about.push(message!("section-kinds", kinds = Join::And.of(kinds.iter().copied())).into()),
        }
        explained = kinds.first().copied().filter(|_| kinds.len() == 1);
        about.push(section.needs().into());
        let (Range { start, end }, count) = (shelf.positions.clone(), section.entries.len());
        let place = |position| Place { section: shelf.section, position };
        let (earlier, later) = (
            message!("index-earlier", number = number - 1),
            message!("index-later", count = count - end, number = number + 1),
        );
        shelves.push(ShelfView {
            slug: &section.slug,
            series: Some(series(section)).filter(|series| *series != section.slug),
            title: chrome.say(section.title()),
            rank: section.hardest() as usize + 1,
            about: chrome.say(Join::Sentences.of(about)),
            booklet: format!("{}#{}", routes::PRINT, section.slug),
            cards: section.entries[shelf.positions.clone()]
                .iter()
                .map(|entry| card(&chrome, entry, &mut frames))
                .collect(),
            part: (end - start < count)
                .then(|| chrome.say(message!("index-part", first = start + 1, last = end, count))),
            earlier: (start > 0).then(|| Link::new(plan.card_route(place(start - 1)), chrome.say(earlier))),
            later: (end < count).then(|| Link::new(plan.shelf_route(place(end)), chrome.say(later))),
        });
    }
    let tab = |section: usize| {
        Link::new(plan.shelf_route(Place { section, position: 0 }), chrome.say(plan.sections[section].title()))
    };
    let (tabs, pager) = ((0..plan.sections.len()).map(tab).collect(), pager(number, plan.index.len()));
    chrome.page(&Index { chrome: &chrome, tabs, shelves, frames: frames.definitions(), number, pager })
}

fn series(section: &Section) -> String {
    if let [(kind, level)] = section.holds[..] { Entry::series(kind, Some(level)) } else { String::new() }
}

fn card(chrome: &Chrome, entry: &Entry, frames: &mut Frames) -> Card {
    let Difficulty { level, rating, minutes } = chrome.site.phrases.difficulty(entry);
    let unseen = rating.is_some().then(|| chrome.say(message!("index-before-rating", level)));
    let grade = rating.or_else(|| (!entry.is_named_by_level()).then(|| level.into()));
    Card {
        id: routes::card(&entry.id),
        link: chrome.link_to_puzzle(entry),
        key: save_name(entry),
        picture: frames.shared(entry.kind(), picture(chrome.site, entry, Face::Puzzle)),
        unseen,
        facts: chrome.say(Join::Facts.of(grade.into_iter().chain(minutes.map(Arg::from)))),
    }
}

fn pager(number: usize, pages: usize) -> Vec<Option<(usize, String)>> {
    let shown =
        |page: usize| (page == 1 || page == pages || page.abs_diff(number) <= 2).then(|| (page, routes::index(page)));
    let mut pager: Vec<_> = (1..=pages).filter(|_| pages > 1).map(shown).collect();
    pager.dedup();
    pager
}
