//! One of the owner's Markdown pages.

use askama::Template;

use super::{Chrome, Html};
use crate::site::Site;
use crate::site::owner::OwnPage;

#[derive(Template)]
#[template(path = "own.html")]
struct Own<'a> {
    chrome: &'a Chrome<'a>,
    page: &'a OwnPage,
}

pub fn own_page(site: &Site, page: &OwnPage) -> Html {
    let description = page.description.clone().unwrap_or_else(|| site.description());
    let chrome = Chrome::new(site, page.route.clone(), page.title.as_str(), description);
    chrome.page(&Own { chrome: &chrome, page })
}
