use proptest::prelude::*;

use super::*;
use crate::board::Symbols;
use crate::grade::{self, Notes, Reason};
use crate::testing::{any_puzzle, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    /// Replays only the steps that were kept, so an elimination that was wrongly left out shows.
    #[test]
    fn an_account_is_valid_as_told(puzzle in any_puzzle()) {
        let account = Account::of(puzzle.givens());
        let mut notes = Notes::new(puzzle.givens());
        for step in &account.steps {
            prop_assert_eq!(step.technique.is_single(), grade::next_single(&notes).is_some());
            let cell = |cell| notes.candidates(cell);
            let holds = match (&step.reason, step.effect.placed()) {
                (Reason::HiddenSingle { unit }, Some(placed)) => notes.positions(*unit, placed.digit).is_power_of_two(),
                (Reason::NakedSingle, Some(placed)) => cell(placed.cell).only() == Some(placed.digit),
                (Reason::Wing { pincers, .. }, _) => pincers.iter().all(|&pincer| cell(pincer).len() == 2),
                (Reason::NakedSet(_) | Reason::HiddenSet(_) | Reason::Confined { .. }, _) => {
                    let pattern = Pattern::of(&notes, step);
                    step.premises(&notes).iter().all(|left| pattern.ringed.contains(left))
                }
                (Reason::Chain(chain), _) => chain.branches.iter().all(|branch| {
                    branch.iter().filter(|inference| inference.on).all(|inference| match inference.cause {
                        grade::Cause::Cell => cell(inference.candidate.cell).len() == inference.parents.len() + 1,
                        grade::Cause::Unit(unit) => notes.positions(unit, inference.candidate.digit).count_ones() as usize == inference.parents.len() + 1,
                        _ => true,
                    })
                }),
                _ => true,
            };
            prop_assert!(holds, "{step:?}");
            notes.apply(&step.effect);
        }
        prop_assert_eq!(notes.values(), puzzle.solution().cells());
    }

    #[test]
    fn an_account_shows_the_step_that_gives_a_hard_puzzle_its_rating(puzzle in any_puzzle()) {
        let (account, grade) = (Account::of(puzzle.givens()), puzzle.grade());
        let key = &account.steps[account.key_step().unwrap()];
        if grade.level() >= grade::Level::Hard && !grade::singles_finish(puzzle.givens()) {
            prop_assert_eq!(Some(key.rating), grade.rating());
        }
    }
}

#[test]
fn boxes_are_named_by_their_place() {
    let (layout, symbols) = (crate::board::Layout::classic(), Symbols::default());
    let names = Names::new(&layout, &symbols);
    assert_eq!(
        [0, 4, 5, 7].map(|unit| names.unit(unit)),
        ["the top left box", "the centre box", "the middle right box", "the bottom middle box"]
    );
    assert_eq!(names.units(&[19, 22]), "rows 2 and 5");
}
