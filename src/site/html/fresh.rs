//! The page that makes new puzzles in the browser.

use std::collections::BTreeMap;

use askama::Template;
use serde::Serialize;

use super::booklet::tiling;
use super::play::for_script;
use super::{Chrome, Html, Link};
use crate::book::{Tiling, puzzles_per_sheet};
use crate::site::plan::sheet_capacity;
use crate::site::{Site, routes};
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::figure::Face;
use crate::sudoku::grade::{self, Level};
use crate::sudoku::message;

#[derive(Template)]
#[template(path = "new.html")]
struct NewPage<'a> {
    chrome: &'a Chrome<'a>,
    needs_scripts: String,
    kinds: Vec<Choice>,
    levels: Vec<Choice>,
    offers: String,
}

struct Choice {
    /// Its name in the page's links.
    value: String,
    text: String,
    is_default: bool,
}

#[derive(Serialize)]
struct Offer {
    size: usize,
    variant: Variant,
    levels: usize,
    /// For one puzzle, for two, and for more.
    puzzles: [SheetPlan; 3],
    answers: SheetPlan,
}

#[derive(Serialize)]
struct SheetPlan {
    capacity: usize,
    columns: usize,
    rows: usize,
    side: f32,
}

pub fn new_puzzles(site: &Site) -> Html {
    let chrome = Chrome::new(site, routes::NEW.into(), message!("new-title"), message!("new-description"));
    let link = chrome.anchor(&Link::new(routes::index(1), chrome.text("solver-needs-scripts-link")), None);
    // It starts on the site's own first kind, so that a site for children offers a small grid.
    let first = site.catalog.entries.first().map_or(Kind::CLASSIC, |entry| entry.kind());
    let kind = |kind: Kind| Choice { value: name(kind), text: chrome.say(kind), is_default: kind == first };
    let level = |level: Level| Choice { value: level.name().into(), text: chrome.say(level), is_default: false };
    let offers: BTreeMap<_, _> = Kind::all().map(|kind| (name(kind), offer(kind, site.style.large_print))).collect();
    chrome.page(&NewPage {
        chrome: &chrome,
        needs_scripts: chrome.with_markup("new-needs-scripts", &[("link", link)]),
        kinds: Kind::all().map(kind).collect(),
        levels: Level::ALL.map(level).into(),
        offers: for_script(&offers),
    })
}

/// People keep links to this page, so these never change.
fn name(kind: Kind) -> String {
    format!("{}-{}", kind.variant().name(), kind.size())
}

fn offer(kind: Kind, large_print: bool) -> Offer {
    let plan = |face: Face, capacity: usize| {
        let Tiling { columns, rows, side } = tiling(face, capacity, large_print);
        SheetPlan { capacity, columns, rows, side: side.floor() }
    };
    let most = sheet_capacity(kind, Face::Puzzle, large_print);
    Offer {
        size: kind.size(),
        variant: kind.variant(),
        levels: grade::level_ranges(kind).count(),
        puzzles: [1, 2, 3].map(|count| plan(Face::Puzzle, puzzles_per_sheet(most, count))),
        answers: plan(Face::Answer, sheet_capacity(kind, Face::Answer, large_print)),
    }
}
