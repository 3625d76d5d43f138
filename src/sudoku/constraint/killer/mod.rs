//! Killer: the digits in each cage differ, and add up to its sum, which is the marking's value.

mod carve;
mod implied;
mod steps;
mod sums;
mod wording;

use std::ops::RangeInclusive;

pub use carve::LARGEST;
pub use sums::combinations;
#[cfg(test)]
pub use {implied::sums, steps::Remainder};

use super::{Argument, Constraint, Label, Profile, Written};
use crate::sudoku::board::{CellSet, Digit, Digits, Grid, Kind, Layout, Marking, Variant, is_connected};
use crate::sudoku::explain::Names;
use crate::sudoku::figure::{CAGE_INSET, Figure};
use crate::sudoku::generate::Stream;
use crate::sudoku::grade::{Candidates, Evidence, Rule, Step, Technique};
use crate::sudoku::message;

pub struct Killer;

impl Layout {
    /// It is empty but in a killer.
    pub fn cages(&self) -> &[Marking] {
        if self.kind().variant() == Variant::Killer { self.markings() } else { &[] }
    }
}

impl Constraint for Killer {
    fn profile(&self) -> &'static Profile {
        &Profile {
            marking: Some("cage"),
            is_directed: false,
            is_swap_safe: false,
            uses_values: true,
            reach: CAGE_INSET,
            rule: "rules-cages",
            rule_for_children: "worksheet-rules-killer",
            single: "single-cage",
            lesson: "learn-cage",
            needs: &["needs-easy-killer", "needs-medium-killer", "needs-hard-killer", "needs-expert-killer"],
        }
    }

    fn clues(&self, size: usize) -> [RangeInclusive<usize>; 2] {
        match size {
            4 => [4..=6, 0..=2],
            6 => [12..=16, 2..=6],
            _ => [26..=32, 10..=16],
        }
    }

    fn check(&self, kind: Kind, cages: &[Marking]) -> Result<(), String> {
        let mut free: CellSet = (0..kind.cell_count()).collect();
        for (number, Marking { cells, value: sum, .. }) in (1..).zip(cages) {
            if let Some(cell) = (*cells - free).first() {
                return Err(format!("cage {number} has cell {cell}, which is already in a cage; cells count from 0"));
            }
            if !is_connected(*cells, kind.geometry()) || combinations(cells.len(), *sum).is_empty() {
                return Err(format!("cage {number} is not cells that touch and whose digits can add up to {sum}"));
            }
            free -= *cells;
        }
        let (count, caged) = (kind.cell_count(), kind.cell_count() - free.len());
        let uncovered = |cell| {
            format!(
                "the cages cover {caged} of the {count} cells, and a killer's must cover all; cell {cell} is in no cage"
            )
        };
        free.first().map_or(Ok(()), |cell| Err(uncovered(cell)))
    }

    fn apart(&self, _: Kind, cages: &[Marking]) -> Vec<CellSet> {
        cages.iter().map(|cage| cage.cells).collect()
    }

    fn relations<'a>(&self, layout: &'a Layout) -> &'a [Marking] {
        &implied::sums(layout).of_different_digits
    }

    fn narrow(&self, cage: &Marking, open: &mut [Digits]) {
        let (kept, _) = sums::narrow(open, cage.value);
        open.iter_mut().zip(kept).for_each(|(open, kept)| *open = kept);
    }

    /// Those in a cage whose sum is already wrong.
    fn breaches(&self, layout: &Layout, digits: &[Digit]) -> CellSet {
        let mut breaches = CellSet::NONE;
        for cage in layout.markings() {
            let filled: CellSet = cage.path().filter(|&cell| digits[cell] != 0).collect();
            let total: usize = filled.iter().map(|cell| usize::from(digits[cell])).sum();
            let is_wrong = if filled == cage.cells { total != cage.value } else { total >= cage.value };
            if is_wrong {
                breaches |= filled;
            }
        }
        breaches
    }

    fn rules(&self) -> &'static [Rule] {
        const RULES: &[Rule] = &[
            Rule::single(11, steps::last_cell),
            Rule::new(16, steps::sum),
            Rule::new(25, steps::lone_innie),
            Rule::new(27, steps::fitting),
            Rule::new(29, steps::pointing),
            Rule::new(31, |candidates| steps::innies(candidates, true)),
            Rule::new(40, |candidates| steps::innies(candidates, false)).first(),
        ];
        RULES
    }

    fn argue(&self, names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument {
        match step.technique {
            Technique::InniesAndOuties => wording::implied_sum(names, candidates, evidence.index),
            _ => wording::cage(names, candidates, step, &candidates.layout().markings()[evidence.index]),
        }
    }

    fn draw(&self, figure: &mut Figure, cages: &[Marking], sum_size: f32) {
        figure.cages(cages, sum_size);
    }

    fn labels(&self, layout: &Layout) -> Vec<Label> {
        let label = |(number, cage): (usize, &Marking)| Label {
            cells: cage.cells,
            text: message!("spoken-cage", number, sum = cage.value, count = cage.cells.len()),
        };
        (1..).zip(layout.markings()).map(label).collect()
    }

    fn mark(&self, solution: &Grid, stream: &mut Stream) -> Option<Vec<Marking>> {
        carve::cages(solution, stream)
    }

    /// Each cell's joins (1 to the left, plus 2 upwards), and then each cage's sum as two digits.
    fn pack(&self, layout: &Layout) -> String {
        let mut joins = vec![b'0'; layout.cell_count()];
        for cage in layout.markings() {
            for cell in cage.path() {
                let is_joined =
                    |way| layout.geometry().moved(cell, way).is_some_and(|other| cage.cells.contains(other));
                joins[cell] += u8::from(is_joined([0, -1])) + 2 * u8::from(is_joined([-1, 0]));
            }
        }
        let mut packed = String::from_iter(joins.into_iter().map(char::from)) + "-";
        packed.extend(layout.markings().iter().map(|cage| format!("{:02}", cage.value)));
        packed
    }

    fn unpack(&self, kind: Kind, runs: &[Vec<usize>]) -> Vec<Written> {
        let [joins, sums] = runs else { return Vec::new() };
        // Each cell is labelled with the first cell of its cage.
        let mut labels: Vec<usize> = (0..kind.cell_count()).collect();
        for (cell, join) in joins.iter().enumerate().take(labels.len()) {
            let ways = [(1, [0, -1]), (2, [-1, 0])].into_iter().filter(|(bit, _)| join & bit != 0);
            for other in ways.filter_map(|(_, way)| kind.geometry().moved(cell, way)) {
                let (kept, merged) = (labels[cell].min(labels[other]), labels[cell].max(labels[other]));
                labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
            }
        }
        let members = |first| (0..labels.len()).filter(|&cell| labels[cell] == first).collect::<Vec<_>>();
        let cages = (0..labels.len()).map(members).filter(|cells| !cells.is_empty());
        sums.chunks_exact(2).zip(cages).map(|(sum, cells)| Written { cells, value: 10 * sum[0] + sum[1] }).collect()
    }
}
