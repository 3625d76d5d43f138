//! Holds a book to the pages that its printer allows, and finds settings that would fit.

use std::ops::RangeInclusive;

use super::key_step::KeySteps;
use super::pagination::count_pages;
use super::spec::PUZZLES_PER_PAGE;
use super::{Appearance, Book, BookOptions};
use crate::catalog::{self, Catalog, Entry, Needs, Request};
use crate::job::{Error, Phrase, Result, phrase, setting};

/// Enough to fill the fewest pages that any printer allows, even at six to a page.
const ENOUGH_PUZZLES: u64 = 512;
/// How many counts are tried in earnest, from the one that was estimated.
const MOST_TRIES: u64 = 12;

pub struct Fitting<'a> {
    options: &'a BookOptions,
    appearance: &'a Appearance,
    pub allowed: RangeInclusive<usize>,
}

impl<'a> Fitting<'a> {
    pub fn new(options: &'a BookOptions, appearance: &'a Appearance) -> Result<Self> {
        Ok(Self { options, appearance, allowed: options.printer.page_counts(options.page, options.paper)? })
    }

    fn limits(&self) -> String {
        let (name, least, most) =
            (self.options.printer.name.unwrap_or_default(), self.allowed.start(), self.allowed.end());
        format!("a {name} has {least} to {most} for this trim and paper")
    }

    /// Refuses a count that could never fit, without making all of its puzzles.
    pub fn check_count(&self, request: &Request) -> Result<()> {
        let most = self.allowed.end().saturating_mul(self.options.per_page.unwrap_or(6)) as u64;
        let count = request.generated_count();
        if count <= most.saturating_mul(2) {
            return Ok(());
        }
        let mut advice = None;
        if request.has_one_count() {
            let sample = entries_of(&request.with_count(most.div_ceil(request.volume_count())))?;
            advice = self.fewer(request, &sample, &self.options.key_steps(&sample, self.appearance));
        }
        let cause = format!("{count} puzzles need too many pages, as {}", self.limits());
        Err(Error::unmet(cause).advise(advice.map_or("Use fewer puzzles.".into(), advise_count)))
    }

    pub fn check_pages(&self, Catalog { request, entries }: &Catalog, steps: &KeySteps, pages: usize) -> Result<()> {
        if self.allowed.contains(&pages) {
            return Ok(());
        }
        let (too_many, mut ways) = (pages > *self.allowed.end(), Vec::new());
        if request.has_one_count() && too_many {
            ways.extend(self.fewer(request, entries, steps).map(advise_count));
        } else if request.has_one_count() && request.generated_count() > 0 {
            ways.extend(self.more(request).map(advise_count));
        }
        let fits = |&per_page: &usize| {
            let pages = self.pages(entries, steps, &BookOptions { per_page: Some(per_page), ..self.options.clone() });
            self.allowed.contains(&pages)
        };
        let mut choices = PUZZLES_PER_PAGE.into_iter();
        if let Some(per_page) = if too_many { choices.find(fits) } else { choices.rfind(fits) } {
            ways.push(phrase!["These puzzles fit with ", setting("per-page").to(per_page), "."]);
        }
        if ways.is_empty() {
            ways.push(if too_many { "Use fewer puzzles." } else { "Use more puzzles." }.into());
        }
        Err(Error::unmet(format!("the book has {pages} pages, and {}", self.limits())).advise(Phrase::join(ways, " ")))
    }

    /// A book that cannot be set has too many for any printer.
    fn pages(&self, entries: &[Entry], steps: &KeySteps, options: &BookOptions) -> usize {
        Book::new(entries, steps, options, self.appearance).and_then(|book| count_pages(&book)).unwrap_or(usize::MAX)
    }

    /// How many of a sample's first puzzles give a number of pages that `is_within`.
    fn most_within(&self, sample: &[Entry], steps: &KeySteps, is_within: impl Fn(usize) -> bool) -> u64 {
        let counts: Vec<usize> = (1..=sample.len()).collect();
        counts.partition_point(|&count| is_within(self.pages(&sample[..count], steps, self.options))) as u64
    }

    fn fewer(&self, request: &Request, sample: &[Entry], steps: &KeySteps) -> Option<u64> {
        let estimate = self.most_within(sample, steps, |pages| pages <= *self.allowed.end()) / request.volume_count();
        self.first_that_fits(request, (1..=estimate).rev())
    }

    /// The sample doubles until it is enough, since rare puzzles are slow to make.
    fn more(&self, request: &Request) -> Option<u64> {
        let (volumes, least) = (request.volume_count(), *self.allowed.start());
        let asked = request.generated_count() / volumes;
        let mut count = asked;
        while count < ENOUGH_PUZZLES {
            count *= 2;
            let sample = entries_of(&request.with_count(count)).ok()?;
            let steps = self.options.key_steps(&sample, self.appearance);
            if self.pages(&sample, &steps, self.options) >= least {
                let estimate = (self.most_within(&sample, &steps, |pages| pages < least) + 1).div_ceil(volumes);
                return self.first_that_fits(request, estimate.max(asked + 1)..);
            }
        }
        None
    }

    /// In a later volume each count gives other puzzles, with other hints, so an estimate has to be tried.
    fn first_that_fits(&self, request: &Request, counts: impl Iterator<Item = u64>) -> Option<u64> {
        let fits = |&count: &u64| {
            entries_of(&request.with_count(count)).is_ok_and(|entries| {
                let steps = self.options.key_steps(&entries, self.appearance);
                self.allowed.contains(&self.pages(&entries, &steps, self.options))
            })
        };
        let is_exact = request.volumes == (1..=1) || request.generated_count() == 0;
        counts.take(MOST_TRIES as usize).find(|count| is_exact || fits(count))
    }
}

fn advise_count(count: u64) -> Phrase {
    phrase!["The nearest that works is ", setting("count").to(count), "."]
}

fn entries_of(request: &Request) -> Result<Vec<Entry>> {
    catalog::stream(request, Needs::Effort, usize::MAX, &|_| {})?.entries.collect()
}
