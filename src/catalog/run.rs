//! A selection's sections with their defaults filled in and their values checked.

use std::path::PathBuf;
use std::sync::Arc;

use super::entry::SectionMark;
use super::levels::in_order;
use super::{Entry, Levels, SectionSpec, Selection, patterns};
use crate::job::values::{self, checked};
use crate::job::{Error, Event, Listener, Result, phrase, setting};
use crate::sudoku::Join;
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::generate::{Criteria, Symmetry};
use crate::sudoku::grade::{self, Level};
use crate::words::Words;

const DEFAULT_COUNT: u64 = 50;

/// Puzzles that share one count: a section, one of its counted levels, or all of a selection that has neither.
#[derive(Clone)]
pub struct Run {
    /// The position of the section that it comes from, if the selection has sections.
    pub origin: Option<usize>,
    pub mark: SectionMark,
    /// `None` is every puzzle of the input, or the default count.
    pub count: Option<u64>,
    /// Easiest first. `None` is all that each kind offers, and an empty list is `any`.
    pub levels: Option<Vec<Level>>,
    pub criteria: Criteria,
    pub kinds: Vec<Kind>,
    pub input: Vec<PathBuf>,
    /// The sizes and variants that the section itself names. They filter its input.
    pub own_sizes: Vec<usize>,
    pub own_variants: Vec<Variant>,
}

impl Run {
    pub fn is_generated(&self) -> bool {
        self.input.is_empty()
    }

    pub fn has_pattern(&self) -> bool {
        self.criteria.pattern.is_some()
    }

    /// Whether it takes all of its input, whatever the volume.
    pub fn takes_all(&self) -> bool {
        !self.is_generated() && self.count.is_none()
    }

    pub fn count_per_volume(&self) -> u64 {
        self.count.unwrap_or(DEFAULT_COUNT)
    }

    /// How to read input that does not name its variant.
    pub fn line_variant(&self) -> Variant {
        self.kinds[0].variant()
    }

    /// The levels to make for a kind, where `None` is any.
    pub fn levels_for(&self, kind: Kind) -> Vec<Option<Level>> {
        match &self.levels {
            None if !self.criteria.is_narrowed() => grade::level_ranges(kind).map(|range| Some(range.level)).collect(),
            Some(levels) if !levels.is_empty() => levels.iter().copied().map(Some).collect(),
            _ => vec![None],
        }
    }

    /// Whether it would take a puzzle from its input.
    pub fn wants(&self, entry: &Entry) -> bool {
        fn allows<T: PartialEq>(list: &[T], value: T) -> bool {
            list.is_empty() || list.contains(&value)
        }
        allows(self.levels.as_deref().unwrap_or_default(), entry.level())
            && allows(&self.own_sizes, entry.kind().size())
            && allows(&self.own_variants, entry.kind().variant())
            && self.criteria.allows(entry.grade(), entry.puzzle.givens(), || entry.minutes())
    }
}

pub fn runs(selection: &Selection, on: Listener) -> Result<Vec<Run>> {
    if selection.section.is_empty() {
        return of_section(selection, &SectionSpec::default(), None, 0, on);
    }
    let mut runs = Vec::new();
    for (at, section) in selection.section.iter().enumerate() {
        let more = of_section(selection, section, Some(at), runs.len(), on);
        runs.extend(more.map_err(|error| error.in_section(Some(at)))?);
    }
    Ok(runs)
}

/// `position` is that of its first run among all of them.
fn of_section(
    top: &Selection,
    own: &SectionSpec,
    origin: Option<usize>,
    position: usize,
    on: Listener,
) -> Result<Vec<Run>> {
    let title = values::read_optional("title", &own.title, values::text)?.map(Arc::from);
    let technique = own.technique.clone().or_else(|| top.technique.clone());
    let minutes = own.minutes.as_ref().or(top.minutes.as_ref()).map(values::minutes_text);
    let pattern =
        own.pattern.as_ref().or(top.pattern.as_ref()).map(|choice| patterns::read(choice)).transpose()?.flatten();
    let criteria = Criteria {
        rating: checked("rating", own.rating.clone().or(top.rating.clone()).map(values::forwards).transpose())?,
        technique: values::read_optional("technique", &technique, values::named)?,
        clues: checked("clues", own.clues.clone().or(top.clues.clone()).map(values::forwards).transpose())?,
        minutes: values::read_optional("minutes", &minutes, values::exact_minutes)?,
        symmetry: if pattern.is_some() { Symmetry::None } else { own.symmetry.unwrap_or(top.symmetry) },
        pattern,
    };
    let sizes = [&own.size, &top.size].into_iter().find(|list| !list.is_empty()).map_or(&[9][..], |list| list);
    let variants = [&own.variant, &top.variant].into_iter().find(|list| !list.is_empty());
    let run = Run {
        origin,
        mark: SectionMark { position, part: 0, title },
        count: checked("count", own.count.or(top.count).map(|count| values::count(&count.to_string())).transpose())?,
        levels: None,
        criteria,
        kinds: kinds(sizes, variants.map_or(&[Variant::Classic], |list| list), on)?,
        input: own.input.clone().unwrap_or_else(|| top.input.clone()),
        own_sizes: own.size.clone(),
        own_variants: own.variant.clone(),
    };
    let Some(levels) = own.level.as_ref().or(top.level.as_ref()) else { return Ok(vec![run]) };
    checked("level", levels.check())?;
    let counts = match levels {
        Levels::Any => return Ok(vec![Run { levels: Some(Vec::new()), ..run }]),
        Levels::Each(levels) => return Ok(vec![Run { levels: Some(in_order(levels)), ..run }]),
        Levels::Counted(counts) => counts,
    };
    // A section's own counted levels win over a count that is only its default.
    if own.count.is_some() || (top.count.is_some() && own.level.is_none()) {
        let cause = phrase![setting("level").to(levels.names().join(",")), " has counts of its own"];
        return Err(Error::usage(cause).blame(setting("count")).advise("leave out the one or the others"));
    }
    let kinds = run.kinds.len() as u64;
    let counted = |(at, &(level, count)): (usize, &(Level, u64))| {
        let mut run = Run { count: Some(count), levels: Some(vec![level]), ..run.clone() };
        // Under one title the levels stay one section.
        if run.mark.title.is_some() {
            run.mark.part = at
        } else {
            run.mark.position += at
        }
        // The kinds take turns straight through the levels, so that the first does not get every odd one.
        if run.is_generated() {
            let turns = counts[..at].iter().fold(0, |turns, (_, count)| (turns + count % kinds) % kinds);
            run.kinds.rotate_left(turns as usize);
        }
        run
    };
    Ok(counts.iter().enumerate().map(counted).collect())
}

/// Every size with every variant, where the two exist together.
fn kinds(sizes: &[usize], variants: &[Variant], on: Listener) -> Result<Vec<Kind>> {
    for size in sizes {
        values::read("size", &size.to_string(), values::size)?;
    }
    let (mut kinds, mut lacking) = (Vec::new(), Vec::new());
    for size in Kind::SIZES.into_iter().filter(|size| sizes.contains(size)) {
        for variant in Variant::ALL.into_iter().filter(|variant| variants.contains(variant)) {
            match Kind::new(size, variant) {
                Some(kind) => kinds.push(kind),
                None => {
                    let sizes = Words::english().say(Join::And.of(variant.sizes().iter().copied()));
                    let name = variant.name();
                    lacking.push(format!("there is no {size}x{size} {name}, since {name} comes only in size {sizes}"));
                }
            }
        }
    }
    if kinds.is_empty() {
        let way_out = phrase!["change ", setting("size"), " or ", setting("variant")];
        return Err(Error::unmet(lacking.join("; ")).blame(setting("size")).advise(way_out));
    }
    for note in lacking {
        on(Event::Note(&format!("Skipped: {note}.")));
    }
    Ok(kinds)
}
