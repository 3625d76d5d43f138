//! A puzzle of each kind for each day. It comes from the date's own stream, so no other day can change it.

use std::collections::HashSet;

use super::days::Days;
use super::request::probe;
use super::run::Run;
use super::{Entry, Needs, Request, refusal};
use crate::job::dates::Date;
use crate::job::{Error, Event, Listener, Result, parallel, setting};
use crate::sudoku::generate::{Made, Maker, Refusal};

/// Days are made so many at a time, so that output starts soon.
const BATCH: usize = 1024;
/// How many of a day's puzzles may be excluded, one after another.
const MOST_EXCLUDED: u64 = 2_000;

/// The number of a date's stream. Every seed's days hang on it. It is above any place in the sequence, so a day never
/// has a numbered puzzle's stream.
fn number(date: Date, excluded: u64) -> u64 {
    let digits = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    1 << 62 | excluded << 32 | digits
}

/// The days on which one kind has one level.
struct Rota {
    maker: Maker,
    /// From Monday.
    weekdays: [bool; 7],
}

/// The puzzles by date, and within a day by kind.
pub struct Daily<'a> {
    request: &'a Request,
    run: &'a Run,
    rotas: Vec<Rota>,
    days: Box<dyn Iterator<Item = Date>>,
    ready: std::vec::IntoIter<Entry>,
    seen: HashSet<u128>,
    has_repeated: bool,
    needs: Needs,
    on: Listener<'a>,
}

impl<'a> Daily<'a> {
    /// Each puzzle is prepared on the thread that makes it.
    pub fn new(request: &'a Request, days: &Days, needs: Needs, on: Listener<'a>) -> Result<Self> {
        let (run, mut rotas) = (&request.runs[0], Vec::new());
        // All seven are tried whatever the range, so that a week that works today works on Sunday too.
        for &kind in &run.kinds {
            let levels = days.levels(run, kind);
            for (_, &level) in levels.iter().enumerate().filter(|(at, level)| !levels[..*at].contains(level)) {
                let refused = |why| match (refusal::error(why, run, kind, level), request.selection.week, level) {
                    (error, Some(_), Some(level)) => error.at(&format!("the week's {level} days")),
                    (error, ..) => error,
                };
                let mut maker = Maker::new(kind, level, &run.criteria).map_err(refused)?;
                probe(&mut maker, on).map_err(refused)?;
                rotas.push(Rota { maker, weekdays: levels.map(|other| other == level) });
            }
        }
        let (days, ready, seen) = (Box::new(days.each()), Vec::new().into_iter(), HashSet::new());
        Ok(Self { request, run, rotas, days, ready, seen, has_repeated: false, needs, on })
    }

    fn next_batch(&mut self) -> Result<Vec<Entry>> {
        let (days, mut jobs) = (Vec::from_iter(self.days.by_ref().take(BATCH)), Vec::new());
        // The hardest levels tend to come last and take longest, so they start first.
        for Rota { maker, weekdays } in self.rotas.iter().rev() {
            let is_due = |day: &Date| weekdays[day.weekday().to_monday_zero_offset() as usize];
            let dates: Vec<Date> = days.iter().copied().filter(is_due).collect();
            let size = dates.len().div_ceil(parallel::threads()).clamp(1, maker.batch());
            jobs.extend(dates.chunks(size).map(|dates| (maker, dates.to_vec())));
        }
        let (request, run, needs, on) = (self.request, self.run, self.needs, self.on);
        let made = parallel::try_map(&jobs, |(maker, dates)| {
            let entries = entries(request, run, maker, dates, on)?;
            for entry in &entries {
                entry.prepare(needs);
            }
            on(Event::Progress(entries.len() as u64));
            Ok(entries)
        })?;
        let mut entries: Vec<Entry> = made.into_iter().flatten().collect();
        entries.sort_by_cached_key(|entry| (entry.date, entry.kind()));
        self.note_repeat(&entries);
        Ok(entries)
    }

    /// To pass over a repeat would make a day depend on where the range starts.
    fn note_repeat(&mut self, entries: &[Entry]) {
        let mut unseen = entries.iter().filter(|_| !self.has_repeated);
        if let Some(entry) = unseen.find(|entry| !self.seen.insert(entry.puzzle.givens().fingerprint())) {
            let (id, kind) = (&entry.id, entry.kind());
            let why = format!("each day is made on its own, and there are few such {kind} puzzles");
            (self.on)(Event::Note(&format!("{id} repeats an earlier day's puzzle, and later days may too: {why}.")));
            self.has_repeated = true;
        }
    }
}

fn entries(request: &Request, run: &Run, maker: &Maker, dates: &[Date], on: Listener) -> Result<Vec<Entry>> {
    let refused = |why: Refusal| refusal::error(why, run, maker.kind(), maker.level());
    let make = |wanted: &[(u64, String)]| request.make(maker, wanted, on).map_err(refused);
    let named = |date, excluded| (number(date, excluded), Entry::dated_id(maker.kind(), date));
    let is_excluded = |made: &Made| request.excluded.contains(&made.puzzle.givens().fingerprint());
    let (wanted, mut entries) = (Vec::from_iter(dates.iter().map(|&date| named(date, 0))), Vec::new());
    for (&date, mut made) in dates.iter().zip(make(&wanted)?) {
        let mut excluded = 0;
        while is_excluded(&made) {
            excluded += 1;
            if excluded > MOST_EXCLUDED {
                let cause = format!("it leaves no {} puzzle for {date}", maker.kind());
                return Err(Error::unmet(cause).blame(setting("exclude")).advise("exclude fewer"));
            }
            made = make(&[named(date, excluded)])?.remove(0);
        }
        let mut entry = Entry::new(Entry::dated_id(maker.kind(), date), made.puzzle, made.grade);
        entry.date = Some(date);
        entry.puzzle.is_shaped = run.has_pattern();
        entries.push(entry);
    }
    Ok(entries)
}

impl Iterator for Daily<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        if self.ready.len() == 0 {
            match self.next_batch() {
                Ok(batch) => self.ready = batch.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        self.ready.next().map(Ok)
    }
}
