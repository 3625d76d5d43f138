//! Turns finds into records: a solution is dropped where its puzzle is in the file, and a map of regions
//! joins the digits beside it.

use std::collections::VecDeque;

use super::Record;
use super::found::{Find, Found, continues};
use super::rules::Rules;
use crate::sudoku::board::{Digit, Variant};
use crate::sudoku::line;

/// How many puzzles may lie between a puzzle and its solution. It keeps memory flat.
const FARTHEST: usize = 100_000;
/// How many puzzles a full grid is compared with in each place where its own is likely, and the other way round.
const MOST_COMPARED: usize = 500;
/// In puzzles.
const LONG_FILE: usize = 1000;

pub struct Pairing {
    /// For puzzles that do not name their own.
    variant: Variant,
    /// Not yet handed on. `None` is one that turned out to be a solution.
    held: Vec<Option<Found>>,
    /// The positions in `held` of the full grids.
    full: VecDeque<usize>,
    earlier: Earlier,
    /// The last find was a flaw, or a puzzle with too few givens to know its solution by.
    awaits_solution: bool,
}

impl Pairing {
    pub fn new(variant: Variant) -> Self {
        Self { variant, held: Vec::new(), full: VecDeque::new(), earlier: Earlier::default(), awaits_solution: false }
    }

    pub fn add(&mut self, found: Found) {
        let found = self.join_regions(found);
        let awaited = std::mem::take(&mut self.awaits_solution);
        match found.find.cells() {
            Some(cells) if cells.contains(&0) => {
                self.awaits_solution = matches!(&found.find, Find::Grid(grid) if !grid.layout().markings().is_empty());
                self.drop_solution_of(&found.find);
                self.earlier.push(cells);
            }
            Some(cells) if awaited || self.earlier.is_solved_by(cells) => return,
            Some(_) => self.full.push_back(self.held.len()),
            None => self.awaits_solution = !matches!(found.find, Find::Regions(_)),
        }
        self.held.push(Some(found));
    }

    /// A map and the digits after it or before it are one jigsaw. Digits before it that are a puzzle only
    /// without it leave it for the next.
    fn join_regions(&mut self, found: Found) -> Found {
        let Some(Some(last)) = self.held.last() else { return found };
        let (cells, regions) = match (&last.find, &found.find) {
            (Find::Digits(cells), Find::Regions(regions)) | (Find::Regions(regions), Find::Digits(cells))
                if cells.len() == regions.len() && cells.contains(&0) =>
            {
                (cells, regions)
            }
            _ => return found,
        };
        let variant = Some(self.variant).filter(|&variant| variant != Variant::Jigsaw);
        let jigsaw =
            Find::from(Rules { variant, regions: Some(regions.clone()), ..Rules::default() }.grid(cells.clone()));
        if !jigsaw.has_one_solution() && last.find.has_one_solution() {
            return found;
        }
        let line = last.line;
        self.held.pop();
        jigsaw.at(line)
    }

    fn drop_solution_of(&mut self, puzzle: &Find) {
        let solves = |&at: &usize| match (self.held[self.full[at]].as_ref().and_then(|full| full.find.cells()), puzzle)
        {
            (Some(full), Find::Grid(grid)) if !grid.layout().markings().is_empty() => {
                continues(full, grid.cells()) && grid.with_cells(full).is_solved()
            }
            (Some(full), _) => puzzle.cells().is_some_and(|givens| is_solution(full, givens)),
            (None, _) => false,
        };
        let last = self.full.len().checked_sub(1);
        let found = last.into_iter().chain(0..self.full.len().min(MOST_COMPARED)).find(solves);
        if let Some(position) = found.and_then(|at| self.full.remove(at)) {
            self.held[position] = None;
        }
    }

    /// The records that nothing later can change.
    pub fn take_settled(&mut self) -> Vec<Record> {
        let waiting = self.full.iter().copied().find(|&position| self.held.len() - position < FARTHEST);
        self.take(waiting.unwrap_or(self.held.len().saturating_sub(1)))
    }

    pub fn take_all(&mut self) -> Vec<Record> {
        self.take(self.held.len())
    }

    fn take(&mut self, count: usize) -> Vec<Record> {
        self.full = self.full.iter().filter_map(|position| position.checked_sub(count)).collect();
        let mut records = Vec::with_capacity(count);
        records.extend(self.held.drain(..count).flatten().map(|found| record(found, self.variant)));
        records
    }
}

fn record(Found { line, find }: Found, variant: Variant) -> Record {
    match find {
        Find::Digits(cells) => Record::new(line, line::grid(cells, variant)),
        Find::Grid(grid) => Record::new(line, Ok(grid)),
        Find::Solution(_) => {
            Record::bad(line, "every cell is filled: this is a stored solution, and its puzzle is missing")
        }
        Find::Regions(_) => {
            Record::bad(line, "this is a map of a jigsaw's regions, with no puzzle beside it that fits them")
        }
        Find::Flaw(cause) | Find::Doubt(cause) => Record::bad(line, cause),
    }
}

/// With fewer givens than a row has cells, many full grids would do.
fn is_solution(full: &[Digit], givens: &[Digit]) -> bool {
    continues(full, givens) && givens.iter().filter(|&&given| given != 0).count() >= givens.len().isqrt()
}

/// The givens of the file's puzzles so far, end to end.
#[derive(Default)]
struct Earlier {
    cells: Vec<Digit>,
    ends: Vec<usize>,
    /// The one last solved. An answer key goes on from there.
    solved: usize,
}

impl Earlier {
    fn push(&mut self, givens: &[Digit]) {
        if self.ends.len() == FARTHEST {
            self.cells.clear();
            self.ends.clear();
            self.solved = 0;
        }
        // In a long file, growing step by step would cost more than the reading. Memory that is never used is free.
        if self.ends.len() == LONG_FILE {
            self.cells.reserve((FARTHEST - LONG_FILE) * 81);
        }
        self.cells.extend_from_slice(givens);
        self.ends.push(self.cells.len());
    }

    fn is_solved_by(&mut self, full: &[Digit]) -> bool {
        let givens = |at: usize| &self.cells[at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]];
        let (count, solved) = (self.ends.len(), self.solved);
        let near = |start: usize| start..count.min(start + MOST_COMPARED);
        let likeliest = [count.checked_sub(1), Some(solved + 1).filter(|&next| next < count)].into_iter().flatten();
        let mut places = likeliest.chain(near(solved)).chain(near(count.saturating_sub(MOST_COMPARED))).chain(near(0));
        let found = places.find(|&at| is_solution(full, givens(at)));
        self.solved = found.unwrap_or(self.solved);
        found.is_some()
    }
}
