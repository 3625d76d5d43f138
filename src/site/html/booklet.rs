//! Booklets to print from a browser, and the page that lists them.

use anyhow::Result;
use askama::Template;

use super::grid::grid;
use super::{Chrome, Link, Page};
use crate::book::{Sheet, Tiling, counted};
use crate::catalog::Entry;
use crate::site::{Booklet, Site, routes};
use crate::sudoku::explain;
use crate::sudoku::figure::Face;
use crate::typeset::MM;

/// What A4 and Letter have in common inside any browser's default margins.
const SHEET: (f32, f32) = (180.0 * MM, 246.0 * MM);
const GAP: f32 = 7.0 * MM;

#[derive(Template)]
#[template(path = "booklet.html")]
struct BookletPage<'a> {
    chrome: &'a Chrome<'a>,
    sheets: Vec<SheetView>,
    pdfs: [String; 2],
}

struct SheetView {
    is_key: bool,
    rules: String,
    tiling: Tiling,
    slots: Vec<Slot>,
}

struct Slot {
    name: String,
    grade: String,
    grid: String,
}

pub fn booklet(site: &Site, booklet: &Booklet) -> Result<Page> {
    let appearance = site.appearance;
    // The heights that the stylesheet gives a sheet's heading and rules, and each caption.
    let (heading, rules, caption) = if appearance.large_print { (14.0, 44.0, 9.0) } else { (10.0, 14.0, 6.0) };
    let view = |sheet: &Sheet| {
        let is_key = sheet.face == Face::Answer;
        let area = (SHEET.0, SHEET.1 - (heading + if is_key { 0.0 } else { rules }) * MM);
        let slot = |entry: &&Entry| Slot {
            name: entry.name(),
            grade: entry.label(),
            grid: grid(&entry.puzzle, sheet.face, appearance, !is_key),
        };
        SheetView {
            is_key,
            rules: explain::rules(sheet.entries[0].kind(), &appearance.symbols),
            tiling: Tiling::fit(area, sheet.capacity, (0.0, caption * MM), GAP),
            slots: sheet.entries.iter().map(slot).collect(),
        }
    };
    let sheets: Vec<_> = booklet.sheets(appearance.large_print).iter().map(view).collect();
    let description =
        format!("{} and the answers, on {}.", counted(booklet.entries.len(), "puzzle"), counted(sheets.len(), "sheet"));
    let chrome = Chrome::new(site, routes::booklet(&booklet.name), booklet.title.clone(), description);
    chrome.page(&BookletPage { chrome: &chrome, sheets, pdfs: routes::booklet_pdfs(&booklet.name) })
}

#[derive(Template)]
#[template(path = "print.html")]
struct PrintList<'a> {
    chrome: &'a Chrome<'a>,
    groups: Vec<Group>,
}

struct Group {
    slug: String,
    title: String,
    rows: Vec<Row>,
}

struct Row {
    link: Link,
    contents: String,
    pdfs: [String; 2],
}

pub fn print_list(site: &Site) -> Result<Page> {
    let row = |booklet: &Booklet| Row {
        link: Link { route: routes::booklet(&booklet.name), text: booklet.title.clone() },
        contents: counted(booklet.entries.len(), "puzzle"),
        pdfs: routes::booklet_pdfs(&booklet.name),
    };
    let groups = site.plan.booklets.chunk_by(|a, b| a.section == b.section).map(|booklets| {
        let section = booklets[0].section.map(|at| &site.plan.sections[at]);
        Group {
            slug: section.map_or("all".into(), |section| section.slug()),
            title: section.map_or("The whole set".into(), |section| section.title()),
            rows: booklets.iter().map(row).collect(),
        }
    });
    let description = "Booklets to print, with the answers at the back.".into();
    let chrome = Chrome::new(site, routes::PRINT.into(), "Print".into(), description);
    chrome.page(&PrintList { chrome: &chrome, groups: groups.collect() })
}
