//! The site's pages. Each template gets a small view of the plan.

mod booklet;
mod grid;
mod guide;
mod index;
mod play;
mod puzzle;
mod solver;
mod steps;

use anyhow::Result;
use askama::Template;
pub use booklet::{booklet, print_list};
pub use guide::{Usage, how_to_play, technique};
pub use index::index;
pub use puzzle::Place;
pub use solver::{not_found, solver};

use super::Site;
use super::assets::{ASSETS, Assets};
use crate::book::{Appearance, counted};
use crate::catalog::Entry;
use crate::site::routes;
use crate::sudoku::grade::Technique;

pub struct Page {
    pub route: String,
    pub html: String,
}

/// What the frame around every page needs.
struct Chrome<'a> {
    appearance: &'a Appearance,
    assets: &'static Assets,
    route: String,
    /// The way back to the site's root.
    root: String,
    /// Empty on the front page, which has only the site's title.
    title: String,
    description: String,
    base_url: Option<&'a str>,
    /// Its whole address, if the site's is known.
    address: Option<String>,
    has_custom_style: bool,
}

impl<'a> Chrome<'a> {
    fn new(site: &'a Site, route: String, title: String, description: String) -> Self {
        Self {
            appearance: site.appearance,
            assets: &ASSETS,
            base_url: site.hosting.base_url.as_deref(),
            address: site.hosting.address(&route),
            has_custom_style: site.hosting.owns(routes::CUSTOM_STYLE),
            root: routes::root_from(&route),
            route,
            title,
            description,
        }
    }

    fn page(&self, template: &impl Template) -> Result<Page> {
        Ok(Page { route: self.route.clone(), html: template.render()? })
    }
}

/// A link's address from the root, and its text.
#[derive(Clone)]
struct Link {
    route: String,
    text: String,
}

impl Link {
    fn to_puzzle(entry: &Entry) -> Self {
        Self { route: entry.page(), text: entry.name() }
    }

    fn to_technique(technique: Technique) -> Self {
        Self { route: routes::technique(technique), text: technique.title().into() }
    }
}

/// `Rated 3.2 · 27 clues`
fn facts(entry: &Entry) -> String {
    let clues = Some(entry.puzzle.givens().clues())
        .filter(|&clues| clues > 0)
        .map_or("no givens".into(), |clues| counted(clues, "clue"));
    // Where room is short, each fact goes to the next line whole.
    [entry.label(), format!("· {clues}")].map(|fact| fact.replace(' ', "\u{a0}")).join(" ")
}
