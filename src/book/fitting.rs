//! Holds a book to its printer's rules: refuses one that cannot meet them, and reports on one that does.

use std::ops::RangeInclusive;

use super::key_step::KeySteps;
use super::pagination::typeset;
use super::spec::PUZZLES_PER_PAGE;
use super::{Appearance, Book, BookOptions, Paper};
use crate::catalog::{self, Catalog, Entry, Request};
use crate::job::{Error, Measure, Phrase, Result, phrase, setting};
use crate::sudoku::grade::Rating;
use crate::typeset::INCH;
use crate::typeset::pdf::Audit;

/// Enough to fill the fewest pages allowed, even at six to a page.
const ENOUGH_PUZZLES: u64 = 150;

pub struct Fitting<'a> {
    options: &'a BookOptions,
    appearance: &'a Appearance,
    paper: Paper,
    allowed: RangeInclusive<usize>,
}

impl<'a> Fitting<'a> {
    pub fn new(options: &'a BookOptions, appearance: &'a Appearance) -> Result<Self> {
        Ok(Self {
            options,
            appearance,
            paper: options.paper,
            allowed: options.printer.page_counts(options.page, options.paper)?,
        })
    }

    /// Refuses a count that could never fit, without making all of its puzzles.
    pub fn check_count(&self, request: &Request) -> Result<()> {
        let (count, most) =
            (request.generated_count(), self.allowed.end().saturating_mul(self.options.per_page.unwrap_or(6)) as u64);
        if count <= most.saturating_mul(2) {
            return Ok(());
        }
        let nearest = if request.has_one_count() { self.nearest_among(&first(request, most)?, true) } else { None };
        let cause =
            format!("{count} puzzles need more than the {} pages that KDP allows for this trim", self.allowed.end());
        Err(Error::unmet(cause).advise(nearest.unwrap_or("Use fewer puzzles.".into())))
    }

    pub fn check_pages(&self, Catalog { request, entries }: &Catalog, steps: &KeySteps, pages: usize) -> Result<()> {
        if self.allowed.contains(&pages) {
            return Ok(());
        }
        let (too_many, mut ways) = (pages > *self.allowed.end(), Vec::new());
        if request.has_one_count() && too_many {
            ways.extend(self.nearest_count(entries, steps, true));
        } else if request.has_one_count() && request.generated_count() > 0 {
            ways.extend(self.nearest_among(&first(request, ENOUGH_PUZZLES).unwrap_or_default(), false));
        }
        let fits = |&per_page: &usize| {
            let pages = self.pages(entries, steps, &BookOptions { per_page: Some(per_page), ..self.options.clone() });
            pages.is_some_and(|pages| self.allowed.contains(&pages))
        };
        let mut choices = PUZZLES_PER_PAGE.into_iter();
        if let Some(per_page) = if too_many { choices.find(fits) } else { choices.rfind(fits) } {
            ways.push(phrase!["These puzzles fit with ", setting("per-page").to(per_page), "."]);
        }
        if ways.is_empty() {
            ways.push(if too_many { "Use fewer puzzles." } else { "Use more puzzles." }.into());
        }
        let (least, most) = (self.allowed.start(), self.allowed.end());
        let cause = format!("the book has {pages} pages, and KDP allows {least} to {most} for this trim and paper");
        Err(Error::unmet(cause).advise(Phrase::join(ways, " ")))
    }

    fn pages(&self, entries: &[Entry], steps: &KeySteps, options: &BookOptions) -> Option<usize> {
        Some(typeset(&Book::new(entries, steps, options, self.appearance).ok()?).ok()?.interior.pages.len())
    }

    /// For puzzles that were made only to give this advice.
    fn nearest_among(&self, entries: &[Entry], too_many: bool) -> Option<Phrase> {
        self.nearest_count(entries, &self.options.key_steps(entries, self.appearance), too_many)
    }

    /// Advice on the count, found by setting ever closer beginnings of the sequence.
    fn nearest_count(&self, entries: &[Entry], steps: &KeySteps, too_many: bool) -> Option<Phrase> {
        let counts: Vec<usize> = (1..=entries.len()).collect();
        let pages = |count: usize| self.pages(&entries[..count], steps, self.options).unwrap_or(usize::MAX);
        let count = match too_many {
            true => counts.partition_point(|&count| pages(count) <= *self.allowed.end()),
            false => counts.partition_point(|&count| pages(count) < *self.allowed.start()) + 1,
        };
        counts.contains(&count).then(|| phrase!["The nearest that works is ", setting("count").to(count), "."])
    }

    /// Fails if what was drawn breaks a rule.
    pub fn measures(&self, book: &Book, pages: usize, interior: &Audit, cover: &Audit) -> Result<Vec<Measure>> {
        let rules = [
            ("Inside margin", interior.inside_margin / INCH, self.options.printer.inside_margin(pages) / INCH, "in"),
            ("Other margins", interior.outer_margin / INCH, self.options.printer.outer_margin, "in"),
            ("Thinnest line", interior.thinnest_line.min(cover.thinnest_line), self.options.printer.limits.line, "pt"),
            (
                "Smallest type",
                interior.smallest_type.min(cover.smallest_type),
                self.options.printer.limits.type_size,
                "pt",
            ),
        ];
        let mut measures = Vec::new();
        let mut add = |name: &str, value: String| measures.push(Measure { name: name.into(), value });
        add("Pages", format!("{pages} ({} to {} allowed)", self.allowed.start(), self.allowed.end()));
        for (name, found, least, unit) in rules {
            if found < least {
                return Err(Error::unmet(format!("{name} would be {found:.2} {unit}, and KDP needs {least}"))
                    .advise(phrase!["Choose a larger ", setting("page"), " or shorter titles"]));
            }
            add(name, format!("{found:.2} {unit} (at least {least})"));
        }
        let (spine, paper) = (
            self.options.cover_sheet(pages).spine.size.width / INCH,
            if self.paper == Paper::White { "white" } else { "cream" },
        );
        let (width, height) = (cover.size.width / INCH, cover.size.height / INCH);
        add("Spine", format!("{spine:.3} in on {paper} paper; the cover is {width:.3} x {height:.3} in"));
        for section in &book.sections {
            let grades = || section.entries.iter().map(|entry| entry.grade());
            let [low, high] = [
                grades().min_by_key(|grade| grade.rating().unwrap_or(Rating::MAX)),
                grades().max_by_key(|grade| grade.rating().unwrap_or(Rating::MAX)),
            ]
            .map(|grade| grade.map(|grade| grade.rating_text()).unwrap_or_default());
            add(&book.say(section.title()), format!("{} rated {low} to {high}", section.entries.len()));
        }
        Ok(measures)
    }
}

fn first(request: &Request, count: u64) -> Result<Vec<Entry>> {
    catalog::stream(&request.with_count(count), true, usize::MAX, &|_| {})?.entries.collect()
}
