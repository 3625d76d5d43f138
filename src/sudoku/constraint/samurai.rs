//! Samurai. Its geometry makes a shared box one box, so all that is left here is to reason across it.

use std::ops::RangeInclusive;

use super::{Argument, Constraint, Profile, Sample, scanning};
use crate::sudoku::board::{Candidate, UnitKind};
use crate::sudoku::explain::Names;
use crate::sudoku::grade::{Candidates, Evidence, Rule, Step, Technique};
use crate::sudoku::message;

pub struct Samurai;

impl Constraint for Samurai {
    fn profile(&self) -> &'static Profile {
        &Profile {
            marking: None,
            is_directed: false,
            is_swap_safe: true,
            uses_values: false,
            reach: 0.0,
            rule: "rules-samurai",
            rule_for_children: "worksheet-rules-samurai",
            single: "single-shared-box",
            lesson: "learn-samurai",
            needs: &["needs-easy-samurai"],
        }
    }

    fn clues(&self, _: usize) -> [RangeInclusive<usize>; 2] {
        [140..=150, 116..=128]
    }

    fn rules(&self) -> &'static [Rule] {
        const RULES: &[Rule] =
            &[Rule::single(12, |candidates| scanning::easiest(candidates, Technique::SharedBox, needs_both)).first()];
        RULES
    }

    fn argue(&self, names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument {
        let placed = step.subject();
        let grids = Vec::from_iter(candidates.layout().geometry().grids_of(placed.cell));
        let (first, second) = (names.grid(grids[0]), names.grid(grids[1]));
        let because = message!("why-shared-box", digit = names.digit(placed.digit), first, second);
        scanning::argue(names, evidence.index, placed, because, "advice-shared-box")
    }

    fn sample(&self) -> Option<Sample> {
        Some(Sample::default())
    }
}

/// Whether it takes the lines of two grids to leave the digit one place.
fn needs_both(candidates: &Candidates, unit: usize, placed: Candidate) -> bool {
    let layout = candidates.layout();
    let is_enough = |grid: usize| {
        let is_own =
            |line| [UnitKind::Row, UnitKind::Column].iter().any(|&kind| layout.lines(kind, grid).contains(&line));
        scanning::left_by_lines(candidates, unit, placed, &is_own).is_empty()
    };
    layout.is_shared(placed.cell)
        && !layout.geometry().grids_of(placed.cell).any(is_enough)
        && scanning::left_by_lines(candidates, unit, placed, &|_| true).is_empty()
}
