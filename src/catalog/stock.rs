//! The puzzles in users' files: checked, graded and named, each once.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::collections::{HashMap, HashSet};

use super::entry::GUEST;
use super::run::Run;
use super::{Entry, Needs, Remarks, Request, Selection, Sourced, Sources, prove};
use crate::formats::InputFormat;
use crate::job::{Error, Event, Listener, Result, dates, parallel, setting, values};
use crate::sudoku::effort::Minutes;
use crate::sudoku::solve::Puzzle;

/// The classic engine is quickest on many grids at once.
const PROVED_TOGETHER: usize = 256;

#[derive(Default)]
pub struct Stock {
    pub entries: Vec<Entry>,
    /// For each run, the positions of the entries in its input, in the order given.
    pub offered: Vec<Vec<usize>>,
}

/// Where a puzzle was first read.
struct Sighting {
    position: usize,
    place: String,
}

impl Stock {
    pub fn read(request: &Request, most: usize, on: Listener) -> Result<Self> {
        let (mut stock, mut sightings) = (Self::default(), HashMap::new());
        for (at, run) in request.runs.iter().enumerate() {
            // Standard input can be read only once, and a bad puzzle is reported only once.
            let is_same = |earlier: &Run| earlier.input == run.input && reads_alike(earlier, run, &request.selection);
            let offered = match request.runs[..at].iter().position(is_same) {
                _ if run.is_generated() => Vec::new(),
                Some(earlier) => stock.offered[earlier].clone(),
                None => {
                    let puzzles = puzzles(run, request, most, on);
                    stock.add(puzzles.map_err(|error| error.in_section(run.origin))?, &mut sightings, on)
                }
            };
            stock.offered.push(offered);
        }
        let has_minutes = request.runs.iter().any(|run| run.criteria.minutes.is_some());
        let needs = if has_minutes { Needs::Minutes } else { Needs::Grade };
        parallel::for_each(stock.entries.len(), &|at| stock.entries[at].prepare(needs));
        stock.note_untimed(request, on);
        name(&mut stock.entries, &request.generated_series());
        Ok(stock)
    }

    /// A range of minutes drops every other kind, which its user may not expect.
    fn note_untimed(&self, request: &Request, on: Listener) {
        let offers = || request.runs.iter().zip(&self.offered);
        let is_untimed = |at: &&usize| !Minutes::are_known_for(self.entries[**at].kind());
        let mut dropped = HashSet::<usize>::new();
        for (_, offered) in offers().filter(|(run, _)| run.criteria.minutes.is_some()) {
            dropped.extend(offered.iter().filter(is_untimed));
        }
        for (_, offered) in offers().filter(|(run, _)| run.criteria.minutes.is_none()) {
            for at in offered {
                dropped.remove(at);
            }
        }
        if !dropped.is_empty() {
            let count = dropped.len();
            on(Event::Note(&format!("The minutes leave out {count} of the input: only a classic 9x9 has a time.")));
        }
    }

    /// Gives their positions. A repeat is the entry that it repeats, so that no two sections both take it.
    fn add(
        &mut self,
        puzzles: Vec<(Sourced, Puzzle)>,
        sightings: &mut HashMap<u128, Sighting>,
        on: Listener,
    ) -> Vec<usize> {
        let (mut positions, mut listed, mut repeats) = (Vec::new(), HashSet::new(), Remarks::default());
        for (sourced, puzzle) in puzzles {
            let place = sourced.place();
            match sightings.entry(puzzle.givens().fingerprint()) {
                Vacant(unseen) => {
                    let position = unseen.insert(Sighting { position: self.entries.len(), place }).position;
                    let mut entry = Entry::new(sourced.record.id.unwrap_or_default(), puzzle, None);
                    let date = entry.id.strip_prefix(&Entry::prefix(entry.kind())).filter(|_| sourced.record.is_dated);
                    entry.date = date.and_then(|date| dates::date(date).ok());
                    entry.section.title = sourced.record.section.map(Into::into);
                    self.entries.push(entry);
                    listed.insert(position);
                    positions.push(position);
                }
                Occupied(seen) => {
                    let first = seen.get();
                    if !listed.insert(first.position) {
                        repeats.add(&sourced, &format!("dropped, as it repeats {}", first.place));
                        continue;
                    }
                    if first.place != place {
                        repeats.add(&sourced, &format!("used only once, as it repeats {}", first.place));
                    }
                    positions.push(first.position);
                }
            }
        }
        repeats.into_lines().iter().for_each(|note| on(Event::Note(note)));
        positions
    }
}

/// Standard input is read as the first run that names it says.
fn reads_alike(earlier: &Run, run: &Run, selection: &Selection) -> bool {
    let way = |run: &Run| (run.line_variant(), input_format(run, selection));
    way(earlier) == way(run) || run.input.iter().any(|path| values::is_stream(path))
}

fn input_format(run: &Run, selection: &Selection) -> InputFormat {
    run.origin.and_then(|section| selection.section[section].input_format).unwrap_or(selection.input_format)
}

fn puzzles(run: &Run, request: &Request, most: usize, on: Listener) -> Result<Vec<(Sourced, Puzzle)>> {
    let refuse = |cause: String| Error::input(cause).blame(setting("input"));
    let (names, mut records) = (Sources::names(&run.input), Vec::new());
    let mut sources = Sources::new(&run.input, input_format(run, &request.selection), run.line_variant())?;
    if let Some(list) = &request.earlier_list {
        sources = sources.without_site(list, &run.input);
    }
    for batch in sources.by_ref() {
        records.extend(batch?);
        if records.len() > most {
            return Err(refuse(format!("{names} holds more than {most} puzzles")).advise("split it"));
        }
    }
    if records.is_empty() {
        return Err(refuse(format!("there are no puzzles in {names}")));
    }
    if let Some(note) = sources.note_on_empty() {
        on(Event::Note(&note));
    }
    let batches: Vec<_> = records.chunks(PROVED_TOGETHER).collect();
    let proofs = parallel::map(&batches, |batch| prove(batch));
    let (mut puzzles, mut mistakes) = (Vec::new(), Remarks::default());
    for (mut sourced, proof) in records.into_iter().zip(proofs.into_iter().flatten()) {
        match (proof, sourced.record.section.as_deref().map(values::text).transpose()) {
            (Err(flaw), _) => mistakes.add(&sourced, &flaw.cause),
            (_, Err(cause)) => mistakes.add(&sourced, &format!("its section's title cannot be used: {cause}")),
            (Ok(puzzle), _) if puzzle.givens() == puzzle.solution() => {
                mistakes.add(&sourced, "every cell is filled, so this is a solution and no puzzle")
            }
            (Ok(puzzle), Ok(title)) => {
                sourced.record.section = title;
                puzzles.push((sourced, puzzle));
            }
        }
    }
    mistakes.settle(request.selection.skip_invalid, on)?;
    if puzzles.is_empty() { Err(refuse("there are no puzzles left to use".into())) } else { Ok(puzzles) }
}

/// Numbers each level's puzzles in the order given, before any filter, so that filters never move an address.
/// An id in a `generated` series belongs to the seed, whatever the files hold, so these puzzles are its guests.
fn name(entries: &mut [Entry], generated: &HashSet<String>) {
    // Two sites may both have a hard-1. The first keeps its id, and some systems ignore case in names.
    let mut taken = HashSet::new();
    for entry in entries.iter_mut() {
        let id = entry.id.to_lowercase();
        if id.rsplit_once('-').is_some_and(|(series, _)| generated.contains(series)) || !taken.insert(id) {
            entry.id.clear();
            entry.date = None;
        }
    }
    let mut last_numbers: HashMap<String, u64> = HashMap::new();
    for entry in entries.iter_mut().filter(|entry| entry.id.is_empty()) {
        let mut series = Entry::series(entry.kind(), Some(entry.level()));
        if generated.contains(&series) {
            series.insert_str(0, GUEST);
        }
        let number = last_numbers.entry(series.clone()).or_default();
        while entry.id.is_empty() || !taken.insert(entry.id.clone()) {
            *number += 1;
            entry.id = format!("{series}-{number}");
        }
    }
}
