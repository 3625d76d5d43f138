//! The index: a picture of each puzzle, by level.

use anyhow::Result;
use askama::Template;

use super::{Chrome, Link, Page};
use crate::book::counted;
use crate::catalog::Entry;
use crate::site::{Site, routes, svg};
use crate::sudoku::board::Kind;
use crate::sudoku::explain;
use crate::sudoku::figure::{self, Face};

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    chrome: &'a Chrome<'a>,
    tabs: Vec<Link>,
    shelves: Vec<Shelf>,
    number: usize,
    /// The numbers and addresses of the pages to link to, with `None` for a gap. Empty when there is one page.
    pager: Vec<Option<(usize, String)>>,
}

struct Shelf {
    slug: String,
    title: String,
    /// From 1 for easy to 5 for diabolical.
    rank: usize,
    needs: &'static str,
    /// Stated on a kind's first shelf of the page, unless all the puzzles are classic.
    rules: Option<String>,
    booklet: String,
    cards: Vec<Card>,
}

struct Card {
    link: Link,
    /// The name of its saved game.
    key: String,
    picture: String,
    level: &'static str,
    rating: String,
}

/// Pages count from 1.
pub fn index(site: &Site, number: usize) -> Result<Page> {
    let plan = &site.plan;
    let card = |entry: &&Entry| Card {
        link: Link::to_puzzle(entry),
        picture: svg::inline(
            &figure::picture(&entry.puzzle, Face::Puzzle, &site.appearance.symbols, Some(figure::SUM_SIZE)),
            None,
        ),
        key: crate::sudoku::link::fragment(entry.puzzle.givens()),
        level: entry.level().name(),
        rating: entry.grade().rating_text(),
    };
    let is_all_classic = plan.sections.iter().all(|section| section.kind == Kind::CLASSIC);
    let mut last_kind = None;
    let shelves = plan.index[number - 1].iter().map(|(at, shown)| {
        let section = &plan.sections[*at];
        Shelf {
            slug: section.slug(),
            title: section.title(),
            rules: (last_kind.replace(section.kind) != Some(section.kind) && !is_all_classic)
                .then(|| explain::rules(section.kind, &site.appearance.symbols)),
            rank: section.level as usize + 1,
            needs: explain::level_needs(section.kind, section.level),
            booklet: format!("{}#{}", routes::PRINT, section.slug()),
            cards: section.entries[shown.clone()].iter().map(card).collect(),
        }
    });
    let tab = |at: usize| Link { route: plan.index_route(at, 0), text: plan.sections[at].title() };
    let title = if number == 1 { String::new() } else { format!("Page {number}") };
    let description =
        format!("{} to play or print. Each has exactly one solution.", counted(site.catalog.entries.len(), "puzzle"));
    let chrome = Chrome::new(site, routes::index(number), title, description);
    chrome.page(&Index {
        chrome: &chrome,
        tabs: (0..plan.sections.len()).map(tab).collect(),
        shelves: shelves.collect(),
        number,
        pager: pager(number, plan.index.len()),
    })
}

fn pager(number: usize, pages: usize) -> Vec<Option<(usize, String)>> {
    let shown =
        |page: usize| (page == 1 || page == pages || page.abs_diff(number) <= 2).then(|| (page, routes::index(page)));
    let mut pager: Vec<_> = (1..=pages).filter(|_| pages > 1).map(shown).collect();
    pager.dedup();
    pager
}
