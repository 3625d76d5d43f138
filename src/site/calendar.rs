//! A daily site's days, and which of them are due when it is built. `static/js/days.js` decides again for each visitor.

use super::Place;
use crate::catalog::{Entry, Section};
use crate::job::dates::Date;
use crate::sudoku::board::Kind;

pub struct Calendar<'a> {
    pub today: Date,
    /// In order. There is at least one.
    pub days: Vec<Day<'a>>,
}

pub struct Day<'a> {
    pub date: Date,
    /// Its month among the sections, and its puzzles with their places, the leading kind first.
    pub month: usize,
    pub puzzles: Vec<(Place, &'a Entry)>,
}

/// The classic 9x9 leads where a site has it.
pub fn leading_first(kind: Kind) -> (bool, Kind) {
    (kind != Kind::CLASSIC, kind)
}

impl<'a> Calendar<'a> {
    /// Each section is a month.
    pub fn new(months: &[Section<'a>], today: Date) -> Self {
        let mut days = Vec::new();
        for (month, section) in months.iter().enumerate() {
            let place = |(position, &entry)| (Place { section: month, position }, entry);
            let puzzles: Vec<(Place, &Entry)> = section.entries.iter().enumerate().map(place).collect();
            for puzzles in puzzles.chunk_by(|a, b| a.1.date == b.1.date) {
                let mut puzzles = puzzles.to_vec();
                puzzles.sort_by_cached_key(|(_, entry)| leading_first(entry.kind()));
                days.push(Day { date: puzzles[0].1.date.unwrap_or_default(), month, puzzles });
            }
        }
        Self { today, days }
    }

    /// The days up to today.
    pub fn due(&self) -> &[Day<'a>] {
        &self.days[..self.days.partition_point(|day| day.date <= self.today)]
    }

    pub fn in_month(&self, month: usize) -> &[Day<'a>] {
        &self.days
            [self.days.partition_point(|day| day.month < month)..self.days.partition_point(|day| day.month <= month)]
    }

    pub fn before(&self, date: Date) -> Option<&Day<'a>> {
        self.days[..self.days.partition_point(|day| day.date < date)].last()
    }

    /// The first and the last day of each unbroken run. Only a list that was read from a file can have several.
    pub fn runs(&self, kind: Option<Kind>) -> Vec<[Date; 2]> {
        let has_kind = |day: &&Day| day.puzzles.iter().any(|(_, entry)| kind.is_none_or(|kind| entry.kind() == kind));
        let dates: Vec<Date> = self.days.iter().filter(has_kind).map(|day| day.date).collect();
        dates
            .chunk_by(|a, b| a.tomorrow().is_ok_and(|next| next == *b))
            .map(|run| [run[0], run[run.len() - 1]])
            .collect()
    }
}
