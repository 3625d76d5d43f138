use super::shapes::{DIGIT_HEIGHT, DIGIT_WIDTH};
use super::*;
use crate::sudoku::board::{Candidate, Kind, Symbols, Variant};
use crate::sudoku::explain::{Example, Walkthrough};
use crate::sudoku::grade::{Candidates, Level, Technique};
use crate::sudoku::solve::Puzzle;
use crate::sudoku::testing::puzzle;

const RULES: [Ink; 2] = [Ink::CellLine, Ink::BoxLine];
const DIGITS: [Ink; 2] = [Ink::Given, Ink::Entry];
const CANDIDATES: [Ink; 3] = [Ink::Candidate, Ink::KeyCandidate, Ink::PlacedDigit];
const MARKS: [Ink; 4] = [Ink::Ringed, Ink::Boxed, Ink::Placed, Ink::Strike];

/// A cell's side, and the thinnest line and smallest type allowed, in points.
#[derive(Clone, Copy, Debug)]
struct Print {
    cell: f32,
    line: f32,
    type_size: f32,
}

/// The smallest killers at home, at KDP and in large print, then a usual one and an SVG picture.
const PRINTS: [Print; 5] = [
    Print { cell: 14.3, line: 0.4, type_size: 5.0 },
    Print { cell: 20.0, line: 0.85, type_size: 7.0 },
    Print { cell: 51.5, line: 0.85, type_size: 18.0 },
    Print { cell: 26.5, line: 0.85, type_size: 7.0 },
    Print { cell: 60.0, line: 1.3, type_size: 0.0 },
];

/// The rectangle that some ink covers.
#[derive(Debug)]
struct Extent {
    centre: Point,
    half: Point,
}

impl Extent {
    fn distance(&self, other: &Self) -> f32 {
        let across = (self.centre.x - other.centre.x).abs() - self.half.x - other.half.x;
        across.max((self.centre.y - other.centre.y).abs() - self.half.y - other.half.y)
    }
}

fn extents(figure: &Figure, inks: &[Ink], print: Print) -> Vec<Extent> {
    let mut extents = Vec::new();
    for (ink, shape) in figure.shapes.iter().filter(|(ink, _)| inks.contains(ink)) {
        let edge = pen(*ink, print.cell, print.line).stroke.map_or(0.0, |stroke| stroke.width / print.cell / 2.0);
        let mut add = |centre, x: f32, y: f32| extents.push(Extent { centre, half: Point::new(x + edge, y + edge) });
        match shape {
            Shape::Text { at, size, text } => {
                add(*at, size * DIGIT_WIDTH * text.len() as f32 / 2.0, size * DIGIT_HEIGHT / 2.0)
            }
            Shape::Circle { at, radius } => add(*at, *radius, *radius),
            Shape::Line { points, closed } => {
                let ends = points.iter().cycle().skip(1).take(points.len() - usize::from(!closed));
                for (a, b) in points.iter().zip(ends) {
                    let centre = Point::new((a.x + b.x) / 2.0, (a.y + b.y) / 2.0);
                    add(centre, (a.x - b.x).abs() / 2.0, (a.y - b.y).abs() / 2.0);
                }
            }
            Shape::Curve { .. } => {}
        }
    }
    extents
}

/// `least` is a part of the cell.
#[track_caller]
fn assert_apart(figure: &Figure, print: Print, these: &[Ink], those: &[Ink], least: f32) {
    let others = extents(figure, those, print);
    for one in extents(figure, these, print) {
        let near = others.iter().find(|other| one.distance(other) < least);
        assert!(near.is_none(), "{these:?} {one:?} is too near {those:?} {near:?} in {print:?}");
    }
}

fn killer(size: usize, level: Level) -> Puzzle {
    puzzle(Kind::new(size, Variant::Killer).unwrap(), Some(level), 0)
}

#[test]
fn sums_dashes_and_digits_clear_the_lines_and_each_other() {
    for puzzle in [killer(4, Level::Easy), killer(9, Level::Easy), killer(9, Level::Expert)] {
        for print in PRINTS {
            let figure = picture(&puzzle, Face::Answer, &Symbols::default(), sum_size(print.type_size / print.cell));
            assert_eq!(extents(&figure, &[Ink::Sum], print).len(), puzzle.givens().layout().cages().len());
            assert_apart(&figure, print, &[Ink::Sum], &RULES, 0.05);
            assert_apart(&figure, print, &[Ink::Sum], &[Ink::Cage], 0.008);
            assert_apart(&figure, print, &DIGITS, &[Ink::Sum, Ink::Cage], 0.05);
            for side in figure.shapes.iter().filter(|(ink, _)| *ink == Ink::Cage) {
                let Shape::Line { points, .. } = &side.1 else { panic!("{side:?}") };
                let is_inside = |length: f32| (length - length.round()).abs() > 0.12;
                assert!(points.iter().all(|point| is_inside(point.x) && is_inside(point.y)), "{points:?}");
            }
        }
    }
}

#[test]
fn candidates_and_their_marks_clear_cages_sums_and_each_other() {
    let (puzzle, symbols) = (killer(9, Level::Expert), Symbols::default());
    let (mut candidates, mut drawn) = (Candidates::new(puzzle.givens()), Vec::new());
    let full = Print { cell: 7.0 / mark_size(candidates.layout()), line: 0.85, type_size: 7.0 };
    for step in &Walkthrough::of(puzzle.givens()).steps {
        if !drawn.contains(&step.technique) {
            drawn.push(step.technique);
            let draw = |detail| diagram(puzzle.givens(), &candidates, step, &symbols, detail);
            let mut laid_over = frame(candidates.layout(), Some(SUM_SIZE));
            laid_over.shapes.extend(overlay(&candidates, step, &symbols, &[], SUM_SIZE).shapes);
            let mut figures = vec![(draw(Detail::Everything), full), (laid_over, full)];
            for print in [PRINTS[1], PRINTS[2], PRINTS[3]] {
                figures.push((draw(Detail::LargePrint(print.type_size / print.cell)), print));
            }
            for (figure, print) in figures {
                assert_apart(&figure, print, &CANDIDATES, &[Ink::Cage, Ink::Sum], 0.01);
                assert_apart(&figure, print, &MARKS, &[Ink::Cage, Ink::Sum], 0.0);
                let all = extents(&figure, &CANDIDATES, print);
                assert!((0..all.len()).all(|at| all[..at].iter().all(|other| all[at].distance(other) > 0.0)));
            }
        }
        candidates.apply(&step.effect);
    }
    assert!(drawn.contains(&Technique::CageSum) && drawn.contains(&Technique::HiddenSingle));
}

#[test]
fn a_hidden_singles_diagram_crosses_out_the_other_empty_cells() {
    let puzzle = puzzle(Kind::CLASSIC, Some(Level::Easy), 0);
    let walkthrough = Walkthrough::of(puzzle.givens());
    let at = walkthrough.steps.iter().position(|step| step.technique == Technique::HiddenSingle).unwrap();
    let (candidates, step) = (walkthrough.candidates_before(at), &walkthrough.steps[at]);
    let figure = diagram(puzzle.givens(), &candidates, step, &Symbols::default(), Detail::Everything);
    let empty = candidates.empty_count(candidates.layout().box_of(step.effect.placed().unwrap().cell));
    assert_eq!(extents(&figure, &[Ink::Strike], PRINTS[3]).len(), 2 * (empty - 1));
    assert!(!extents(&figure, &[Ink::StrongLink], PRINTS[3]).is_empty());
}

#[test]
fn an_examples_lines_pass_between_the_digits() {
    let first_step = Example::at_start(&puzzle(Kind::CLASSIC, Some(Level::Easy), 0)).unwrap();
    for (shown, sums) in [(first_step, None), (Example::of_a_cage(), Some(LARGEST_SUM_SIZE))] {
        let figure = example(&shown, &Symbols::default(), sums);
        assert_apart(&figure, PRINTS[1], &[Ink::StrongLink], &[Ink::Given, Ink::Sum, Ink::Placed], 0.02);
    }
}

#[test]
fn over_a_players_marks_the_placed_digit_fits_its_disc() {
    let puzzle = puzzle(Kind::new(16, Variant::Classic).unwrap(), Some(Level::Easy), 0);
    let candidates = Candidates::new(puzzle.givens());
    let step = crate::sudoku::grade::next_single(&candidates).unwrap();
    let own = Vec::from_iter((1..=6).map(|digit| Candidate::new(step.effect.placed().unwrap().cell, digit)));
    let figure = overlay(&candidates, &step, &Symbols::default(), &own, 0.0);
    let measure = |wanted: Ink| match figure.shapes.iter().find(|(ink, _)| *ink == wanted) {
        Some((_, Shape::Circle { radius, .. })) => *radius,
        Some((_, Shape::Text { size, .. })) => *size,
        _ => panic!("it is not drawn"),
    };
    assert!(measure(Ink::Placed) > 0.55 * measure(Ink::PlacedDigit));
}
