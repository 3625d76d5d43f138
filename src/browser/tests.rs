use serde_json::{Value, json};

use super::{Style, Telling, answer};
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::explain::Walkthrough;
use crate::sudoku::figure::{Detail, Ink, Shape};
use crate::sudoku::grade::{Candidates, Level, level_ranges};
use crate::sudoku::link;
use crate::sudoku::testing::puzzle;
use crate::words::{self, Words};

const NORVIG: &str = "000005080000601043000000000010500000000106000300000005530000061000000004000000000";

fn ask(question: Value) -> Value {
    serde_json::from_str(&answer(&json!({ "style": Style::default(), "question": question }).to_string())).unwrap()
}

#[test]
fn every_kind_opens_from_its_key_and_not_from_a_key_cut_short() {
    for kind in Kind::all() {
        let key = link::fragment(puzzle(kind, Some(Level::Easy), 0).givens());
        assert_eq!(ask(json!({ "open": { "key": key } }))["board"]["key"], key);
        assert_eq!(ask(json!({ "open": { "key": key[..key.len() - 1] } })), Value::Null, "{key}");
    }
}

#[test]
fn a_question_that_does_not_fit_has_no_answer() {
    let game = |digit: u8| json!({ "solution": vec![digit; 81], "digits": vec![0; 81], "marks": vec![0; 81], "corners": vec![0; 81], "filled": vec![0; 81], "ruledOut": vec![0; 81] });
    for question in [
        json!({ "open": { "key": NORVIG, "digits": [1] } }),
        json!({ "clashes": { "key": NORVIG, "digits": vec![10; 81] } }),
        json!({ "hint": { "key": NORVIG, "game": game(0) } }),
        json!({ "hint": { "key": NORVIG, "game": game(99) } }),
        json!({ "make": { "size": 4, "variant": "classic", "level": "expert", "seed": "", "number": 1 } }),
        json!("nonsense"),
    ] {
        assert_eq!(ask(question), Value::Null);
    }
}

#[test]
fn norvigs_impossible_grid_takes_few_calls() {
    let search = ask(json!({ "search": { "key": NORVIG } }));
    assert_eq!((&search["count"], &search["gaveUp"]), (&json!(0), &json!(false)));
    assert!(search["calls"].as_u64().unwrap() < 20_000, "{}", search["calls"]);
}

#[test]
fn a_watched_search_ends_on_its_solution() {
    let key = link::fragment(puzzle(Kind::CLASSIC, Some(Level::Diabolical), 0).givens());
    let search = ask(json!({ "watch": { "key": key } }));
    let frames = search["frames"].as_array().unwrap();
    assert!(frames.len() > 1 && frames.last() == Some(&search["solution"]));
}

#[test]
fn a_cage_clashes_once_its_sum_cannot_be_met() {
    let killer = puzzle(Kind::new(9, Variant::Killer).unwrap(), Some(Level::Hard), 0);
    let cage = killer.givens().layout().cages().iter().find(|cage| cage.cells.len() > 1 && cage.value <= 9).unwrap();
    let (cell, mut digits) = (cage.cells.first().unwrap(), vec![0; 81]);
    for (digit, clashes) in [(1, json!([])), (9, json!([cell]))] {
        digits[cell] = digit;
        assert_eq!(ask(json!({ "clashes": { "key": link::fragment(killer.givens()), "digits": digits } })), clashes);
    }
}

#[test]
fn a_page_has_every_message_of_a_worked_solution() {
    let ids = words::ids_on_screen();
    for variant in Variant::ALL {
        let kind = Kind::new(9, variant).unwrap();
        let key = link::fragment(puzzle(kind, level_ranges(kind).next_back().map(|range| range.level), 0).givens());
        let text = ["open", "rate", "steps"].map(|name| ask(json!({ name: { "key": key } })).to_string()).concat();
        let asked = ["\"id\":\"", "\"join\":\"", "\"last\":\""].into_iter().flat_map(|name| text.split(name).skip(1));
        let asked: Vec<_> = asked.filter_map(|rest| rest.split('"').next()).collect();
        assert!(asked.len() > 100);
        assert_eq!(asked.iter().find(|id| !ids.contains(id)), None);
    }
}

#[test]
fn in_large_print_each_candidate_that_a_step_needs_is_drawn_or_listed() {
    let (style, words, mut listed) = (Style { large_print: true, ..Style::default() }, Words::english(), 0);
    for kind in [Kind::CLASSIC, Kind::new(9, Variant::Killer).unwrap(), Kind::new(16, Variant::Classic).unwrap()] {
        let (puzzle, size) = (puzzle(kind, Some(Level::Expert), 0), kind.size());
        let mut candidates = Candidates::new(puzzle.givens());
        for step in &Walkthrough::of(puzzle.givens()).steps {
            let telling = Telling::new(puzzle.givens(), &candidates, step, &style, Some(Detail::Everything));
            let (note, shapes) = (words.say(telling.why[0].clone()), telling.diagram.unwrap().shapes);
            for needed in [step.premises(&candidates), step.effect.removed().to_vec()].concat() {
                let (row, column, symbol) = (needed.cell / size, needed.cell % size, style.symbols.of(needed.digit));
                let is_drawn = shapes.iter().any(|(ink, shape)| {
                    matches!(ink, Ink::Candidate | Ink::KeyCandidate | Ink::PlacedDigit)
                        && matches!(shape, Shape::Text { at, text, .. } if (at.y as usize, at.x as usize) == (row, column) && text.contains(symbol))
                });
                assert!(is_drawn || note.contains(&format!("r{}c{} can be", row + 1, column + 1)), "{note}");
                listed += usize::from(!is_drawn);
            }
            candidates.apply(&step.effect);
        }
    }
    assert!(listed > 0);
}
