mod advice;
mod argument;
mod examples;

use std::collections::BTreeSet;
use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::sudoku::board::{Candidate, Kind, Layout, Symbols, Variant};
use crate::sudoku::grade::{self, Candidates, Effect, Level, Rating, Step, Technique};
use crate::sudoku::solve::Puzzle;
use crate::sudoku::testing::{any_puzzle, known_positions, puzzle, seeded};
use crate::words::Words;

/// Some 9x9 puzzles of every level of each variant that has techniques of its own.
fn constrained() -> impl Iterator<Item = Puzzle> {
    let variants = Variant::ALL.into_iter().filter(|variant| variant.constraint().is_some());
    let kinds = variants.map(|variant| Kind::new(9, variant).unwrap());
    let levels = kinds.flat_map(|kind| grade::level_ranges(kind).map(move |range| (kind, range.level)));
    levels.flat_map(|(kind, level)| {
        (0..if kind.side() > 9 { 1 } else { 3 }).map(move |number| puzzle(kind, Some(level), number))
    })
}

/// Replays only the steps that were kept, so an elimination that was wrongly left out shows.
fn replay(puzzle: &Puzzle, mut visit: impl FnMut(&Candidates, &Step)) {
    let mut candidates = Candidates::new(puzzle.givens());
    for step in &Walkthrough::of(puzzle.givens()).steps {
        visit(&candidates, step);
        candidates.apply(&step.effect);
    }
    assert_eq!(candidates.values(), puzzle.solution().cells());
}

fn assert_valid_as_told(puzzle: &Puzzle) {
    let rating = puzzle.grade().rating().unwrap_or(Rating::MAX);
    replay(puzzle, |candidates, step| {
        assert_eq!(
            step.technique.is_single(),
            grade::next_single(candidates).is_some_and(|single| single.rating <= rating)
        );
        assert!(argument::holds(candidates, step), "{puzzle:?} {step:?}");
    });
}

fn assert_shows_its_label(puzzle: &Puzzle) {
    let (walkthrough, grade) = (Walkthrough::of(puzzle.givens()), puzzle.grade());
    let key = walkthrough.key_step().filter(|_| walkthrough.finished).map(|at| &walkthrough.steps[at]);
    let shown = (key.map(|step| step.rating), key.map(|step| step.technique));
    assert_eq!(shown, (grade.rating(), grade.hardest_technique()), "{puzzle:?}");
}

/// One step of every technique, in its position.
fn each_technique(mut visit: impl FnMut(&Candidates, &Step, &Puzzle)) {
    let mut seen = BTreeSet::new();
    known_positions(|known| {
        seen.insert(known.step.technique);
        visit(known.candidates, known.step, known.puzzle);
    });
    for puzzle in constrained() {
        replay(&puzzle, |candidates, step| {
            if seen.insert(step.technique) {
                visit(candidates, step, &puzzle);
            }
        });
    }
    assert!(seen.iter().eq(Technique::ALL));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_walkthrough_is_valid_as_told(puzzle in any_puzzle()) {
        assert_valid_as_told(&puzzle);
    }

    #[test]
    fn a_walkthroughs_hardest_step_is_the_puzzles_label(puzzle in any_puzzle()) {
        assert_shows_its_label(&puzzle);
    }

    #[test]
    fn a_walkthrough_of_any_kind_and_level_is_valid_and_shows_its_label(
        kind in select(Kind::all().collect::<Vec<_>>()),
        // Below hard, the scale and the telling take their steps in different orders.
        level in prop_oneof![Just(Level::Medium), select(Level::ALL.to_vec())],
        number in any::<u32>(),
    ) {
        let offered = grade::level_ranges(kind).rfind(|range| range.level <= level).map(|range| range.level);
        let puzzle = puzzle(kind, offered, number);
        assert_shows_its_label(&puzzle);
        assert_valid_as_told(&puzzle);
    }
}

#[test]
fn every_technique_that_labels_a_known_puzzle_is_its_walkthroughs_hardest_step() {
    known_positions(|known| assert_shows_its_label(known.puzzle));
}

#[test]
fn a_walkthrough_of_any_kind_is_valid_as_told() {
    let hardest =
        Kind::all().map(|kind| puzzle(kind, grade::level_ranges(kind).next_back().map(|range| range.level), 0));
    for puzzle in hardest.chain(constrained()) {
        assert_valid_as_told(&puzzle);
    }
}

#[test]
fn every_techniques_argument_proves_its_result_and_no_false_one() {
    each_technique(|candidates, step, puzzle| {
        assert!(argument::holds(candidates, step), "{step:?}");
        let cell = step.subject().cell;
        let digit = puzzle.solution().cells()[cell];
        let effect = match step.effect {
            Effect::Place(_) => Effect::Place(Candidate::new(cell, digit % 9 + 1)),
            Effect::Remove(_) => Effect::Remove(vec![Candidate::new(cell, digit)]),
        };
        assert!(!argument::holds(candidates, &Step { effect, ..step.clone() }), "{step:?}");
    });
}

#[test]
fn every_technique_keeps_its_wording() {
    let (words, symbols, mut text) = (Words::english(), Symbols::default(), String::new());
    each_technique(|candidates, step, _| {
        let names = Names::new(candidates.layout(), &symbols);
        let Wording { look, why, result } = Wording::of(names, candidates, step);
        writeln!(text, "# {}\n{}", words.say(step.technique), words.text(step.technique.summary_id())).unwrap();
        for line in [vec![look.into()], why, vec![result.into()]].concat() {
            writeln!(text, "{}", words.say(line)).unwrap();
        }
        if step.technique.is_single() {
            writeln!(text, "{}", words.say(single(names, step))).unwrap();
        }
        text.push('\n');
    });
    insta::assert_snapshot!(text);
}

#[test]
fn every_technique_has_a_short_hint_in_plain_words() {
    let (words, symbols, mut text) = (Words::english(), Symbols::default(), String::new());
    each_technique(|candidates, step, puzzle| {
        let (name, hint) = (words.say(step.technique), words.say(hint(puzzle.givens(), candidates, step, &symbols)));
        let has_short_name = hint.as_bytes().windows(2).any(|pair| pair[0] == b'c' && pair[1].is_ascii_digit());
        assert!(!has_short_name && !hint.contains(&name) && !hint.contains("candidate") && hint.len() < 190, "{hint}");
        writeln!(text, "{name}: {hint}").unwrap();
    });
    insta::assert_snapshot!(text);
}

#[test]
fn boxes_are_named_by_their_place() {
    let (layout, symbols) = (Layout::classic(), Symbols::default());
    let (names, words) = (Names::new(&layout, &symbols), Words::english());
    assert_eq!(
        [0, 4, 5, 7].map(|unit| words.say(names.unit(unit))),
        ["the top left box", "the centre box", "the middle right box", "the bottom middle box"]
    );
    assert_eq!(words.say(names.units(&[19, 22])), "rows 2 and 5");
}
