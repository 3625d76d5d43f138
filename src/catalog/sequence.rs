//! The endless deal: each place goes to a kind and a level in turn, and takes that lane's next puzzle.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::{Entry, Request};
use crate::sudoku::generate::{Made, Recipe};

/// Puzzles are made a batch at a time. The first batches are small, so that output starts at once.
const BATCHES: Range<u64> = 256..8192;
/// After this many repeats in a row, a lane's supply has run out.
const MOST_REPEATS: usize = 2_000;

/// Larger grids than this have too many puzzles for two volumes ever to share one.
const LARGEST_TO_REPEAT: usize = 6;
const MOST_REPLAYED: u64 = 200_000;

struct Lane {
    recipe: Recipe,
    series: String,
    next_number: u64,
    ready: VecDeque<(u128, Entry)>,
}

/// The requested puzzles in order. It holds one batch, and a fingerprint for each puzzle dealt.
pub struct Sequence<'a> {
    seed: &'a str,
    lanes: Vec<Lane>,
    /// The range of lanes for each kind.
    kinds: Vec<Range<usize>>,
    places: Range<u64>,
    batch: u64,
    seen: HashSet<u128>,
    excluded: &'a HashSet<u128>,
    graded: bool,
    on_made: &'a (dyn Fn(u64) + Sync),
}

impl<'a> Sequence<'a> {
    /// With `graded`, every puzzle is graded as it is made, on the same thread.
    pub fn new(request: &'a Request, graded: bool, on_made: &'a (dyn Fn(u64) + Sync)) -> Result<Self> {
        let (mut lanes, mut kinds) = (Vec::new(), Vec::new());
        for &kind in &request.kinds {
            let first = lanes.len();
            for level in request.levels_for(kind) {
                let recipe = Recipe::new(kind, level, &request.criteria)?;
                lanes.push(Lane { recipe, series: Entry::series(kind, level), next_number: 1, ready: VecDeque::new() });
            }
            kinds.push(first..lanes.len());
        }
        // The hardest level is the likeliest to be refused.
        lanes.iter().rev().try_for_each(|lane| lane.recipe.probe())?;
        let seed = request.seed.as_deref().unwrap_or_default();
        let places = request.places();
        let mut deal = Self {
            seed,
            lanes,
            kinds,
            places,
            batch: BATCHES.start,
            seen: HashSet::new(),
            excluded: &request.excluded,
            graded,
            on_made,
        };
        for lane in 0..deal.lanes.len() {
            let earlier = deal.places_before(lane, deal.places.start);
            if deal.lanes[lane].recipe.kind().size() <= LARGEST_TO_REPEAT || !request.excluded.is_empty() {
                deal.replay(lane, earlier)?;
            } else {
                deal.lanes[lane].next_number += earlier;
            }
        }
        Ok(deal)
    }

    /// Deals a lane's share of the earlier volumes again. Where numbers can be skipped, that is the
    /// only way to know which puzzles those volumes hold.
    fn replay(&mut self, lane: usize, count: u64) -> Result<()> {
        ensure!(
            count <= MOST_REPLAYED,
            "--volume: keeping so late a volume apart from all before it would take too long; use another --seed instead"
        );
        for dealt in 0..count {
            self.take(lane, dealt, |deal| deal.make(vec![(lane, BATCHES.end.min(count - dealt))], false))?;
        }
        Ok(())
    }

    fn lane_of(&self, place: u64) -> usize {
        let (turn, lanes) = (place / self.kinds.len() as u64, &self.kinds[(place % self.kinds.len() as u64) as usize]);
        lanes.start + (turn % lanes.len() as u64) as usize
    }

    /// How many of the places before `end` belong to a lane.
    fn places_before(&self, lane: usize, end: u64) -> u64 {
        let share = |total: u64, index: usize, among: usize| total.saturating_sub(index as u64).div_ceil(among as u64);
        let kind = self.kinds.partition_point(|lanes| lanes.end <= lane);
        share(share(end, kind, self.kinds.len()), lane - self.kinds[kind].start, self.kinds[kind].len())
    }

    /// Makes what the batch of places from `place` still lacks.
    fn refill(&mut self, place: u64) -> Result<()> {
        let end = self.places.end.min(place + self.batch);
        self.batch = BATCHES.end.min(self.batch * 4);
        let lacking = |lane| {
            let needed = self.places_before(lane, end) - self.places_before(lane, place);
            (lane, needed.saturating_sub(self.lanes[lane].ready.len() as u64))
        };
        self.make((0..self.lanes.len()).map(lacking).collect(), true)
    }

    /// Makes the next few puzzles of some lanes.
    fn make(&mut self, counts: Vec<(usize, u64)>, for_output: bool) -> Result<()> {
        // Jobs are as large as the engine likes, but small enough to keep every thread busy.
        let share =
            counts.iter().map(|(_, count)| count).sum::<u64>().div_ceil(4 * rayon::current_num_threads() as u64);
        let mut jobs = Vec::new();
        for (lane, count) in counts {
            let Lane { next_number, recipe, .. } = &mut self.lanes[lane];
            let (end, size) = (*next_number + count, share.clamp(1, 2 * recipe.batch() as u64));
            jobs.extend((*next_number..end).step_by(size as usize).map(|first| (lane, first..end.min(first + size))));
            *next_number = end;
        }
        let make = |(lane, numbers): &(usize, Range<u64>)| {
            let Lane { recipe, series, .. } = &self.lanes[*lane];
            let finish = |(number, made): (u64, Made)| {
                let entry = Entry::new(format!("{series}-{number}"), made.puzzle, made.grade);
                if for_output && self.graded {
                    entry.grade();
                }
                (entry.puzzle.givens().fingerprint(), entry)
            };
            let entries: Vec<_> = numbers.clone().zip(recipe.make(self.seed, numbers.clone())?).map(finish).collect();
            (self.on_made)(if for_output { entries.len() as u64 } else { 0 });
            Ok(entries)
        };
        // The hardest lanes come last and take longest, so they start first.
        let mut made: Vec<(usize, Result<Vec<_>>)> =
            jobs.iter().enumerate().rev().par_bridge().map(|(at, job)| (at, make(job))).collect();
        made.sort_by_key(|(at, _)| *at);
        for (at, entries) in made {
            self.lanes[jobs[at].0].ready.extend(entries?);
        }
        Ok(())
    }

    /// The lane's next puzzle that is not a repeat, after `dealt` others.
    fn take(&mut self, lane: usize, dealt: u64, refill: impl Fn(&mut Self) -> Result<()>) -> Result<Entry> {
        let mut repeats = 0;
        loop {
            let Some((fingerprint, entry)) = self.lanes[lane].ready.pop_front() else {
                refill(self)?;
                continue;
            };
            // An excluded puzzle is no sign that the supply is spent until it comes up twice.
            match (self.seen.insert(fingerprint), self.excluded.contains(&fingerprint)) {
                (true, false) => return Ok(entry),
                (true, true) => repeats = 0,
                (false, _) => repeats += 1,
            }
            let Lane { recipe, .. } = &self.lanes[lane];
            ensure!(
                repeats < MOST_REPEATS,
                "the supply of {} puzzles at level {} ran out after {dealt}: the next {MOST_REPEATS} were all repeats. \
                 Ask for fewer, or widen the choice with --symmetry none or --clues",
                recipe.kind(),
                recipe.level().map_or("any", |level| level.name()),
            );
        }
    }
}

impl Iterator for Sequence<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        let place = self.places.next()?;
        let lane = self.lane_of(place);
        Some(self.take(lane, self.places_before(lane, place), |deal| deal.refill(place)))
    }
}
