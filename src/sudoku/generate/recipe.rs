//! What a puzzle must be, and the attempts that go on until one is.

use std::ops::{Range, RangeInclusive};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow, bail, ensure};
use rayon::prelude::*;

use super::cull::Cull;
use super::{Criteria, Stream, Symmetry, cages, fill, stream};
use crate::sudoku::board::{Grid, Kind, Variant};
use crate::sudoku::grade::{self, Grade, Level, LevelRange, Rating, Technique};
use crate::sudoku::solve::{Group, Puzzle};

/// The attempts that decide whether a selection is too rare: a few seconds of the cheapest kind.
const PROBE_ATTEMPTS: u64 = 80_000;
/// How many of them must succeed.
const PROBE_HITS: usize = 2;
/// How many times longer than the probe one puzzle may take. A selection that passes is never near this.
const PATIENCE: u64 = 50;

/// A puzzle, with its grade if choosing it took one.
pub struct Made {
    pub puzzle: Puzzle,
    pub grade: Option<Grade>,
}

pub struct Recipe {
    kind: Kind,
    range: Option<LevelRange>,
    criteria: Criteria,
    clues: Option<RangeInclusive<usize>>,
    /// `None` if any puzzle will do, graded or not.
    ratings: Option<RangeInclusive<Rating>>,
    orbits: Vec<Group>,
    /// Names the streams, so it is part of the generator's version.
    purpose: String,
}

impl Recipe {
    /// Refuses what can be seen to be impossible. No level means any.
    pub fn new(kind: Kind, level: Option<Level>, criteria: &Criteria) -> Result<Self> {
        let range = level.map(|level| range_of(kind, level)).transpose()?;
        if let Some(range) = &criteria.clues {
            check_clues(kind, range, criteria.symmetry)?;
        }
        let by_level = range.as_ref().and_then(|range| range.clues.clone());
        let clues = criteria.clues.clone().or(by_level).or((kind.variant() == Variant::Killer).then_some(0..=0));
        let ratings = ratings(kind, range.as_ref(), criteria)?;
        Ok(Self {
            kind,
            range,
            criteria: criteria.clone(),
            clues,
            ratings,
            orbits: criteria.symmetry.orbits(kind.size()),
            purpose: stream::name(kind, level, criteria),
        })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn level(&self) -> Option<Level> {
        self.range.as_ref().map(|range| range.level)
    }

    /// Refuses a selection that is too rare. The answer is the same for every seed, count and machine.
    pub fn probe(&self) -> Result<()> {
        // Every level is common on a larger grid, whatever the symmetry.
        if !self.criteria.is_narrowed() && self.kind.size() > 6 {
            return Ok(());
        }
        let (hits, next) = (AtomicUsize::new(0), AtomicUsize::new(0));
        // Threads share one counter, so that a common selection is settled by its first few attempts.
        (0..rayon::current_num_threads()).into_par_iter().for_each(|_| {
            while hits.load(Ordering::Relaxed) < PROBE_HITS {
                let first = next.fetch_add(self.batch(), Ordering::Relaxed) as u64;
                let numbers = first..self.probe_attempts().min(first + self.batch() as u64);
                if numbers.is_empty() {
                    break;
                }
                let mut streams: Vec<_> = numbers.map(|number| Stream::new("probe", &self.purpose, number)).collect();
                let kept =
                    self.attempts(streams.iter_mut(), 1).into_iter().flatten().filter_map(|puzzle| self.keep(puzzle));
                hits.fetch_add(kept.take(PROBE_HITS).count(), Ordering::Relaxed);
            }
        });
        if hits.into_inner() < PROBE_HITS { Err(self.too_rare()) } else { Ok(()) }
    }

    /// The puzzles with these numbers under this seed. Each is the first attempt from its own stream
    /// that is good enough, so it is the same whatever is made along with it.
    pub fn make(&self, seed: &str, numbers: Range<u64>) -> Result<Vec<Made>> {
        let mut pending: Vec<(usize, Stream)> =
            numbers.map(|number| Stream::new(seed, &self.purpose, number)).enumerate().collect();
        let (mut made, mut tried): (Vec<Option<Made>>, _) = (pending.iter().map(|_| None).collect(), 0);
        while !pending.is_empty() {
            ensure!(tried < PATIENCE * self.probe_attempts(), self.too_rare());
            // When few puzzles are left, each makes several attempts at once to keep the engine's lanes full.
            let each = self.batch().div_ceil(pending.len()).min(2 * tried as usize + 1);
            let mut attempts = self.attempts(pending.iter_mut().map(|(_, stream)| stream), each);
            for ((at, _), attempts) in pending.iter().zip(attempts.chunks_mut(each)) {
                made[*at] = attempts.iter_mut().find_map(|puzzle| self.keep(puzzle.take()?));
            }
            pending.retain(|(at, _)| made[*at].is_none());
            tried += each as u64;
        }
        Ok(made.into_iter().flatten().collect())
    }

    /// How many attempts are best made together.
    pub fn batch(&self) -> usize {
        if self.kind == Kind::CLASSIC { 128 } else { 1 }
    }

    /// The next `each` attempts from each stream, in order.
    fn attempts<'a>(&self, streams: impl Iterator<Item = &'a mut Stream>, each: usize) -> Vec<Option<Puzzle>> {
        let (mut culls, mut puzzles) = (Vec::new(), Vec::new());
        for stream in streams {
            for _ in 0..each {
                if self.kind == Kind::CLASSIC {
                    culls.push(self.start_cull(fill::classic(stream), stream));
                } else {
                    puzzles.push(self.attempt_alone(stream));
                }
            }
        }
        puzzles.extend(Cull::fully(culls).into_iter().map(Some));
        puzzles
    }

    fn start_cull(&self, solution: Grid, stream: &mut Stream) -> Cull<'_> {
        let fewest = self.clues.as_ref().map_or(0, |range| stream.within(range));
        Cull::new(solution.clone().cells(), solution, &self.orbits, fewest, stream)
    }

    fn attempt_alone(&self, stream: &mut Stream) -> Option<Puzzle> {
        let solution = fill::solution(self.kind, stream)?;
        if self.kind.variant() == Variant::Killer && self.clues == Some(0..=0) {
            return cages::without_givens(solution, self.ratings.as_ref(), stream);
        }
        let cull = self.start_cull(solution, stream);
        match &self.ratings {
            Some(ratings) => Some(cull.under(*ratings.start(), *ratings.end(), stream)),
            None => Cull::fully(vec![cull]).pop(),
        }
    }

    fn keep(&self, puzzle: Puzzle) -> Option<Made> {
        let givens = puzzle.givens();
        if self.clues.as_ref().is_some_and(|range| !range.contains(&givens.clues())) {
            return None;
        }
        let Some(ceiling) = self.ceiling() else { return Some(Made { puzzle, grade: None }) };
        let grade = grade::grade_up_to(givens, ceiling)?;
        let in_level =
            |range: &LevelRange| range.level == grade.level() && (!range.singles_only || grade::singles_finish(givens));
        let wanted = self.criteria.allows(&grade, givens.clues()) && self.range.as_ref().is_none_or(in_level);
        wanted.then_some(Made { puzzle, grade: Some(grade) })
    }

    fn ceiling(&self) -> Option<Rating> {
        self.ratings.as_ref().map(|ratings| *ratings.end())
    }

    /// Fewer attempts where each costs more, so that a refusal is always quick.
    fn probe_attempts(&self) -> u64 {
        let for_kind = match self.kind.size() {
            _ if self.kind == Kind::CLASSIC => 1,
            4 => 4,
            6 => 10,
            9 if self.kind.variant() == Variant::Killer => 100,
            8 | 9 => 80,
            12 => 500,
            _ => 2000,
        };
        let for_grading = match self.ceiling().map_or(0, Rating::tenths) {
            0..=54 => 1,
            55..=75 => 2,
            _ => 4,
        };
        PROBE_ATTEMPTS / for_kind / for_grading
    }

    fn too_rare(&self) -> anyhow::Error {
        let Criteria { rating, technique, clues, symmetry } = &self.criteria;
        let ways = [
            (clues.is_some(), "widen --clues or leave it out"),
            (rating.is_some(), "widen --rating"),
            (technique.is_some(), "choose a commoner --technique"),
            (self.range.is_some(), "choose another --level, or any"),
            ((clues.is_some() || self.kind.size() <= 6) && *symmetry != Symmetry::None, "use --symmetry none"),
        ];
        let ways: Vec<_> = ways.iter().filter(|(applies, _)| *applies).map(|(_, way)| *way).collect();
        anyhow!(
            "puzzles like this ({}) are too rare: fewer than {PROBE_HITS} came up in {} attempts. To loosen the request, {}",
            self.purpose,
            self.probe_attempts(),
            ways.join("; or ")
        )
    }
}

fn range_of(kind: Kind, level: Level) -> Result<LevelRange> {
    let level_ranges = grade::level_ranges(kind);
    level_ranges.clone().find(|range| range.level == level).ok_or_else(|| {
        let offered: Vec<_> = level_ranges.clone().map(|range| range.level.name()).collect();
        anyhow!("--level {level}: {kind} has no such level; it has {}", offered.join(", "))
    })
}

fn check_clues(kind: Kind, range: &RangeInclusive<usize>, symmetry: Symmetry) -> Result<()> {
    let most = kind.cell_count() - 1;
    ensure!(*range.end() <= most, "--clues: a {kind} puzzle has at most {most} clues; ask for fewer");
    if kind == Kind::CLASSIC && *range.end() < 17 {
        bail!(
            "--clues: no {kind} puzzle with fewer than 17 clues has one solution; ask for 21 or more, as fewer are very rare"
        );
    }
    let possible = symmetry.clue_counts(kind.size());
    ensure!(
        possible[range.clone()].contains(&true),
        "--clues: {} symmetry cannot leave that many clues; widen the range or use --symmetry none",
        symmetry.name()
    );
    Ok(())
}

/// The ratings that could be kept, or an error if the options leave no rating at all.
fn ratings(kind: Kind, range: Option<&LevelRange>, criteria: &Criteria) -> Result<Option<RangeInclusive<Rating>>> {
    let mut limits = Vec::new();
    limits.extend(criteria.rating.clone().map(|range| ("--rating".to_owned(), range)));
    limits.extend(criteria.technique.map(|technique| (format!("--technique {technique}"), technique.ratings())));
    if let Some(range) = range {
        let is_top = grade::level_ranges(kind).next_back().is_some_and(|top| top.level == range.level);
        let top = if is_top && !limits.is_empty() { Rating::MAX } else { range.ceiling };
        limits.push((format!("--level {}", range.level), if range.by_clues { Rating::MIN } else { range.floor }..=top));
    }
    let Some(ceiling) = limits.iter().map(|(_, range)| *range.end()).min() else { return Ok(None) };
    let floor = limits.iter().map(|(_, range)| *range.start()).fold(Rating::MIN, Rating::max);
    let in_reach = |ratings: RangeInclusive<Rating>| floor.max(*ratings.start()) <= ceiling.min(*ratings.end());
    ensure!(
        kind.size() <= 9 || floor <= Rating(85),
        "puzzles of {kind} rated above 8.5 take too long to find; lower --rating, or choose an easier --technique"
    );
    let exists = |technique: &Technique| kind.variant() == Variant::Killer || !technique.needs_cages();
    if let Some(technique) = criteria.technique.filter(|technique| !exists(technique)) {
        bail!("--technique {technique} needs cages; add --variant killer");
    }
    if !Technique::ALL.iter().any(|technique| exists(technique) && in_reach(technique.ratings())) {
        let describe = |(option, range): &(String, RangeInclusive<Rating>)| match *range.end() {
            Rating::MAX => format!("{option} ({} and up)", range.start()),
            end => format!("{option} ({} to {end})", range.start()),
        };
        let options: Vec<_> = limits.iter().map(describe).collect();
        bail!("no step on the scale has a rating that meets {}; widen or drop an option", options.join(" and "));
    }
    Ok(Some(floor..=ceiling))
}
