use proptest::prelude::*;

use super::ladder::every_step;
use super::*;
use crate::solve::Puzzle;
use crate::testing::{any_puzzle, seeded};

fn is_sound(step: &Step, notes: &Notes, puzzle: &Puzzle) -> bool {
    let is_true = |candidate: &crate::board::Candidate| puzzle.solution().cells()[candidate.cell] == candidate.digit;
    match &step.effect {
        Effect::Place(placed) => notes.has(*placed) && is_true(placed),
        Effect::Remove(removed) => !removed.is_empty() && removed.iter().all(|gone| notes.has(*gone) && !is_true(gone)),
    }
}

fn written(effect: &Effect) -> String {
    let name = |candidate: &crate::board::Candidate| {
        format!("r{}c{}:{}", candidate.cell / 9 + 1, candidate.cell % 9 + 1, candidate.digit)
    };
    match effect {
        Effect::Place(placed) => format!("+{}", name(placed)),
        Effect::Remove(removed) => removed.iter().map(|gone| format!("-{}", name(gone))).collect::<Vec<_>>().join(" "),
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_rule_ever_contradicts_the_solution(puzzle in any_puzzle()) {
        let mut notes = Notes::new(puzzle.givens());
        while let Some(step) = next_step(&notes, Rating::MAX) {
            let reach = if step.technique.is_single() { Rating(54) } else { Rating::MAX };
            for offered in every_step(&notes, reach) {
                prop_assert!(is_sound(&offered, &notes, &puzzle), "{offered:?}");
                prop_assert!(offered.technique.ratings().contains(&offered.rating), "{offered:?}");
            }
            notes.apply(&step.effect);
        }
        prop_assert_eq!(notes.values(), puzzle.solution().cells());
    }

    #[test]
    fn a_ceiling_changes_no_grade(puzzle in any_puzzle(), ceiling in 10..80u8) {
        let full = grade(puzzle.givens());
        let expected = Some(full).filter(|full| full.rating().is_some_and(|rating| rating <= Rating(ceiling)));
        prop_assert_eq!(grade_up_to(puzzle.givens(), Rating(ceiling)), expected);
    }
}

#[test]
fn every_technique_finds_its_step_in_a_known_position() {
    let mut tested = Vec::new();
    for line in include_str!("positions.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [name, givens, after, rating, effect] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let puzzle = Puzzle::new(givens.parse().unwrap()).unwrap();
        let mut notes = Notes::new(puzzle.givens());
        for _ in 0..after.parse().unwrap() {
            notes.apply(&next_step(&notes, Rating::MAX).unwrap().effect);
        }
        let step = every_step(&notes, Rating::MAX).find(|step| step.technique.name() == name).expect(name);
        assert_eq!((step.rating.to_string().as_str(), written(&step.effect).as_str()), (rating, effect), "{name}");
        assert!(is_sound(&step, &notes, &puzzle), "{name}");
        tested.push(step.technique);
    }
    assert_eq!(tested, Technique::ALL);
}

#[test]
fn a_puzzle_beyond_the_ladder_is_diabolical_with_no_rating() {
    let inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let grade = grade(&inkala.parse().unwrap());
    assert_eq!((grade.level(), grade.rating(), grade.rating_text().as_str()), (Level::Diabolical, None, "9.5+"));
}
