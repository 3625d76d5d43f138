//! What is shown in place of a page that cannot be had.

use askama::Template;

use super::chrome::rendered;
use super::{Chrome, Html, Link};
use crate::site::{Site, routes};
use crate::sudoku::message;
use crate::words::Words;

#[derive(Template)]
#[template(path = "404.html")]
struct NotFound<'a> {
    chrome: &'a Chrome<'a>,
    text: String,
    solver: String,
}

/// It is shown at any address, so its links start from the site's own. It sends a printed code
/// whose page has gone on to the solver.
pub fn not_found(site: &Site) -> Html {
    let chrome =
        Chrome::new(site, routes::NOT_FOUND.into(), message!("missing-title"), message!("missing-description"));
    let chrome = Chrome { root: site.hosting.base_url.clone().unwrap_or_default(), address: None, ..chrome };
    let link = chrome.anchor(&Link::new(routes::index(1), chrome.text("missing-link")), None);
    let solver = format!("{}{}", chrome.root, routes::SOLVER);
    chrome.page(&NotFound { chrome: &chrome, solver, text: chrome.with_markup("missing-text", &[("link", link)]) })
}

#[derive(Template)]
#[template(path = "offline.html")]
struct Offline<'a> {
    words: &'a Words,
    solver: &'a str,
}

/// The service worker's answer for a page that it has not kept.
pub fn offline_notice(site: &Site) -> String {
    rendered(&Offline { words: &site.appearance.words, solver: routes::SOLVER })
}
