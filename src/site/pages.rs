//! The one list of a site's pages. Writing, the sitemap, the menu and the progress bar all read it.

use super::{Hosting, Place, SitePlan, routes};
use crate::sudoku::grade::Technique;

#[derive(Clone, Copy)]
pub enum Page {
    /// From 1.
    Index(usize),
    HowToPlay,
    New,
    Solver,
    Print,
    /// It is there only if a worked solution uses the technique, which is known once those are written.
    Technique(Technique),
    /// A position in the plan's booklets. Its PDFs are written with it.
    Booklet(usize),
    /// A puzzle's own page and its answer's, which are made from one worked solution.
    Puzzle(Place),
    NotFound,
}

pub fn list(plan: &SitePlan, hosting: &Hosting) -> Vec<Page> {
    let mut pages: Vec<_> = (1..=plan.index.len()).map(Page::Index).collect();
    pages.push(Page::HowToPlay);
    // An owner may have had a page of this name before sites did.
    if !hosting.owns(routes::NEW) {
        pages.push(Page::New);
    }
    pages.extend([Page::Solver, Page::Print]);
    pages.extend(Technique::ALL.iter().copied().map(Page::Technique));
    pages.extend((0..plan.booklets.len()).map(Page::Booklet));
    pages.extend(plan.places.iter().copied().map(Page::Puzzle));
    if hosting.base_url.is_some() && !hosting.owns(routes::NOT_FOUND) {
        pages.push(Page::NotFound);
    }
    pages
}

impl Page {
    pub fn routes(self, plan: &SitePlan) -> Vec<String> {
        vec![match self {
            Self::Index(number) => routes::index(number),
            Self::HowToPlay => routes::HOW_TO_PLAY.into(),
            Self::New => routes::NEW.into(),
            Self::Solver => routes::SOLVER.into(),
            Self::Print => routes::PRINT.into(),
            Self::Technique(technique) => routes::technique(technique),
            Self::Booklet(at) => routes::booklet(&plan.booklets[at].name),
            Self::Puzzle(place) => return vec![plan.entry(place).page(), plan.entry(place).answer_page()],
            Self::NotFound => routes::NOT_FOUND.into(),
        }]
    }

    /// The message that names it in the menu, if it is there.
    pub fn menu_label(self) -> Option<&'static str> {
        match self {
            Self::HowToPlay => Some("guide-title"),
            Self::New => Some("new-menu"),
            Self::Solver => Some("solver-title"),
            Self::Print => Some("print-title"),
            _ => None,
        }
    }

    pub fn is_in_sitemap(self) -> bool {
        !matches!(self, Self::NotFound)
    }
}
