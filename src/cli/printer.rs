//! Holds a book to its printer's rules: refuses one that cannot meet them, and reports on one that does.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};

use crate::book::kdp::{self, Paper};
use crate::book::{Appearance, Book, BookOptions, PUZZLES_PER_PAGE};
use crate::catalog::{Catalog, Entry, Request, Sequence};
use crate::typeset::pdf::Audit;
use crate::typeset::{INCH, Size};

/// Enough to fill the fewest pages allowed, even at six to a page.
const ENOUGH_PUZZLES: u64 = 150;

pub struct Fitting<'a> {
    options: &'a BookOptions,
    appearance: &'a Appearance,
    paper: Paper,
    allowed: RangeInclusive<usize>,
}

impl<'a> Fitting<'a> {
    /// `None` if the book is for no printer.
    pub fn new(options: &'a BookOptions, appearance: &'a Appearance) -> Result<Option<Self>> {
        options
            .kdp
            .map(|paper| Ok(Self { options, appearance, paper, allowed: kdp::page_counts(options.page, paper)? }))
            .transpose()
    }

    /// Refuses a count that could never fit, without making all of its puzzles.
    pub fn check_count(&self, request: &Request) -> Result<()> {
        let most = (self.allowed.end() * self.options.per_page.unwrap_or(6)) as u64;
        let count = request.places().end - request.places().start;
        if request.input.is_empty() && count > 2 * most {
            bail!(
                "{count} puzzles need more than the {} pages that KDP allows for this trim.{}",
                self.allowed.end(),
                self.nearest_count(&deal(request, most)?, true)
            );
        }
        Ok(())
    }

    pub fn check_pages(&self, catalog: &Catalog, pages: usize) -> Result<()> {
        if self.allowed.contains(&pages) {
            return Ok(());
        }
        let too_many = pages > *self.allowed.end();
        let more = if too_many || !catalog.request.input.is_empty() {
            Vec::new()
        } else {
            deal(&catalog.request, ENOUGH_PUZZLES).unwrap_or_default()
        };
        let mut advice = self.nearest_count(if too_many { &catalog.entries } else { &more }, too_many);
        let fits = |&per_page: &usize| {
            let pages = self.pages(&catalog.entries, &BookOptions { per_page: Some(per_page), ..self.options.clone() });
            pages.is_some_and(|pages| self.allowed.contains(&pages))
        };
        let mut choices = PUZZLES_PER_PAGE.into_iter();
        if let Some(per_page) = if too_many { choices.find(fits) } else { choices.rfind(fits) } {
            advice += &format!(" These puzzles fit with --per-page {per_page}.");
        }
        if advice.is_empty() {
            advice = format!(" Use {} puzzles.", if too_many { "fewer" } else { "more" });
        }
        bail!(
            "the book has {pages} pages, and KDP allows {} to {} for this trim and paper.{advice}",
            self.allowed.start(),
            self.allowed.end()
        )
    }

    fn pages(&self, entries: &[Entry], options: &BookOptions) -> Option<usize> {
        Some(crate::book::typeset(&Book::new(entries, options, self.appearance).ok()?).ok()?.interior.pages.len())
    }

    /// Advice on the count, found by setting ever closer beginnings of the deal.
    fn nearest_count(&self, entries: &[Entry], too_many: bool) -> String {
        let counts: Vec<usize> = (1..=entries.len()).collect();
        let pages = |count: usize| self.pages(&entries[..count], self.options).unwrap_or(usize::MAX);
        let count = match too_many {
            true => counts.partition_point(|&count| pages(count) <= *self.allowed.end()),
            false => counts.partition_point(|&count| pages(count) < *self.allowed.start()) + 1,
        };
        if counts.contains(&count) { format!(" The nearest that works is --count {count}.") } else { String::new() }
    }

    /// Fails if what was drawn breaks a rule.
    pub fn report(
        &self,
        book: &Book,
        pages: usize,
        interior: &Audit,
        (cover_size, cover): (Size, &Audit),
    ) -> Result<String> {
        let (line, size) =
            (interior.thinnest_line.min(cover.thinnest_line), interior.smallest_type.min(cover.smallest_type));
        let measures = [
            ("Inside margin", interior.inside_margin / INCH, kdp::inside_margin(pages) / INCH, "in"),
            ("Other margins", interior.outer_margin / INCH, kdp::OUTER_MARGIN / INCH, "in"),
            ("Cover text margin", (cover.inside_margin.min(cover.outer_margin) - kdp::BLEED) / INCH, 0.125, "in"),
            ("Thinnest line", line, kdp::THINNEST_LINE, "pt"),
            ("Smallest type", size, kdp::SMALLEST_TYPE, "pt"),
        ];
        let mut rows =
            vec![("Pages".to_owned(), format!("{pages} ({} to {} allowed)", self.allowed.start(), self.allowed.end()))];
        for (name, found, least, unit) in measures {
            ensure!(
                found >= least,
                "{name} would be {found:.2} {unit}, and KDP needs {least}. Choose a larger --page or shorter titles"
            );
            rows.push((name.into(), format!("{found:.2} {unit} (at least {least})")));
        }
        let (spine, paper) =
            (self.paper.spine(pages) / INCH, if self.paper == Paper::White { "white" } else { "cream" });
        rows.push((
            "Spine".into(),
            format!(
                "{spine:.3} in on {paper} paper; the cover is {:.3} x {:.3} in",
                cover_size.width / INCH,
                cover_size.height / INCH
            ),
        ));
        for section in &book.sections {
            let rating = |at: usize| section.entries[at].grade().rating_text();
            rows.push((
                book.say(section.title()),
                format!("{} rated {} to {}", section.entries.len(), rating(0), rating(section.entries.len() - 1)),
            ));
        }
        Ok(rows.iter().fold("It meets these KDP rules:".into(), |report, (name, value)| {
            format!("{report}\n  {name:<18} {value}")
        }))
    }
}

fn deal(request: &Request, count: u64) -> Result<Vec<Entry>> {
    Sequence::new(&Request { count: Some(count), volumes: 1..=1, ..request.clone() }, true, &|_| ())?.collect()
}
