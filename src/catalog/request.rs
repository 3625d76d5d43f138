//! A selection that has been checked, with its seed settled and its exclusions read.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::days::Days;
use super::run::{Run, runs};
use super::{Entry, Known, Levels, Selection, exclude, ignored, seed};
use crate::job::dates::{self, Date};
use crate::job::{Error, Event, Listener, Report, Result, parallel, phrase, setting, values};
use crate::sudoku::board::Kind;
use crate::sudoku::generate::{Made, Maker, Refusal};

/// The sequence is endless, but its places must stay clear of overflow.
const MOST_PLACES: u64 = 1 << 53;

pub fn check_places(runs: &[Run], volumes: &RangeInclusive<u64>) -> Result<()> {
    let per_volume = runs.iter().fold(0, |sum: u64, run| sum.saturating_add(run.count_per_volume()));
    if per_volume.saturating_mul(*volumes.end()) > MOST_PLACES {
        let cause = phrase![setting("count"), " times ", setting("volume"), format!(" is over {MOST_PLACES}")];
        return Err(Error::unmet(cause).advise("lower one"));
    }
    Ok(())
}

#[derive(Clone)]
pub struct Request {
    pub selection: Selection,
    /// `None` only when all the puzzles come from files.
    pub seed: Option<String>,
    pub volumes: RangeInclusive<u64>,
    pub runs: Vec<Run>,
    /// With these there is one run, and its count is theirs.
    pub days: Option<Days>,
    /// The fingerprints of the puzzles in `exclude`.
    pub excluded: HashSet<u128>,
    /// The `puzzles.json` of the site being rebuilt.
    pub earlier_list: Option<PathBuf>,
    pub known: Arc<Known>,
}

impl Request {
    /// `earlier_list` is the `puzzles.json` of the site being rebuilt, whose seed is used if none is given.
    pub fn new(selection: &Selection, earlier_list: Option<&Path>, on: Listener) -> Result<Self> {
        let (days, mut runs) = (Days::of(selection)?, runs(selection, on)?);
        if let Some(days) = &days {
            runs[0].count = Some(days.count() * runs[0].kinds.len() as u64);
            days.note_stand_ins(&runs[0], on);
        }
        let volumes =
            values::read("volume", &values::range_text(&selection.volume.clone().unwrap_or(1..=1)), values::volumes)?;
        check_places(&runs, &volumes)?;
        let seed = match values::read_optional("seed", &selection.seed, values::seed)? {
            Some(seed) => Some(seed),
            None if runs.iter().any(Run::is_generated) => {
                Some(seed::stored_or_fresh(earlier_list, days.is_some(), on)?)
            }
            None => seed::of_input(&runs, earlier_list),
        };
        let has_stream = |paths: &[PathBuf]| paths.iter().any(|path| values::is_stream(path));
        if has_stream(&selection.exclude) && runs.iter().any(|run| has_stream(&run.input)) {
            let cause = phrase!["standard input can be read only once, and ", setting("input"), " names it too"];
            return Err(Error::usage(cause).blame(setting("exclude")));
        }
        ignored::note(selection, &runs, on);
        let excluded = exclude::fingerprints(selection, &runs, on)?;
        Ok(Self {
            selection: selection.clone(),
            seed,
            volumes,
            runs,
            days,
            excluded,
            earlier_list: earlier_list.map(PathBuf::from),
            known: Arc::default(),
        })
    }

    /// All that decides an id's puzzle, so that two requests with the same give any id the same one. It is `None` where
    /// that takes more to say: with input, with exclusions, or with sections that differ in more than kind and level.
    pub fn streams(&self) -> Option<String> {
        let criteria = |run: &Run| format!("{:?}", run.criteria);
        let first = &self.runs[0];
        let is_alike = |run: &Run| run.is_generated() && criteria(run) == criteria(first);
        // A day's id does not say its level.
        let week = self.days.as_ref().map(|_| (self.selection.week, &first.levels));
        let is_plain = self.runs.iter().all(is_alike) && self.excluded.is_empty();
        is_plain.then(|| format!("{:?} {} {week:?}", self.seed, criteria(first)))
    }

    /// Makes the puzzles with these numbers, each of which has its id.
    pub fn make(
        &self,
        maker: &Maker,
        wanted: &[(u64, String)],
        on: Listener,
    ) -> std::result::Result<Vec<Made>, Refusal> {
        self.known.make(maker, self.seed.as_deref().unwrap_or_default(), wanted, on)
    }

    /// Reads the clock only if nothing else has given the date.
    pub fn today(&self) -> Date {
        let given = self.selection.today.as_deref().and_then(|today| dates::date(today).ok());
        self.days.as_ref().map(|days| days.today).or(given).unwrap_or_else(dates::clock)
    }

    pub fn generated_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.is_generated())
    }

    /// The kinds that will be generated. Those in files are not known until they are read.
    pub fn generated_kinds(&self) -> Vec<Kind> {
        self.generated_runs().flat_map(|run| &run.kinds).copied().collect()
    }

    pub fn generated_count(&self) -> u64 {
        self.generated_runs().map(Run::count_per_volume).sum::<u64>() * self.volume_count()
    }

    pub fn volume_count(&self) -> u64 {
        self.volumes.end() - self.volumes.start() + 1
    }

    /// The places in the endless sequence, from 0, of so many puzzles in all the volumes.
    pub fn places(&self, puzzles: usize) -> Range<u64> {
        let (first, last) = self.volumes.clone().into_inner();
        let start = if self.has_series() { (first - 1) * puzzles as u64 / (last - first + 1) } else { 0 };
        start..start + puzzles as u64
    }

    /// Where all of some input is taken, nothing says how many puzzles the earlier volumes had.
    fn has_series(&self) -> bool {
        !self.runs.iter().any(Run::takes_all)
    }

    /// What the ids of the generated puzzles start with.
    pub fn generated_series(&self) -> HashSet<String> {
        let mut series = HashSet::new();
        for run in self.generated_runs() {
            for &kind in &run.kinds {
                series.extend(run.levels_for(kind).into_iter().map(|level| Entry::series(kind, level)));
            }
        }
        series
    }

    /// Whether `count` alone says how many puzzles there are, with no sections, counted levels or dates.
    pub fn has_one_count(&self) -> bool {
        self.selection.section.is_empty()
            && self.days.is_none()
            && !matches!(self.selection.level, Some(Levels::Counted(_)))
    }

    /// The same volumes, with another count. The request must have one count.
    pub fn with_count(&self, count: u64) -> Self {
        let mut request = self.clone();
        request.runs[0].count = Some(count);
        request
    }

    pub fn report(&self, puzzles: usize) -> Report {
        Report {
            puzzles,
            seed: self.seed.clone().filter(|_| self.generated_count() > 0),
            places: (self.volumes != (1..=1) && self.has_series()).then(|| self.places(puzzles)),
            ..Report::default()
        }
    }
}

/// Settles how some puzzles are made, and warns if that is slow.
pub fn probe(maker: &mut Maker, on: Listener) -> std::result::Result<(), Refusal> {
    maker.probe(parallel::on_every_thread, &|attempts| on(Event::Attempts(attempts)))?;
    if maker.is_slow() {
        on(Event::Note("Such puzzles are so rare that each may take minutes to find."));
    }
    Ok(())
}
