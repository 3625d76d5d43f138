//! The days of a selection, and the level that each weekday has.

use std::ops::RangeInclusive;

use super::run::Run;
use super::{Levels, Selection};
use crate::job::dates::{self, Date};
use crate::job::{Error, Event, Listener, Result, phrase, setting, values};
use crate::sudoku::board::Kind;
use crate::sudoku::grade::{self, Level};

const USUAL_WEEK: [Level; 7] =
    [Level::Easy, Level::Easy, Level::Medium, Level::Medium, Level::Hard, Level::Expert, Level::Diabolical];

#[derive(Clone)]
pub struct Days {
    pub range: RangeInclusive<Date>,
    /// The clock is read once, so that a job that runs past midnight has one today.
    pub today: Date,
    week: Option<[Level; 7]>,
}

impl Days {
    /// `None` if the selection has no dates.
    pub fn of(selection: &Selection) -> Result<Option<Self>> {
        let today = values::read_optional("today", &selection.today, dates::date)?;
        let Some(text) = &selection.dates else { return Ok(None) };
        check(selection)?;
        let today = today.unwrap_or_else(dates::clock);
        Ok(Some(Self { range: values::checked("dates", dates::range(text, today))?, today, week: selection.week }))
    }

    pub fn count(&self) -> u64 {
        (*self.range.end() - *self.range.start()).get_days() as u64 + 1
    }

    pub fn each(&self) -> impl Iterator<Item = Date> + use<> {
        std::iter::successors(Some(*self.range.start()), |day| day.tomorrow().ok()).take(self.count() as usize)
    }

    /// A kind's level for each weekday from Monday, where `None` is any. Of two that are as near, the easier is taken.
    pub fn levels(&self, run: &Run, kind: Kind) -> [Option<Level>; 7] {
        let offered = match self.week {
            Some(_) => grade::level_ranges(kind).map(|range| Some(range.level)).collect(),
            None => run.levels_for(kind),
        };
        let nearest = |wanted: Level| {
            offered.iter().flatten().copied().min_by_key(|&level| (level as usize).abs_diff(wanted as usize))
        };
        self.week.unwrap_or(USUAL_WEEK).map(nearest)
    }

    /// Says where a kind lacks a level that the owner named.
    pub fn note_stand_ins(&self, run: &Run, on: Listener) {
        let Some(week) = self.week else { return };
        for &kind in &run.kinds {
            let stand_in = self.levels(run, kind).into_iter().zip(week).find(|&(level, wanted)| level != Some(wanted));
            if let Some((Some(hardest), _)) = stand_in {
                on(Event::Note(&format!(
                    "{kind} has no level above {hardest}, so the week's harder days are {hardest}."
                )));
            }
        }
    }
}

/// Refuses the settings that would make a day's puzzle depend on more than its date.
fn check(selection: &Selection) -> Result<()> {
    let refuse = |name, why: &str, way_out| {
        Err(Error::usage(phrase![setting("dates"), why]).blame(setting(name)).advise(way_out))
    };
    let leave_out = || phrase!["leave one out"];
    if selection.count.is_some() {
        return refuse("count", " gives one puzzle for each day", leave_out());
    }
    if selection.volume.is_some() {
        return refuse("volume", " says which puzzles to take", phrase!["for a later volume, give later dates"]);
    }
    if !selection.input.is_empty() {
        let way_out = phrase!["leave one out: a list that has dates keeps them without ", setting("dates")];
        return refuse("input", " makes each day's puzzle from the seed", way_out);
    }
    if !selection.section.is_empty() {
        let cause = "the settings have sections, and dates go by months instead";
        return Err(Error::usage(cause).blame(setting("dates")).advise(leave_out()));
    }
    match selection.level {
        Some(Levels::Counted(_)) => {
            refuse("level", " gives one puzzle for each day", phrase!["choose their levels with ", setting("week")])
        }
        Some(_) if selection.week.is_some() => {
            let cause = phrase![setting("week"), " gives each day its level"];
            Err(Error::usage(cause).blame(setting("level")).advise(leave_out()))
        }
        _ => Ok(()),
    }
}
