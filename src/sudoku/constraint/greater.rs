//! Greater-than: a sign between two cells points at the smaller digit. A marking has the greater cell first.

use std::ops::RangeInclusive;

use super::rising::{self, Knowing};
use super::{Argument, Constraint, Label, Profile, Sample, Written, borders};
use crate::sudoku::board::{Cell, CellSet, Digits, Grid, Kind, Layout, Marking};
use crate::sudoku::explain::Names;
use crate::sudoku::figure::{Figure, Ink, Point, Shape};
use crate::sudoku::generate::Stream;
use crate::sudoku::grade::{Candidates, Evidence, Rule, Step, Technique};
use crate::sudoku::{Join, message};

pub struct Greater;

/// As parts of a cell: how far a sign reaches into each of its cells, and along the side between them.
const DEPTH: f32 = 0.067;
const SPREAD: f32 = 0.117;
/// The radius of the gap that it has in the grid's line.
const CLEARING: f32 = 0.083;

const SPOKEN: [[&str; 4]; 2] = [
    ["spoken-greater-above", "spoken-greater-left", "spoken-greater-right", "spoken-greater-below"],
    ["spoken-less-above", "spoken-less-left", "spoken-less-right", "spoken-less-below"],
];

impl Constraint for Greater {
    fn profile(&self) -> &'static Profile {
        &Profile {
            marking: Some("sign"),
            is_directed: true,
            is_swap_safe: false,
            uses_values: true,
            reach: 0.09,
            rule: "rules-greater",
            rule_for_children: "worksheet-rules-greater",
            single: "single-sign",
            lesson: "learn-greater",
            needs: &["needs-easy-greater", "needs-medium-greater", "needs-hard-greater"],
        }
    }

    fn clues(&self, size: usize) -> [RangeInclusive<usize>; 2] {
        match size {
            4 => [3..=5, 0..=2],
            6 => [8..=12, 2..=6],
            _ => [26..=30, 12..=18],
        }
    }

    fn check(&self, kind: Kind, signs: &[Marking]) -> Result<(), String> {
        borders::check(kind, signs, "sign")?;
        let mut least = vec![1; kind.cell_count()];
        for _ in 0..kind.size() {
            signs.iter().for_each(|sign| least[sign.cell(0)] = least[sign.cell(0)].max(least[sign.cell(1)] + 1));
        }
        match least.iter().position(|&least| least > kind.size()) {
            Some(cell) => Err(format!(
                "the signs that lead up to cell {cell} go in a circle, or need more than {} digits",
                kind.size()
            )),
            None => Ok(()),
        }
    }

    fn relations<'a>(&self, layout: &'a Layout) -> &'a [Marking] {
        chains(layout)
    }

    fn narrow(&self, _: &Marking, open: &mut [Digits]) {
        rising::narrow(open);
    }

    fn rules(&self) -> &'static [Rule] {
        const RULES: &[Rule] = &[
            Rule::single(11, |at| rising::single(at, chains(at.layout()), Technique::SignStep)),
            Rule::new(16, |at| rising::prune(at, chains(at.layout()), Technique::SignChain, Knowing::Written)),
            Rule::new(27, |at| rising::prune(at, chains(at.layout()), Technique::SignCandidates, Knowing::Candidates)),
        ];
        RULES
    }

    fn argue(&self, names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument {
        let chain = &chains(candidates.layout())[evidence.index];
        let (knowing, advice) = match step.technique {
            Technique::SignStep => (Knowing::Written, "advice-sign-step"),
            Technique::SignChain => (Knowing::Written, "advice-sign-chain"),
            _ => (Knowing::Candidates, "advice-sign-candidates"),
        };
        let (first, last) = (names.cell(chain.cell(0)), names.cell(chain.cell(chain.path().len() - 1)));
        let opening = message!("why-signs", chain = Join::Rising.of(chain.path().map(|cell| names.cell(cell))));
        Argument {
            look: message!("look-at-signs", first = first.clone(), last = last.clone()),
            why: [vec![opening], rising::why(names, candidates, chain, step, knowing)].concat(),
            advice: message!(advice, first, last),
        }
    }

    fn draw(&self, figure: &mut Figure, signs: &[Marking], _: f32) {
        let geometry = figure.geometry;
        for sign in signs {
            figure
                .shapes
                .push((Ink::Clearing, Shape::Circle { at: borders::middle(sign, geometry), radius: CLEARING }));
        }
        for sign in signs {
            let (at, [y, x]) =
                (borders::middle(sign, geometry), geometry.offset(sign.cell(0), sign.cell(1)).map(|step| step as f32));
            let point = |ahead: f32, aside: f32| Point::new(at.x + x * ahead + y * aside, at.y + y * ahead + x * aside);
            let points = vec![point(-DEPTH, -SPREAD), point(DEPTH, 0.0), point(-DEPTH, SPREAD)];
            figure.shapes.push((Ink::Sign, Shape::Line { points, closed: false }));
        }
    }

    fn labels(&self, layout: &Layout) -> Vec<Label> {
        borders::labels(layout.geometry(), layout.markings(), SPOKEN, |_, end| end)
    }

    /// Every side inside a box has its sign, as is the custom.
    fn mark(&self, solution: &Grid, _: &mut Stream) -> Option<Vec<Marking>> {
        let (layout, digits) = (solution.layout(), solution.cells());
        let inside = layout.geometry().borders().filter(|&[a, b]| layout.box_of(a) == layout.box_of(b));
        Some(inside.map(|[a, b]| Marking::new(if digits[a] > digits[b] { [a, b] } else { [b, a] }, 0)).collect())
    }

    /// A sign's code is 1 if the earlier cell is the greater, and else 2.
    fn pack(&self, layout: &Layout) -> String {
        borders::pack(layout.geometry(), layout.markings(), |sign| if sign.cell(0) < sign.cell(1) { 1 } else { 2 })
    }

    fn unpack(&self, kind: Kind, runs: &[Vec<usize>]) -> Vec<Written> {
        let sign = |([a, b], code): ([Cell; 2], usize)| Written::new(&if code == 1 { [a, b] } else { [b, a] }, 0);
        borders::unpack(kind.geometry(), runs).map(sign).collect()
    }

    fn sample(&self) -> Option<Sample> {
        let markings = [[1, 0], [4, 0], [5, 1], [5, 4]].map(|cells| Marking::new(cells, 0)).into();
        Some(Sample { markings, digits: &[(0, 1), (1, 2), (4, 3), (5, 4)], ..Sample::default() })
    }
}

/// Every path that goes up the signs, from a cell that is greater than no neighbour to one that is less than none.
/// Long ones say most, so they come first.
fn chains(layout: &Layout) -> &[Marking] {
    layout.derived::<Vec<Marking>>(|| {
        let mut above = vec![CellSet::NONE; layout.cell_count()];
        layout.markings().iter().for_each(|sign| above[sign.cell(1)].insert(sign.cell(0)));
        let greater: CellSet = layout.markings().iter().map(|sign| sign.cell(0)).collect();
        let mut chains = Vec::new();
        for start in (0..layout.cell_count()).filter(|&cell| !greater.contains(cell) && !above[cell].is_empty()) {
            climb(&above, &mut vec![start], &mut chains);
        }
        chains.sort_by_cached_key(|chain| Marking::MOST_CELLS - chain.path().len());
        chains
    })
}

fn climb(above: &[CellSet], path: &mut Vec<Cell>, chains: &mut Vec<Marking>) {
    let higher = above[path[path.len() - 1]];
    if higher.is_empty() {
        chains.push(Marking::new(path.iter().copied(), 0));
    }
    for cell in higher.iter() {
        path.push(cell);
        climb(above, path, chains);
        path.pop();
    }
}
