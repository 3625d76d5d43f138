//! The index: a picture of each puzzle, by section.

use askama::Template;

use super::{Chrome, Html, Link};
use crate::catalog::{Entry, Section};
use crate::site::{Place, Site, routes};
use crate::sudoku::board::Kind;
use crate::sudoku::figure::{self, Face};
use crate::sudoku::{Arg, Join, explain, link, message};
use crate::svg;

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    chrome: &'a Chrome<'a>,
    tabs: Vec<Link>,
    shelves: Vec<ShelfView<'a>>,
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
}

struct Card {
    link: Link,
    /// The name of its saved game.
    key: String,
    picture: String,
    before_rating: String,
    rating: String,
}

/// Pages count from 1.
pub fn index(site: &Site, number: usize) -> Html {
    let (plan, description) = (&site.plan, message!("index-description", count = site.catalog.entries.len()));
    let title: Arg = if number == 1 { "".into() } else { message!("index-page", number).into() };
    let chrome = Chrome::new(site, routes::index(number), title, description);
    let is_all_classic = plan.sections.iter().all(|section| section.kinds() == [Kind::CLASSIC]);
    let (mut shelves, mut explained) = (Vec::new(), None);
    for shelf in &plan.index[number - 1] {
        let (section, mut about) = (&plan.sections[shelf.section], Vec::new());
        let kinds = section.kinds();
        // A kind's rules are stated on the first of its shelves in a row. Several kinds' are left to their own pages.
        match kinds[..] {
            [kind] if explained == Some(kind) || is_all_classic => {}
            [kind] => about.push(explain::rules(kind, &site.appearance.symbols)),
            _ => about.push(message!("section-kinds", kinds = Join::And.of(kinds.iter().copied())).into()),
        }
        explained = kinds.first().copied().filter(|_| kinds.len() == 1);
        about.push(section.needs().into());
        shelves.push(ShelfView {
            slug: &section.slug,
            series: Some(series(section)).filter(|series| *series != section.slug),
            title: chrome.say(section.title()),
            rank: section.hardest() as usize + 1,
            about: chrome.say(Join::Sentences.of(about)),
            booklet: format!("{}#{}", routes::PRINT, section.slug),
            cards: section.entries[shelf.positions.clone()].iter().map(|entry| card(&chrome, entry)).collect(),
        });
    }
    let tab = |section: usize| Link {
        route: plan.index_route(Place { section, position: 0 }),
        text: chrome.say(plan.sections[section].title()),
    };
    let (tabs, pager) = ((0..plan.sections.len()).map(tab).collect(), pager(number, plan.index.len()));
    chrome.page(&Index { chrome: &chrome, tabs, shelves, number, pager })
}

fn series(section: &Section) -> String {
    if let [(kind, level)] = section.holds[..] { Entry::series(kind, Some(level)) } else { String::new() }
}

fn card(chrome: &Chrome, entry: &Entry) -> Card {
    let picture = figure::picture(&entry.puzzle, Face::Puzzle, &chrome.site.appearance.symbols, Some(figure::SUM_SIZE));
    Card {
        link: chrome.link_to_puzzle(entry),
        key: link::fragment(entry.puzzle.givens()),
        picture: svg::inline(&picture, None),
        before_rating: chrome.say(message!("index-before-rating", level = entry.level())),
        rating: chrome.say(entry.grade().shown_rating()),
    }
}

fn pager(number: usize, pages: usize) -> Vec<Option<(usize, String)>> {
    let shown =
        |page: usize| (page == 1 || page == pages || page.abs_diff(number) <= 2).then(|| (page, routes::index(page)));
    let mut pager: Vec<_> = (1..=pages).filter(|_| pages > 1).map(shown).collect();
    pager.dedup();
    pager
}
