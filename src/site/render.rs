//! Every file of a site, made in parallel and handed over one at a time.

use anyhow::Result;
use rayon::prelude::*;

use super::assets::ASSETS;
use super::{Booklet, Hosting, hosting, html};
use crate::book::Appearance;
use crate::catalog::{Catalog, Entry};
use crate::export::json::{self, BookletJson, PdfJson};
use crate::site::{SitePlan, routes};
use crate::sudoku::explain::Walkthrough;
use crate::sudoku::grade::Technique;
use crate::typeset::{A4, LETTER, Typeface, pdf};

/// Takes a file's address and its bytes.
pub type Sink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

pub struct Site<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) appearance: &'a Appearance,
    typeface: &'a Typeface,
    pub(super) hosting: &'a Hosting,
    pub(super) plan: SitePlan<'a>,
}

impl<'a> Site<'a> {
    pub fn new(catalog: &'a Catalog, appearance: &'a Appearance, typeface: &'a Typeface, hosting: &'a Hosting) -> Self {
        Self { catalog, appearance, typeface, hosting, plan: SitePlan::new(&catalog.entries) }
    }

    /// About how many files there will be, for a progress bar.
    pub fn file_count(&self) -> usize {
        2 * self.catalog.entries.len() + self.plan.index.len() + 3 * self.plan.booklets.len()
    }

    pub fn render(&self, sink: Sink) -> Result<()> {
        let emit = |page: Result<html::Page>| page.and_then(|page| sink(&page.route, page.html.as_bytes()));
        let usages = self.puzzle_pages(&emit)?;
        usages.par_iter().try_for_each(|usage| emit(html::technique(self, usage)))?;
        emit(html::how_to_play(self, &usages))?;
        self.plan.booklets.par_iter().with_max_len(1).try_for_each(|booklet| {
            emit(html::booklet(self, booklet))?;
            routes::booklet_pdfs(&booklet.name).into_par_iter().zip([A4, LETTER]).try_for_each(|(route, paper)| {
                let document = booklet.document(self.appearance, self.typeface, paper);
                sink(&route, &pdf::write(&document, self.typeface, &self.appearance.symbols)?.0)
            })
        })?;
        (1..=self.plan.index.len()).into_par_iter().try_for_each(|number| emit(html::index(self, number)))?;
        emit(html::print_list(self))?;
        emit(html::solver(self))?;
        if let Some(base_url) = &self.hosting.base_url {
            let mut files = self.hosting.sitemaps(&self.pages(&usages));
            files.push((routes::NOT_FOUND.into(), html::not_found(self, base_url)?.html));
            // The owner may have their own.
            files
                .iter()
                .filter(|(route, _)| !self.hosting.owns(route))
                .try_for_each(|(route, text)| sink(route, text.as_bytes()))?;
        }
        ASSETS.all().iter().try_for_each(|asset| sink(&asset.route, asset.bytes))?;

        let mut manifest = Vec::new();
        let booklets: Vec<_> = self.plan.booklets.iter().map(booklet_json).collect();
        json::write(&mut manifest, &self.catalog.request, self.catalog.entries.iter().map(Ok), &booklets)?;
        sink(routes::APP_MANIFEST, hosting::app_manifest(self.appearance).as_bytes())?;
        sink(routes::SERVICE_WORKER, self.hosting.service_worker(self.appearance, &manifest).as_bytes())?;
        sink(routes::MANIFEST, &manifest)
    }

    /// The address of every page.
    fn pages(&self, usages: &[html::Usage]) -> Vec<String> {
        let mut pages: Vec<String> = (1..=self.plan.index.len()).map(routes::index).collect();
        pages.extend([routes::HOW_TO_PLAY, routes::SOLVER, routes::PRINT].map(String::from));
        pages.extend(usages.iter().map(|usage| routes::technique(usage.technique)));
        pages.extend(self.plan.booklets.iter().map(|booklet| routes::booklet(&booklet.name)));
        pages.extend(self.catalog.entries.iter().flat_map(|entry| [entry.page(), entry.answer_page()]));
        pages
    }

    /// Makes each puzzle's two pages, and learns from their worked solutions which techniques the site uses.
    fn puzzle_pages(&self, emit: &(impl Fn(Result<html::Page>) -> Result<()> + Sync)) -> Result<Vec<html::Usage<'a>>> {
        let sections = self.plan.sections.iter().enumerate();
        let places: Vec<_> = sections
            .flat_map(|(at, section)| (0..).zip(&section.entries).map(move |(position, &entry)| (at, position, entry)))
            .collect();
        let pages = |&(section, position, entry): &(usize, usize, &Entry)| {
            let (place, walkthrough) =
                (html::Place { site: self, section, position }, Walkthrough::of(entry.puzzle.givens()));
            emit(place.puzzle_page(&walkthrough))?;
            emit(place.answer_page(&walkthrough))?;
            Ok(walkthrough.techniques())
        };
        let used: Vec<Vec<Technique>> = places.par_iter().with_max_len(4).map(pages).collect::<Result<_>>()?;
        let usage = |&technique: &Technique| {
            let users = places.iter().zip(&used).filter(|(_, used)| used.contains(&technique));
            html::Usage { technique, entries: users.map(|(&(_, _, entry), _)| entry).collect() }
        };
        Ok(Technique::ALL.iter().map(usage).filter(|usage| !usage.entries.is_empty()).collect())
    }
}

fn booklet_json<'a>(booklet: &'a Booklet) -> BookletJson<'a> {
    let [a4, letter] = routes::booklet_pdfs(&booklet.name);
    BookletJson {
        title: &booklet.title,
        puzzles: booklet.entries.iter().map(|entry| entry.id.as_str()).collect(),
        html: routes::booklet(&booklet.name),
        pdf: PdfJson { a4, letter },
    }
}
