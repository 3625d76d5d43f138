//! The solver page.

use askama::Template;

use super::{Chrome, Html, Link};
use crate::site::{Site, routes};
use crate::sudoku::grade::Level;
use crate::sudoku::message;

const SAMPLES: [(Level, &str); 3] = [
    (Level::Easy, "..5861.4.689...3.1..4...826...5.71..4..6.3..2..81.9...841...6..7.3...289.6.7384.."),
    (Level::Medium, "4..82.9...2.....7.....1...2..24.5.9..3417652..6.3.27..6...5.....7.....8...3.47..9"),
    (Level::Hard, ".8..2.45.3...961.7.....4.6.839....1.....5.....5....396.7.6.....4.318...5.68.7..3."),
];

#[derive(Template)]
#[template(path = "solver.html")]
struct SolverPage<'a> {
    chrome: &'a Chrome<'a>,
    symbols: String,
    needs_scripts: String,
    /// The name and the puzzle of each.
    samples: [(String, &'static str); 3],
    next: Link,
}

pub fn solver(site: &Site) -> Html {
    let chrome = Chrome::new(site, routes::SOLVER.into(), message!("solver-title"), message!("solver-description"));
    let link = chrome.anchor(&routes::index(1), &chrome.text("solver-needs-scripts-link"), None);
    chrome.page(&SolverPage {
        chrome: &chrome,
        // The script finds pictures in the page's own definitions of them.
        symbols: site.appearance.symbols.all().iter().filter(|_| site.appearance.pictures.is_none()).collect(),
        needs_scripts: chrome.with_markup("solver-needs-scripts", &[("link", link)]),
        samples: SAMPLES.map(|(level, puzzle)| (chrome.say(level), puzzle)),
        next: Link { route: routes::index(1), text: chrome.text("finish-more").into() },
    })
}

#[test]
fn each_sample_is_at_its_level() {
    for (level, line) in SAMPLES {
        assert_eq!(crate::Puzzle::new(line.parse().unwrap()).unwrap().grade().level(), level);
    }
}
