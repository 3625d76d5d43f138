//! Where each page of a site is, from its root. People link to these, so they never change.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::sudoku::grade::Technique;

pub const APP_MANIFEST: &str = "app.webmanifest";
pub const ARCHIVE: &str = "archive/index.html";
pub const DAYS: &str = "archive/days.js";
pub const FEED: &str = "feed.xml";
pub const ROBOTS: &str = "robots.txt";
pub const TODAY: &str = "today.html";
pub const CUSTOM_STYLE: &str = "custom.css";
pub const NEW: &str = "new.html";
pub const NOT_FOUND: &str = "404.html";
pub const SERVICE_WORKER: &str = "offline.js";
pub const SITEMAP: &str = "sitemap.xml";
pub const SOLVER: &str = "solver.html";
pub const HOW_TO_PLAY: &str = "how-to-play.html";
pub const MANIFEST: &str = "puzzles.json";
pub const PRINT: &str = "print.html";

/// Pages count from 1.
pub fn index(page: usize) -> String {
    if page == 1 { "index.html".into() } else { format!("index-{page}.html") }
}

/// The fragment of a puzzle's card in the index. No section's slug has an underscore.
pub fn card(id: &str) -> String {
    format!("card_{id}")
}

/// `slug` is such as `2027-01`.
pub fn month(slug: &str) -> String {
    format!("archive/{slug}.html")
}

pub fn month_script(slug: &str) -> String {
    format!("archive/{slug}.js")
}

pub fn technique(technique: Technique) -> String {
    format!("techniques/{}.html", technique.name())
}

pub fn booklet(name: &str) -> String {
    format!("booklets/{name}.html")
}

/// For A4, and for Letter.
pub fn booklet_pdfs(name: &str) -> [String; 2] {
    ["a4", "letter"].map(|paper| format!("booklets/{name}-{paper}.pdf"))
}

/// The way from a page back to the root.
pub fn root_from(route: &str) -> String {
    "../".repeat(route.matches('/').count())
}

/// An owner's page may have any name, so its address is escaped for a link.
pub fn encoded(route: &str) -> String {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(route, UNSAFE).to_string()
}

/// Whether a site keeps the address for a page of its own.
pub fn is_built(route: &str, is_daily: bool) -> bool {
    let is_index = route
        .strip_prefix("index-")
        .and_then(|rest| rest.strip_suffix(".html"))
        .is_some_and(|number| number.parse::<u64>().is_ok());
    let is_in = |folders: &[&str]| route.split_once('/').is_some_and(|(folder, _)| folders.contains(&folder));
    is_index
        || [&index(1), HOW_TO_PLAY, NEW, SOLVER, PRINT, NOT_FOUND].contains(&route)
        || is_in(&["puzzles", "answers", "booklets", "techniques"])
        || (is_daily && (route == TODAY || is_in(&["archive"])))
}
