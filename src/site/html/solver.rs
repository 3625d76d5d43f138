//! The solver page, and the page that a host shows for a missing one.

use anyhow::Result;
use askama::Template;

use super::{Chrome, Link, Page};
use crate::site::{Site, routes};

const SAMPLES: [(&str, &str); 3] = [
    ("Easy", "..5861.4.689...3.1..4...826...5.71..4..6.3..2..81.9...841...6..7.3...289.6.7384.."),
    ("Medium", "4..82.9...2.....7.....1...2..24.5.9..3417652..6.3.27..6...5.....7.....8...3.47..9"),
    ("Hard", ".8..2.45.3...961.7.....4.6.839....1.....5.....5....396.7.6.....4.318...5.68.7..3."),
];

#[derive(Template)]
#[template(path = "solver.html")]
struct SolverPage<'a> {
    chrome: &'a Chrome<'a>,
    symbols: String,
    next: Link,
}

pub fn solver(site: &Site) -> Result<Page> {
    let chrome = Chrome::new(
        site,
        routes::SOLVER.into(),
        "Solver".into(),
        "Type or paste any Sudoku to check, solve, play or print it.".into(),
    );
    let symbols = site.appearance.symbols.all().iter().collect();
    chrome.page(&SolverPage {
        chrome: &chrome,
        symbols,
        next: Link { route: routes::index(1), text: "More puzzles".into() },
    })
}

#[derive(Template)]
#[template(path = "404.html")]
struct NotFound<'a> {
    chrome: &'a Chrome<'a>,
}

/// It is shown at any address, so its links start from the site's own. It sends a printed code
/// whose page has gone on to the solver.
pub fn not_found(site: &Site, base_url: &str) -> Result<Page> {
    let chrome =
        Chrome::new(site, routes::NOT_FOUND.into(), "Not here".into(), "This page is not part of the site.".into());
    let chrome = Chrome { root: base_url.into(), address: None, ..chrome };
    chrome.page(&NotFound { chrome: &chrome })
}

#[test]
fn each_sample_is_at_its_level() {
    for (level, line) in SAMPLES {
        assert_eq!(crate::Puzzle::new(line.parse().unwrap()).unwrap().grade().level().title(), level);
    }
}
