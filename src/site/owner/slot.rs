//! The owner's HTML for the head or the foot of every page.

use std::path::Path;

use percent_encoding::percent_decode_str;

use super::markdown::OwnLink;
use crate::job::{Error, Result, read_text};

/// This stands for the way from a page back to the site's root.
const ROOT: &str = "{{root}}";
/// Left open, each of these swallows the rest of the page.
const SWALLOWERS: [[&str; 2]; 7] = [
    ["<!--", "-->"],
    ["<script", "</script"],
    ["<style", "</style"],
    ["<title", "</title"],
    ["<textarea", "</textarea"],
    ["<noscript", "</noscript"],
    ["<iframe", "</iframe"],
];

#[derive(Default)]
pub struct Slot {
    pub html: String,
    pub links: Vec<OwnLink>,
}

impl Slot {
    pub fn read(path: &Path) -> Result<Self> {
        let html = read_text(path)?.trim_end().replace("{{ root }}", ROOT);
        let place = |at: usize| format!("{}:{}", path.display(), 1 + html[..at].matches('\n').count());
        if let Some((at, [start, end])) = left_open(&html) {
            let cause = format!("this {start} never ends, so every page would be blank");
            let end = format!("{}>", end.trim_end_matches('>'));
            return Err(Error::input(cause).at(&place(at)).advise(format!("add {end}")));
        }
        let link = |(at, _): (usize, &str)| {
            let address =
                html[at + ROOT.len()..].split(['"', '\'', '#', '?', '>', ')', ' ', '\n']).next().unwrap_or_default();
            OwnLink {
                place: place(at),
                route: percent_decode_str(address.trim_end_matches('/')).decode_utf8_lossy().into(),
            }
        };
        Ok(Self { links: html.match_indices(ROOT).map(link).collect(), html })
    }

    /// For a page that is `root` away from the site's.
    pub fn on_page(&self, root: &str) -> String {
        self.html.replace(ROOT, root)
    }
}

fn left_open(html: &str) -> Option<(usize, [&'static str; 2])> {
    let (html, mut from) = (html.to_ascii_lowercase(), 0);
    loop {
        let starts = SWALLOWERS.into_iter().filter_map(|ends| Some((from + html[from..].find(ends[0])?, ends)));
        let (at, ends) = starts.min()?;
        match html[at..].find(ends[1]) {
            Some(length) => from = at + length,
            None => return Some((at, ends)),
        }
    }
}
