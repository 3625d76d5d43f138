//! Users' own puzzles, checked, graded and named.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use super::{Entry, Request, Sourced, Sources, prove};
use crate::sudoku::solve::Puzzle;

/// The puzzles that the request takes from its input. `note` is told of each that is dropped.
pub fn import(request: &Request, most: usize, note: &dyn Fn(&str)) -> Result<Vec<Entry>> {
    let names = || Sources::names(&request.input);
    let mut records = Vec::new();
    for batch in Sources::new(&request.input, request.line_variant())? {
        records.extend(batch?);
        ensure!(records.len() <= most, "{} holds more than {most} puzzles; split it", names());
    }
    ensure!(!records.is_empty(), "there are no puzzles in {}", names());
    let puzzles = check(&records, request, note)?;
    let entries = name(drop_repeats(puzzles, note));
    choose(entries, request)
}

fn check<'a>(records: &'a [Sourced], request: &Request, note: &dyn Fn(&str)) -> Result<Vec<(&'a Sourced, Puzzle)>> {
    let proofs: Vec<_> = records.par_chunks(256).flat_map_iter(prove).collect();
    let (mut puzzles, mut problems) = (Vec::new(), Vec::new());
    for (sourced, proof) in records.iter().zip(proofs) {
        match proof {
            Ok(puzzle) if puzzle.givens() == puzzle.solution() => {
                problems.push(sourced.report("every cell is filled, so this is a solution and no puzzle"))
            }
            Ok(puzzle) => puzzles.push((sourced, puzzle)),
            Err(flaw) => problems.push(sourced.report(flaw.cause)),
        }
    }
    settle(&problems, request, note)?;
    ensure!(!puzzles.is_empty(), "there are no puzzles left to use");
    Ok(puzzles)
}

/// Lists every bad puzzle, and fails unless the request says to go on without them.
pub(super) fn settle(problems: &[String], request: &Request, note: &dyn Fn(&str)) -> Result<()> {
    problems.iter().for_each(|problem| note(problem));
    let bad = if problems.len() == 1 { "1 bad puzzle".into() } else { format!("{} bad puzzles", problems.len()) };
    match (problems.len(), request.skip_invalid) {
        (0, _) => {}
        (_, true) => note(&format!("Skipped {bad}.")),
        (_, false) => {
            bail!("{bad}, so nothing was written. Mend what is listed above, or add --skip-invalid to go on without it")
        }
    }
    Ok(())
}

fn drop_repeats<'a>(mut puzzles: Vec<(&'a Sourced, Puzzle)>, note: &dyn Fn(&str)) -> Vec<(&'a Sourced, Puzzle)> {
    let mut first_seen: HashMap<u128, &Sourced> = HashMap::new();
    puzzles.retain(|&(sourced, ref puzzle)| match first_seen.entry(puzzle.givens().fingerprint()) {
        Occupied(first) => {
            note(&sourced.report(format!("dropped, as it repeats {}:{}", first.get().file, first.get().record.line)));
            false
        }
        Vacant(place) => {
            place.insert(sourced);
            true
        }
    });
    puzzles
}

/// Numbers each level's puzzles in the order given, before any filter, so that filters never move an address.
fn name(puzzles: Vec<(&Sourced, Puzzle)>) -> Vec<Entry> {
    let graded = |(sourced, puzzle): (&Sourced, Puzzle)| {
        let grade = puzzle.grade();
        Entry::new(sourced.record.id.clone().unwrap_or_default(), puzzle, Some(grade))
    };
    let mut entries: Vec<Entry> = puzzles.into_par_iter().with_max_len(4).map(graded).collect();
    // Two sites may both have a hard-1. The first keeps its id, and some systems ignore case in names.
    let mut taken = HashSet::new();
    entries.iter_mut().filter(|entry| !taken.insert(entry.id.to_lowercase())).for_each(|entry| entry.id.clear());
    let mut last_numbers: HashMap<String, u64> = HashMap::new();
    for entry in entries.iter_mut().filter(|entry| entry.id.is_empty()) {
        let series = Entry::series(entry.kind(), Some(entry.level()));
        let number = last_numbers.entry(series.clone()).or_default();
        while entry.id.is_empty() || !taken.insert(entry.id.clone()) {
            *number += 1;
            entry.id = format!("{series}-{number}");
        }
    }
    entries
}

fn choose(mut entries: Vec<Entry>, request: &Request) -> Result<Vec<Entry>> {
    let given = entries.len();
    let levels = request.levels.as_deref().unwrap_or_default();
    entries.retain(|entry| {
        (levels.is_empty() || levels.contains(&entry.level()))
            && !request.excluded.contains(&entry.puzzle.givens().fingerprint())
            && request.criteria.allows(entry.grade(), entry.puzzle.givens().clues())
    });
    let left = entries.len();
    ensure!(left > 0, "none of the {given} puzzles in the input meets the options; loosen or drop a filter");
    if request.count.is_none() && request.volumes == (1..=1) {
        return Ok(entries);
    }
    let places = request.places();
    ensure!(
        places.end <= left as u64,
        "--count: {} puzzles are needed, and the input has {left} that can be used; lower --count or leave it out",
        places.end
    );
    Ok(entries.drain(places.start as usize..places.end as usize).collect())
}
