//! The endless deal: each place goes to a kind and a level in turn, and takes that lane's next puzzle.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::{Entry, Request};
use crate::generate::Recipe;

/// Puzzles are made a batch at a time. The first batches are small, so that output starts at once.
const BATCHES: Range<u64> = 64..4096;
/// After this many repeats in a row, a lane's supply has run out.
const MOST_REPEATS: usize = 2_000;

struct Lane {
    recipe: Recipe,
    series: String,
    next_number: u64,
    ready: VecDeque<(u128, Entry)>,
}

/// The requested puzzles in order. It holds one batch, and a fingerprint for each puzzle dealt.
pub struct Deal<'a> {
    seed: &'a str,
    lanes: Vec<Lane>,
    /// The range of lanes for each kind.
    kinds: Vec<Range<usize>>,
    places: Range<u64>,
    batch: u64,
    seen: HashSet<u128>,
    graded: bool,
    on_made: &'a (dyn Fn() + Sync),
}

impl<'a> Deal<'a> {
    /// With `graded`, every puzzle is graded as it is made, on the same thread.
    pub fn new(request: &'a Request, graded: bool, on_made: &'a (dyn Fn() + Sync)) -> Result<Self> {
        let (mut lanes, mut kinds) = (Vec::new(), Vec::new());
        for &kind in &request.kinds {
            let first = lanes.len();
            for level in request.levels_for(kind) {
                let recipe = Recipe::new(kind, level, &request.selection)?;
                lanes.push(Lane { recipe, series: Entry::series(kind, level), next_number: 1, ready: VecDeque::new() });
            }
            kinds.push(first..lanes.len());
        }
        // The hardest level is the likeliest to be refused.
        lanes.iter().rev().try_for_each(|lane| lane.recipe.probe())?;
        let seed = request.seed.as_deref().unwrap_or_default();
        let places = request.places();
        let mut deal = Self { seed, lanes, kinds, places, batch: BATCHES.start, seen: HashSet::new(), graded, on_made };
        for lane in 0..deal.lanes.len() {
            deal.lanes[lane].next_number += deal.places_before(lane, deal.places.start);
        }
        Ok(deal)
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
        let mut wanted = Vec::new();
        for lane in 0..self.lanes.len() {
            let needed = self.places_before(lane, end) - self.places_before(lane, place);
            let Lane { next_number, ready, .. } = &mut self.lanes[lane];
            let lacking = needed.saturating_sub(ready.len() as u64);
            wanted.extend((*next_number..*next_number + lacking).map(|number| (lane, number)));
            *next_number += lacking;
        }
        let make = |&(lane, number): &(usize, u64)| {
            let Lane { recipe, series, .. } = &self.lanes[lane];
            let made = recipe.make(self.seed, number)?;
            let entry = Entry::new(format!("{series}-{number}"), made.puzzle, made.grade);
            if self.graded {
                entry.grade();
            }
            (self.on_made)();
            Ok((entry.puzzle.givens().fingerprint(), entry))
        };
        let made: Vec<_> = wanted.par_iter().with_max_len(4).map(make).collect::<Result<_>>()?;
        wanted.iter().zip(made).for_each(|(&(lane, _), made)| self.lanes[lane].ready.push_back(made));
        Ok(())
    }

    fn take(&mut self, place: u64) -> Result<Entry> {
        let lane = self.lane_of(place);
        let mut repeats = 0;
        loop {
            let Some((fingerprint, entry)) = self.lanes[lane].ready.pop_front() else {
                self.refill(place)?;
                continue;
            };
            if self.seen.insert(fingerprint) {
                return Ok(entry);
            }
            repeats += 1;
            let Lane { recipe, .. } = &self.lanes[lane];
            ensure!(
                repeats < MOST_REPEATS,
                "the supply of {} puzzles at level {} ran out after {}: the next {MOST_REPEATS} were all repeats. \
                 Ask for fewer, or widen the choice with --symmetry none or --clues",
                recipe.kind(),
                recipe.level().map_or("any", |level| level.name()),
                self.places_before(lane, place),
            );
        }
    }
}

impl Iterator for Deal<'_> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        let place = self.places.next()?;
        Some(self.take(place))
    }
}
