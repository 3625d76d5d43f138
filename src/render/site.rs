//! Every file of a site, made in parallel and handed over one at a time.

use anyhow::Result;
use rayon::prelude::*;

use super::assets::ASSETS;
use super::{html, json};
use crate::catalog::Catalog;
use crate::plan::{Look, SitePlan, routes};

/// Takes a file's address and its bytes.
pub type Sink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

pub struct Site<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) look: &'a Look,
    pub(super) plan: SitePlan<'a>,
}

impl<'a> Site<'a> {
    pub fn new(catalog: &'a Catalog, look: &'a Look) -> Self {
        Self { catalog, look, plan: SitePlan::new(&catalog.entries) }
    }

    /// About how many files there will be, for a progress bar.
    pub fn file_count(&self) -> usize {
        2 * self.catalog.entries.len() + self.plan.index.len() + self.plan.booklets.len()
    }

    pub fn render(&self, sink: Sink) -> Result<()> {
        let emit = |page: Result<html::Page>| page.and_then(|page| sink(&page.route, page.html.as_bytes()));
        for (at, section) in self.plan.sections.iter().enumerate() {
            (0..section.entries.len()).into_par_iter().try_for_each(|position| {
                let place = html::Place { site: self, section: at, position };
                emit(place.puzzle_page())?;
                emit(place.answer_page())
            })?;
        }
        self.plan.booklets.par_iter().try_for_each(|booklet| emit(html::booklet(self, booklet)))?;
        (1..=self.plan.index.len()).into_par_iter().try_for_each(|number| emit(html::index(self, number)))?;
        emit(html::print_list(self))?;
        ASSETS.all().iter().try_for_each(|asset| sink(&asset.route, asset.text.as_bytes()))?;

        let mut manifest = Vec::new();
        json::write(&mut manifest, &self.catalog.request, self.catalog.entries.iter().map(Ok), &self.plan.booklets)?;
        sink(routes::MANIFEST, &manifest)
    }
}
