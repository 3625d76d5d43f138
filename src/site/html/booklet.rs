//! Booklets to print from a browser, and the page that lists them.

use askama::Template;

use super::grid::grid;
use super::{Chrome, Html, Link};
use crate::book::{Sheet, Tiling};
use crate::catalog::{Entry, WHOLE_SET};
use crate::site::{Booklet, Site, routes};
use crate::sudoku::figure::Face;
use crate::sudoku::message;
use crate::typeset::{MM, Size};

/// What A4 and Letter have in common inside any browser's default margins.
const SHEET: Size = Size::new(180.0 * MM, 246.0 * MM);
const GAP: f32 = 7.0 * MM;

#[derive(Template)]
#[template(path = "booklet.html")]
struct BookletPage<'a> {
    chrome: &'a Chrome<'a>,
    sheets: Vec<SheetView>,
    how_to_print: String,
}

struct SheetView {
    is_key: bool,
    number: String,
    rules: String,
    tiling: Tiling,
    slots: Vec<Slot>,
}

struct Slot {
    name: String,
    grade: String,
    grid: String,
}

pub fn booklet(site: &Site, booklet: &Booklet) -> Html {
    let (appearance, sheets) = (site.appearance, booklet.sheets(site.appearance.large_print));
    let description = message!("booklet-description", count = booklet.entries.len(), sheets = sheets.len());
    let chrome = Chrome::new(site, routes::booklet(&booklet.name), booklet.title.as_str(), description);
    let view = |(number, sheet): (usize, &Sheet)| {
        let is_key = sheet.face == Face::Answer;
        let slot = |entry: &&Entry| Slot {
            name: chrome.say(entry.name()),
            grade: chrome.say(entry.label()),
            grid: grid(site, &entry.puzzle, sheet.face, !is_key),
        };
        SheetView {
            is_key,
            number: chrome.say(message!("booklet-sheet", number, count = sheets.len())),
            rules: appearance.rules(sheet.entries[0].kind()),
            tiling: tiling(sheet.face, sheet.capacity, appearance.large_print),
            slots: sheet.entries.iter().map(slot).collect(),
        }
    };
    let how_to_print = with_pdf_links(&chrome, "booklet-print", booklet, false);
    chrome.page(&BookletPage { chrome: &chrome, sheets: (1..).zip(&sheets).map(view).collect(), how_to_print })
}

/// The largest that the grids can be. The stylesheet shrinks them to fit wider margins.
pub fn tiling(face: Face, capacity: usize, large_print: bool) -> Tiling {
    // The heights that the stylesheet gives a sheet's heading and rules, and each caption.
    let (heading, rules, caption) = if large_print { (14.0, 44.0, 9.0) } else { (10.0, 14.0, 6.0) };
    let area = Size::new(SHEET.width, SHEET.height - (heading + if face == Face::Answer { 0.0 } else { rules }) * MM);
    Tiling::fit(area, capacity, Size::new(0.0, caption * MM), GAP)
}

/// Where a page links to several booklets' PDFs, each link is `labelled` with its own.
fn with_pdf_links(chrome: &Chrome, id: &'static str, booklet: &Booklet, labelled: bool) -> String {
    let link = |route: &str, paper: &str| {
        let label = chrome.say(message!("print-pdf-label", booklet = booklet.title.as_str(), paper));
        chrome.anchor(route, paper, labelled.then_some(&label))
    };
    let [a4, letter] = routes::booklet_pdfs(&booklet.name);
    let (a4, letter) = (link(&a4, &chrome.text("paper-a4")), link(&letter, &chrome.text("paper-letter")));
    chrome.with_markup(id, &[("a4", a4), ("letter", letter)])
}

#[derive(Template)]
#[template(path = "print.html")]
struct PrintList<'a> {
    chrome: &'a Chrome<'a>,
    groups: Vec<Group<'a>>,
}

struct Group<'a> {
    slug: &'a str,
    title: String,
    rows: Vec<Row>,
}

struct Row {
    link: Link,
    contents: String,
    pdfs: String,
}

pub fn print_list(site: &Site) -> Html {
    let chrome = Chrome::new(site, routes::PRINT.into(), message!("print-title"), message!("print-description"));
    let row = |booklet: &Booklet| Row {
        link: Link { route: routes::booklet(&booklet.name), text: booklet.title.clone() },
        contents: chrome.say(message!("puzzle-count", count = booklet.entries.len())),
        pdfs: with_pdf_links(&chrome, "print-pdfs", booklet, true),
    };
    let groups = site.plan.booklets.chunk_by(|a, b| a.section == b.section).map(|booklets| {
        let section = booklets[0].section.map(|at| &site.plan.sections[at]);
        Group {
            slug: section.map_or(WHOLE_SET, |section| &section.slug),
            title: chrome.say(section.map_or(message!("print-whole-set").into(), |section| section.title())),
            rows: booklets.iter().map(row).collect(),
        }
    });
    chrome.page(&PrintList { chrome: &chrome, groups: groups.collect() })
}
