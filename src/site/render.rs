//! Every file of a site, made in parallel and handed over one at a time.

use std::sync::{Mutex, PoisonError};

use super::html::{self, Html};
use super::usages::Usages;
use super::{Booklet, Page, Place, Site, booklet_pdf, hosting, routes};
use crate::export::json::{self, BookletJson, PdfJson};
use crate::job::{Result, parallel};
use crate::sudoku::explain::Walkthrough;
use crate::typeset::{A4, LETTER};

/// Takes a file's address and its bytes.
pub type Sink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

/// `on_page` is called for each of the site's pages, when it is done.
pub fn render(site: &Site, sink: Sink, on_page: &(dyn Fn() + Sync)) -> Result<()> {
    // The puzzles go first, since their worked solutions decide which techniques have a page.
    let usages = Mutex::new(Usages::new());
    parallel::try_map(&site.plan.places_in_order(), |&place| {
        let walkthrough = write_puzzle(site, place, sink)?;
        usages.lock().unwrap_or_else(PoisonError::into_inner).add(place, walkthrough);
        on_page();
        Ok(())
    })?;
    let usages = usages.into_inner().unwrap_or_else(PoisonError::into_inner);
    let mut others: Vec<_> = site.pages.iter().filter(|page| !matches!(page, Page::Puzzle(_))).collect();
    // Booklets take longest, so they start first.
    others.sort_by_cached_key(|page| usize::from(!matches!(page, Page::Booklet(_))));
    parallel::try_map(&others, |&&page| write_page(site, page, &usages, sink).inspect(|()| on_page()))?;

    if site.hosting.base_url.is_some() {
        let exists = |page: &Page| !matches!(page, Page::Technique(technique) if usages.of(*technique).is_none());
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
    json::write(
        &mut manifest,
        &site.catalog.request,
        None,
        &mut site.catalog.entries.iter().map(json::puzzle).map(Ok),
        &booklets,
    )?;
    let worker = site.hosting.service_worker(site.appearance, &site.assets, &manifest, &notice);
    sink(routes::APP_MANIFEST, hosting::app_manifest(site.appearance, &site.assets).as_bytes())?;
    sink(routes::SERVICE_WORKER, worker.as_bytes())?;
    sink(routes::MANIFEST, &manifest)
}

fn write_puzzle<'a>(site: &Site<'a>, place: Place, sink: Sink) -> Result<Walkthrough<'a>> {
    let walkthrough = Walkthrough::of(site.plan.entry(place).puzzle.givens());
    for Html { route, text } in [html::puzzle(site, place, &walkthrough), html::answer(site, place, &walkthrough)] {
        sink(&route, text.as_bytes())?;
    }
    Ok(walkthrough)
}

fn write_page(site: &Site, page: Page, usages: &Usages, sink: Sink) -> Result<()> {
    let Html { route, text } = match page {
        Page::Index(number) => html::index(site, number),
        Page::HowToPlay => html::how_to_play(site, usages),
        Page::New => html::new_puzzles(site),
        Page::Solver => html::solver(site),
        Page::Print => html::print_list(site),
        Page::Technique(technique) => match usages.of(technique) {
            Some(usage) => html::technique(site, technique, usage),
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
        sink(route, &site.appearance.pdf(document)?.0)
    };
    parallel::try_map(&papers, write).map(drop)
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
