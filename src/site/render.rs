//! Every file of a site, made in parallel and handed over one at a time.

use std::collections::BTreeMap;

use anyhow::Result;
use rayon::prelude::*;

use super::html::{self, Html, Usages};
use super::{Booklet, Page, Place, Site, booklet_pdf, hosting, routes};
use crate::export::json::{self, BookletJson, PdfJson};
use crate::sudoku::explain::Walkthrough;
use crate::sudoku::grade::Technique;
use crate::typeset::{A4, LETTER, pdf};

/// Takes a file's address and its bytes.
pub type Sink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

/// `on_page` is called for each of the site's pages, when it is done.
pub fn render(site: &Site, sink: Sink, on_page: &(dyn Fn() + Sync)) -> Result<()> {
    // The puzzles go first, since their worked solutions decide which techniques have a page.
    let puzzle = |&place: &Place| write_puzzle(site, place, sink).inspect(|_| on_page());
    let used: Vec<_> = site.plan.places.par_iter().map(puzzle).collect::<Result<_>>()?;
    let mut usages: Usages = BTreeMap::new();
    for (&place, techniques) in site.plan.places.iter().zip(used) {
        for technique in techniques {
            usages.entry(technique).or_default().push(place);
        }
    }
    usages.values_mut().for_each(|places| places.sort_unstable());
    let others: Vec<_> = site.pages.iter().filter(|page| !matches!(page, Page::Puzzle(_))).collect();
    others
        .par_iter()
        .map(|&&page| write_page(site, page, &usages, sink).inspect(|()| on_page()))
        .collect::<Result<()>>()?;

    if site.hosting.base_url.is_some() {
        let exists = |page: &Page| !matches!(page, Page::Technique(technique) if !usages.contains_key(technique));
        let listed = site.pages.iter().filter(|page| page.is_in_sitemap() && exists(page));
        for (route, xml) in site.hosting.sitemaps(&listed.flat_map(|page| page.routes(&site.plan)).collect::<Vec<_>>())
        {
            if !site.hosting.owns(&route) {
                sink(&route, xml.as_bytes())?;
            }
        }
    }
    site.assets.all().iter().try_for_each(|asset| sink(&asset.route, &asset.bytes))?;

    let (mut manifest, notice) = (Vec::new(), html::offline_notice(site));
    let booklets: Vec<_> = site.plan.booklets.iter().map(booklet_json).collect();
    json::write(&mut manifest, &site.catalog.request, site.catalog.entries.iter().map(Ok), &booklets)?;
    let worker = site.hosting.service_worker(site.appearance, &site.assets, &manifest, &notice);
    sink(routes::APP_MANIFEST, hosting::app_manifest(site.appearance, &site.assets).as_bytes())?;
    sink(routes::SERVICE_WORKER, worker.as_bytes())?;
    sink(routes::MANIFEST, &manifest)
}

/// Gives the techniques that its worked solution uses.
fn write_puzzle(site: &Site, place: Place, sink: Sink) -> Result<Vec<Technique>> {
    let walkthrough = Walkthrough::of(site.plan.entry(place).puzzle.givens());
    for Html { route, text } in [html::puzzle(site, place, &walkthrough), html::answer(site, place, &walkthrough)] {
        sink(&route, text.as_bytes())?;
    }
    Ok(walkthrough.techniques())
}

fn write_page(site: &Site, page: Page, usages: &Usages, sink: Sink) -> Result<()> {
    let Html { route, text } = match page {
        Page::Index(number) => html::index(site, number),
        Page::HowToPlay => html::how_to_play(site, usages),
        Page::Solver => html::solver(site),
        Page::Print => html::print_list(site),
        Page::Technique(technique) => match usages.get(&technique) {
            Some(places) => html::technique(site, technique, places),
            None => return Ok(()),
        },
        Page::Booklet(at) => {
            write_pdfs(site, &site.plan.booklets[at], sink)?;
            html::booklet(site, &site.plan.booklets[at])
        }
        Page::Puzzle(place) => return write_puzzle(site, place, sink).map(drop),
        Page::NotFound => html::not_found(site),
    };
    sink(&route, text.as_bytes())
}

fn write_pdfs(site: &Site, booklet: &Booklet, sink: Sink) -> Result<()> {
    let papers: Vec<_> = routes::booklet_pdfs(&booklet.name).into_iter().zip([A4, LETTER]).collect();
    let write = |(route, paper): &(String, _)| {
        let document = booklet_pdf::document(booklet, site.appearance, *paper);
        sink(route, &pdf::write(&document, &site.appearance.typeface, &site.appearance.symbols)?.0)
    };
    papers.par_iter().map(write).collect::<Result<()>>()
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
