//! Thermo: digits rise along each thermometer. A marking has the bulb first.

use std::ops::RangeInclusive;

use super::rising::{self, Knowing};
use super::{Argument, Constraint, Label, Profile, Sample, Written};
use crate::sudoku::board::{Cell, CellSet, Digits, Geometry, Grid, Kind, Layout, Marking};
use crate::sudoku::explain::Names;
use crate::sudoku::figure::{self, Figure, Ink, Point};
use crate::sudoku::generate::Stream;
use crate::sudoku::grade::{Candidates, Evidence, Rule, Step, Technique};
use crate::sudoku::message;

pub struct Thermo;

/// Rows down and columns across, clockwise from the right. The odd ones are diagonals.
const WAYS: [[isize; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];

/// Each thermometer is the longest of so many walks.
const WALKS: usize = 40;
const SHORTEST: usize = 3;
/// The share of the cells that is covered, in hundredths. With more, the grid looks crowded.
const COVER: RangeInclusive<usize> = 33..=45;
/// How many of a thermometer's cells may be side by side with earlier ones.
const MOST_TOUCHING: usize = 1;

impl Constraint for Thermo {
    fn profile(&self) -> &'static Profile {
        &Profile {
            marking: Some("thermometer"),
            is_directed: true,
            is_swap_safe: false,
            uses_values: true,
            reach: 0.0,
            rule: "rules-thermo",
            rule_for_children: "worksheet-rules-thermo",
            single: "single-thermo",
            lesson: "learn-thermo",
            needs: &["needs-easy-thermo", "needs-medium-thermo", "needs-hard-thermo"],
        }
    }

    fn clues(&self, size: usize) -> [RangeInclusive<usize>; 2] {
        if size == 6 { [9..=12, 4..=7] } else { [28..=32, 18..=22] }
    }

    /// They may branch or cross, as other programs' do.
    fn check(&self, kind: Kind, thermometers: &[Marking]) -> Result<(), String> {
        match thermometers.iter().position(|path| ways(path, kind.geometry()).is_none_or(|ways| ways.is_empty())) {
            Some(at) => Err(format!(
                "thermometer {} is not two or more cells that each touch the next; cells count from 0",
                at + 1
            )),
            None => Ok(()),
        }
    }

    fn narrow(&self, _: &Marking, open: &mut [Digits]) {
        rising::narrow(open);
    }

    fn rules(&self) -> &'static [Rule] {
        const RULES: &[Rule] = &[
            Rule::single(11, |at| rising::single(at, at.layout().markings(), Technique::ThermoStep)),
            Rule::new(16, |at| rising::prune(at, at.layout().markings(), Technique::ThermoBounds, Knowing::Written)),
            Rule::new(27, |at| {
                rising::prune(at, at.layout().markings(), Technique::ThermoCandidates, Knowing::Candidates)
            }),
        ];
        RULES
    }

    fn argue(&self, names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument {
        let path = &candidates.layout().markings()[evidence.index];
        let (knowing, advice) = match step.technique {
            Technique::ThermoStep => (Knowing::Written, "advice-thermo-step"),
            Technique::ThermoBounds => (Knowing::Written, "advice-thermo-bounds"),
            _ => (Knowing::Candidates, "advice-thermo-candidates"),
        };
        let bulb = names.cell(path.cell(0));
        let opening = message!("why-thermo", count = path.path().len(), bulb = bulb.clone());
        Argument {
            look: message!("look-at-thermo", bulb = bulb.clone()),
            why: [vec![opening], rising::why(names, candidates, path, step, knowing)].concat(),
            advice: message!(advice, bulb),
        }
    }

    fn draw(&self, figure: &mut Figure, thermometers: &[Marking], _: f32) {
        let geometry = figure.geometry;
        for path in thermometers {
            let centres = Vec::from_iter(path.path().map(|cell| Point::in_cell(cell, geometry, 0.5, 0.5)));
            figure
                .shapes
                .push((Ink::Backdrop, figure::thermometer(&centres, &ways(path, geometry).unwrap_or_default())));
        }
    }

    fn labels(&self, layout: &Layout) -> Vec<Label> {
        let mut labels = Vec::new();
        for (number, path) in (1usize..).zip(layout.markings()) {
            for (position, cell) in (1usize..).zip(path.path()) {
                let text = message!("spoken-thermo", number, position, count = path.path().len());
                labels.push(Label { cells: CellSet::of(cell), text });
            }
        }
        labels
    }

    fn mark(&self, solution: &Grid, stream: &mut Stream) -> Option<Vec<Marking>> {
        let (mut plot, count) = (
            Plot { solution, taken: CellSet::NONE, flanks: CellSet::NONE, near_bulbs: CellSet::NONE },
            solution.cells().len(),
        );
        let mut thermometers = Vec::new();
        while 100 * plot.taken.len() < COVER.start() * count {
            let longest = (2 * solution.size() / 3 + 1).min(COVER.end() * count / 100 - plot.taken.len());
            let path = (0..WALKS)
                .map(|_| plot.walk(longest, stream))
                .max_by_key(Vec::len)
                .filter(|path| path.len() >= SHORTEST)?;
            plot.add(&path);
            thermometers.push(Marking::new(path, 0));
        }
        Some(thermometers)
    }

    /// For each, its length and then each of its cells as two digits. A last 0 shows that none has been cut off.
    fn pack(&self, layout: &Layout) -> String {
        let mut packed = String::new();
        for path in layout.markings() {
            packed += &path.path().len().to_string();
            packed.extend(path.path().map(|cell| format!("{cell:02}")));
        }
        packed + "0"
    }

    fn unpack(&self, _: Kind, runs: &[Vec<usize>]) -> Vec<Written> {
        let (mut rest, mut written) = (runs.first().map_or(&[][..], Vec::as_slice), Vec::new());
        while let Some((cells, later)) = rest
            .split_first()
            .filter(|(length, _)| **length > 0)
            .and_then(|(length, rest)| rest.split_at_checked(2 * length))
        {
            written.push(Written { cells: cells.chunks(2).map(|pair| 10 * pair[0] + pair[1]).collect(), value: 0 });
            rest = later;
        }
        written
    }

    fn sample(&self) -> Option<Sample> {
        let markings = vec![Marking::new([25, 19, 14, 15], 0)];
        Some(Sample { markings, digits: &[(25, 1), (19, 3), (14, 4), (15, 6)], ..Sample::default() })
    }
}

/// Each step as its place in `WAYS`, or `None` if one is a jump.
fn ways(path: &Marking, geometry: Geometry) -> Option<Vec<usize>> {
    let steps = path.path().zip(path.path().skip(1));
    steps.map(|(from, to)| WAYS.iter().position(|&way| way == geometry.offset(from, to))).collect()
}

/// The thermometers so far, as what they leave for the next.
struct Plot<'a> {
    solution: &'a Grid,
    taken: CellSet,
    /// The cells on both sides of a diagonal step. They stay free, so that nothing crosses it or squeezes past.
    flanks: CellSet,
    near_bulbs: CellSet,
}

impl Plot<'_> {
    /// A path up the digits from a random bulb. It never turns by more than a right angle, or curls back on itself.
    fn walk(&self, longest: usize, stream: &mut Stream) -> Vec<Cell> {
        let (geometry, digits) = (self.solution.layout().geometry(), self.solution.cells());
        let (bulb, busy) = (stream.below(digits.len()), self.taken | self.flanks);
        let touches = |cell: Cell, cells: CellSet| geometry.neighbours(cell).any(|other| cells.contains(other));
        if (busy | self.near_bulbs).contains(bulb) {
            return Vec::new();
        }
        let (mut path, mut behind, mut heading) = (vec![bulb], CellSet::NONE, None);
        let mut touching = usize::from(touches(bulb, self.taken));
        while path.len() < longest {
            let (last, first_way) = (path[path.len() - 1], stream.below(WAYS.len()));
            let next = |way: usize| {
                let cell = geometry
                    .moved(last, WAYS[way])
                    .filter(|&cell| digits[cell] > digits[last] && !busy.contains(cell))?;
                let is_gentle = heading.is_none_or(|heading: usize| !(3..=5).contains(&way.abs_diff(heading)));
                let has_room = !flanks(geometry, last, cell).meets(self.taken | behind)
                    && !touches(cell, behind)
                    && (touching < MOST_TOUCHING || !touches(cell, self.taken));
                (is_gentle && has_room).then_some((way, cell))
            };
            // A small rise leaves room for more cells, and most thermometers run along the lines.
            let cost = |&(way, cell): &(usize, Cell)| usize::from(digits[cell]) + 2 * (way % 2);
            let choices = (first_way..first_way + WAYS.len()).filter_map(|way| next(way % WAYS.len()));
            let Some((way, cell)) = choices.min_by_key(cost) else { break };
            behind.insert(last);
            path.push(cell);
            heading = Some(way);
            touching += usize::from(touches(cell, self.taken));
        }
        path
    }

    fn add(&mut self, path: &[Cell]) {
        let geometry = self.solution.layout().geometry();
        self.taken |= path.iter().copied().collect();
        self.near_bulbs |= WAYS.iter().filter_map(|&way| geometry.moved(path[0], way)).collect();
        for step in path.windows(2) {
            self.flanks |= flanks(geometry, step[0], step[1]);
        }
    }
}

/// The two cells that a diagonal step passes between. A straight one has none.
fn flanks(geometry: Geometry, from: Cell, to: Cell) -> CellSet {
    match geometry.offset(from, to) {
        [0, _] | [_, 0] => CellSet::NONE,
        [down, across] => [[down, 0], [0, across]].into_iter().filter_map(|way| geometry.moved(from, way)).collect(),
    }
}
