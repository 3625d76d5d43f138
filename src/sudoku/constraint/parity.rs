//! Odd-even: circles hold odd digits, and squares even ones.

use std::ops::RangeInclusive;

use super::{Argument, Constraint, Label, Profile, Sample, Written, scanning};
use crate::sudoku::Join::And;
use crate::sudoku::board::{Bar, Candidate, CellSet, Digit, Digits, Grid, Kind, Layout, Marking};
use crate::sudoku::explain::Names;
use crate::sudoku::figure::{Figure, Ink, Point, Shape};
use crate::sudoku::generate::Stream;
use crate::sudoku::grade::{Candidates, Evidence, Rule, Step, Technique};
use crate::sudoku::message;

pub struct Parity;

/// A marking's value is what its digit leaves when halved.
pub const EVEN: usize = 0;
pub const ODD: usize = 1;
/// By value.
const DIGITS: [Digits; 2] = [Digits(0xaaaa), Digits(0x5555)];

/// As parts of a cell. The two look about the same size.
const CIRCLE: f32 = 0.417;
const SQUARE: f32 = 0.383;
/// One cell in so many is marked.
const SPARSENESS: usize = 3;

impl Constraint for Parity {
    fn profile(&self) -> &'static Profile {
        &Profile {
            marking: Some("circle or square"),
            is_directed: false,
            is_swap_safe: false,
            uses_values: true,
            reach: 0.0,
            rule: "rules-odd-even",
            rule_for_children: "worksheet-rules-odd-even",
            single: "single-odd-even",
            lesson: "learn-odd-even",
            needs: &["needs-easy-odd-even", "needs-medium-odd-even"],
        }
    }

    fn clues(&self, size: usize) -> [RangeInclusive<usize>; 2] {
        if size == 6 { [12..=14, 6..=9] } else { [30..=34, 22..=26] }
    }

    fn bars(&self, kind: Kind, markings: &[Marking]) -> Vec<Bar> {
        let bar =
            |value: usize| Bar { cells: marked(markings, value), digits: Digits::all(kind.size()) - DIGITS[value] };
        vec![bar(EVEN), bar(ODD)]
    }

    fn relations<'a>(&self, _: &'a Layout) -> &'a [Marking] {
        &[]
    }

    fn rules(&self) -> &'static [Rule] {
        const RULES: &[Rule] = &[
            Rule::single(12, |candidates| scanning::easiest(candidates, Technique::OddEvenSingle, needs_shapes))
                .first(),
            Rule::new(18, count),
        ];
        RULES
    }

    fn argue(&self, names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument {
        let (subject, unit) = (step.subject(), evidence.index);
        let is_odd = value_of(subject.digit) == ODD;
        if step.technique == Technique::OddEvenSingle {
            let barred = scanning::left_by_lines(candidates, unit, subject, &|_| true);
            let (id, cells) = (if is_odd { "why-odd-single" } else { "why-even-single" }, names.cells(barred, And));
            let because = message!(id, digit = names.digit(subject.digit), cells, count = barred.len());
            return scanning::argue(names, unit, subject, because, "advice-odd-even-single");
        }
        let missing = missing(candidates, unit) & DIGITS[value_of(subject.digit)];
        let (unit, digits, cells) = (names.unit(unit), names.digits(missing, And), names.cells(evidence.cells, And));
        let [why, advice] =
            if is_odd { ["why-odd-count", "advice-odd-count"] } else { ["why-even-count", "advice-even-count"] };
        Argument {
            look: message!("look-at-unit", unit = unit.clone()),
            why: vec![message!(why, unit = unit.clone(), digits, cells, count = missing.len())],
            advice: message!(advice, unit),
        }
    }

    fn draw(&self, figure: &mut Figure, markings: &[Marking], _: f32) {
        for marking in markings {
            let at = Point::in_cell(marking.cell(0), figure.geometry, 0.5, 0.5);
            let shape =
                if marking.value == ODD { Shape::Circle { at, radius: CIRCLE } } else { Shape::square(at, SQUARE) };
            figure.shapes.push((Ink::Backdrop, shape));
        }
    }

    fn labels(&self, layout: &Layout) -> Vec<Label> {
        let label = |value, id| Label { cells: marked(layout.markings(), value), text: message!(id) };
        vec![label(ODD, "spoken-odd"), label(EVEN, "spoken-even")]
    }

    /// The pattern is the same after half a turn, and no unit has much more than its share.
    fn mark(&self, solution: &Grid, stream: &mut Stream) -> Option<Vec<Marking>> {
        let (layout, count) = (solution.layout(), solution.cells().len());
        let (mut order, mut cells) = (Vec::from_iter(0..count / 2), CellSet::NONE);
        stream.shuffle(&mut order);
        for cell in order {
            let more = cells | CellSet::from_iter([cell, count - 1 - cell]);
            let is_even = layout.units_of(cell).all(|unit| (layout.unit(unit).set & more).len() <= layout.size() / 2);
            if is_even && cells.len() < count / SPARSENESS {
                cells = more;
            }
        }
        let markings = Vec::from_iter(cells.iter().map(|cell| Marking::new([cell], value_of(solution.cells()[cell]))));
        let has_both = [EVEN, ODD].iter().all(|&value| marked(&markings, value).len() >= cells.len() / 4);
        has_both.then_some(markings)
    }

    /// For each cell, 1 for a square, 2 for a circle, or else 0.
    fn pack(&self, layout: &Layout) -> String {
        let mut digits = vec!['0'; layout.cell_count()];
        for marking in layout.markings() {
            digits[marking.cell(0)] = if marking.value == EVEN { '1' } else { '2' };
        }
        digits.into_iter().collect()
    }

    fn unpack(&self, _: Kind, runs: &[Vec<usize>]) -> Vec<Written> {
        let codes = runs.iter().flatten().enumerate().filter(|(_, code)| matches!(code, 1 | 2));
        codes.map(|(cell, code)| Written::new(&[cell], code - 1)).collect()
    }

    fn sample(&self) -> Option<Sample> {
        const DIGITS: &[(usize, Digit)] = &[(7, 1), (8, 4), (10, 5), (19, 6), (21, 3), (28, 2)];
        let markings = DIGITS.iter().map(|&(cell, digit)| Marking::new([cell], value_of(digit))).collect();
        Some(Sample { markings, digits: DIGITS, ..Sample::default() })
    }
}

fn value_of(digit: Digit) -> usize {
    usize::from(digit % 2)
}

fn marked(markings: &[Marking], value: usize) -> CellSet {
    markings.iter().filter(|marking| marking.value == value).map(|marking| marking.cell(0)).collect()
}

/// The cells that are marked with a value.
fn shapes(layout: &Layout, value: usize) -> CellSet {
    layout.bars()[value].cells
}

fn needs_shapes(candidates: &Candidates, unit: usize, placed: Candidate) -> bool {
    let left = scanning::left_by_lines(candidates, unit, placed, &|_| true);
    !left.is_empty() && left.is_within(shapes(candidates.layout(), 1 - value_of(placed.digit)))
}

/// The digits that a unit has yet to get.
fn missing(candidates: &Candidates, unit: usize) -> Digits {
    let layout = candidates.layout();
    layout.digits()
        - layout.unit(unit).cells().map(|cell| candidates.values()[cell]).filter(|&digit| digit != 0).collect()
}

/// A unit has an empty circle for each odd digit that it lacks, so its other cells are even. Or the other way round.
fn count(candidates: &Candidates) -> Option<Step> {
    let layout = candidates.layout();
    for (index, unit) in layout.units().iter().enumerate() {
        let (missing, empty) = (missing(candidates, index), unit.set & candidates.empty());
        for value in [ODD, EVEN] {
            let (cells, digits) = (empty & shapes(layout, value), missing & DIGITS[value]);
            if cells.len() == digits.len() {
                let evidence = Evidence { area: unit.set, ringed: digits, ..Evidence::about(index, cells) };
                let step =
                    Step::removing(Technique::OddEvenCount, candidates.among(empty - cells, digits), evidence.into());
                if step.is_some() {
                    return step;
                }
            }
        }
    }
    None
}
