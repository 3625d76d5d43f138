//! Which of the puzzles in users' files each run takes.

use std::collections::HashMap;

use super::stock::Stock;
use super::{Entry, Request};
use crate::job::{Error, Result, phrase, setting};

/// In the order of the runs. Each takes, volume by volume, the next that it wants and no other has taken.
pub fn import(request: &Request, stock: Stock) -> Result<Vec<Entry>> {
    let wanted = wanted(request, &stock)?;
    let mut left: Vec<_> = wanted.iter().map(|positions| positions.iter()).collect();
    let (mut entries, mut chosen): (Vec<_>, Vec<_>) = (stock.entries.into_iter().map(Some).collect(), Vec::new());
    let mut taken = vec![0; request.runs.len()];
    let has_counts = request.runs.iter().any(|run| !run.is_generated() && !run.takes_all());
    let (first, last) = request.volumes.clone().into_inner();
    for volume in if has_counts { 1..=last } else { first..=first } {
        for (at, run) in request.runs.iter().enumerate().filter(|(_, run)| !run.is_generated()) {
            if run.takes_all() && volume != first {
                continue;
            }
            let count = run.count;
            let free = left[at].by_ref().filter_map(|&position| entries[position].take());
            for mut entry in free.take(count.map_or(usize::MAX, |count| count as usize)) {
                taken[at] += 1;
                entry.puzzle.is_shaped = run.has_pattern();
                if !request.has_one_count() {
                    entry.section = run.mark.clone();
                }
                if request.volumes.contains(&volume) {
                    chosen.push(entry);
                }
            }
            if taken[at] < count.map_or(1, |count| count * volume) {
                return Err(shortage(request, count, taken[at]).in_section(run.origin));
            }
        }
    }
    if request.has_one_count() {
        keep_listed_sections(&mut chosen);
    } else {
        chosen.sort_by_cached_key(|entry| entry.section.position);
    }
    Ok(chosen)
}

/// For each run, the positions of the entries that meet its settings.
fn wanted(request: &Request, stock: &Stock) -> Result<Vec<Vec<usize>>> {
    let mut all = Vec::new();
    for (run, offered) in request.runs.iter().zip(&stock.offered) {
        let is_wanted =
            |entry: &Entry| run.wants(entry) && !request.excluded.contains(&entry.puzzle.givens().fingerprint());
        let wanted: Vec<_> = offered.iter().copied().filter(|&position| is_wanted(&stock.entries[position])).collect();
        if wanted.is_empty() && !run.is_generated() {
            let cause = format!("none of the {} puzzles in the input meets the options", offered.len());
            let way_out = match request.excluded.is_empty() {
                true => phrase!["loosen or drop a filter"],
                false => phrase!["loosen a filter, or check ", setting("exclude")],
            };
            return Err(Error::unmet(cause).advise(way_out).in_section(run.origin));
        }
        all.push(wanted);
    }
    Ok(all)
}

fn shortage(request: &Request, count: Option<u64>, found: u64) -> Error {
    let Some(count) = count else {
        return Error::unmet("earlier sections have taken all of its puzzles")
            .advise("narrow those, or give them counts");
    };
    let needed = count * request.volumes.end();
    let volumes =
        if *request.volumes.end() > 1 { format!(" for volumes 1 to {}", request.volumes.end()) } else { String::new() };
    let error =
        Error::unmet(format!("{needed} puzzles are needed{volumes}, and the input has {found} that can be used"));
    match request.has_one_count() {
        true => error.blame(setting("count")).advise(phrase!["lower ", setting("count"), " or leave it out"]),
        false => error.advise("ask for fewer"),
    }
}

/// A `puzzles.json` may give its puzzles' sections, and they are kept unless the selection has its own.
fn keep_listed_sections(entries: &mut [Entry]) {
    let mut positions = HashMap::new();
    for (at, run) in entries.chunk_by_mut(|a, b| a.section.title == b.section.title).enumerate() {
        let position = run[0].section.title.clone().map_or(at, |title| *positions.entry(title).or_insert(at));
        for entry in run {
            entry.section.position = position;
        }
    }
}
