//! The formats of other programs.

use serde_json::{Value, json};

use super::forms::forms_with_rules;
use super::*;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::solve::Puzzle;
use crate::sudoku::testing::puzzle;

#[test]
fn links_and_game_ids_give_back_every_kind() {
    let without_givens = puzzle(Kind::new(9, Variant::Killer).unwrap(), Some(Level::Hard), 0);
    for puzzle in Kind::all().map(|kind| puzzle(kind, Some(Level::Easy), 0)).chain([without_givens]) {
        for text in forms_with_rules(&puzzle) {
            assert_eq!(read(&text), [Ok(puzzle.givens().clone())], "{text}");
        }
    }
}

#[test]
fn a_link_is_padded_as_base64_is() {
    for title in ["", "a", "ab", "abc", "abcd", "abcde"] {
        let link = sudokupad(&Puzzle::new(LINE.parse().unwrap()).unwrap(), title, "");
        assert!(link.strip_prefix("https://sudokupad.app/fpuzzles").unwrap().len().is_multiple_of(4), "{link}");
    }
}

fn fpuzzle(more: Value) -> String {
    let cell = |&digit: &u32| if digit == 0 { json!({ "value": 1 }) } else { json!({ "value": digit, "given": true }) };
    let grid = Vec::from_iter(numbers(LINE).iter().map(|row| Vec::from_iter(row.iter().map(cell))));
    let mut puzzle = json!({ "size": 9, "grid": grid });
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    puzzle.to_string()
}

#[test]
fn an_f_puzzle_is_never_read_without_one_of_its_rules() {
    let harmless =
        json!({ "antiknight": false, "arrow": [], "title": "Club", "cage": [{ "value": "msgcorrect: Yes" }] });
    assert_eq!(read(fpuzzle(harmless)), grids(&[LINE]));
    let cases = [
        (json!({ "antiking": true }), "lacks: \"antiking\""),
        (json!({ "nonconsecutive": true }), "lacks: \"nonconsecutive\""),
        (json!({ "difference": [{ "cells": ["R1C1", "R1C2"] }] }), "not all are shown"),
        (json!({ "ratio": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] }), "a dot with a number"),
        (json!({ "text": [{ "cells": ["R1C1", "R1C2"], "value": "X" }] }), "lacks: \"text\""),
        (json!({ "thermometer": [{ "lines": [["R1C1", "R3C3"]] }] }), "each touch the next"),
        (json!({ "odd": [{ "cell": "R1C3" }], "antiknight": true }), "both"),
        (json!({ "somethingnew": [{ "cells": ["R1C1"] }] }), "lacks: \"somethingnew\""),
        (json!({ "diagonal+": true }), "one diagonal alone"),
        (json!({ "extraregion": [{ "cells": ["R1C1", "R5C5"] }] }), "extra regions"),
        (json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "8" }] }), "cover 2 of the 81 cells"),
        (json!({ "killercage": [{ "cells": ["R1C1", "R1C2"] }] }), "a cage with no sum"),
        (json!({ "killercage": [{ "cells": ["R1C10"], "value": 3 }] }), "not in the grid"),
        (
            json!({ "diagonal+": true, "diagonal-": true, "killercage": [{ "cells": ["R1C1"], "value": 5 }] }),
            "both killer and x",
        ),
        (json!({ "size": 7 }), "a 7x7 grid"),
    ];
    for (more, cause) in cases {
        assert_refused(&fpuzzle(more), cause);
    }
}

#[test]
fn a_link_that_gives_no_puzzle_says_why() {
    let packed = lz_str::compress_to_base64(fpuzzle(json!({})).as_str());
    let cases = [
        (format!("https://sudokupad.app/fpuzzles{}", &packed[..90]), "cannot be unpacked"),
        (format!("https://sudokupad.app/fpuzzles{}", packed.repeat(100)), "over the limit"),
        (format!("https://sudokupad.app/scl{packed}"), "cannot unpack"),
        (format!("https://app.crackingthecryptic.com/sudoku/ctc{packed}"), "cannot unpack"),
        (format!("https://sudoku.example/?p={}", "k3Zq".repeat(20)), "cannot unpack"),
        ("Monday: https://sudokupad.app/abc123".into(), "a short link"),
        ("https://f-puzzles.com/?id=y5abcdef".into(), "a short link"),
        ("https://example.org/solo.html#3x3db%23123456789012345".into(), "a random seed"),
        ("https://example.com/#000000000000100-killer-0001221201022031-0308100910".into(), "killer link is damaged"),
        ("x2:1a2j4a3".into(), "lacks its size"),
        ("3x3:5f8_2d4a7a5a3_1b8c6a2_7_3a9".into(), "has 34 cells"),
        ("3x2x:2f4a6e4_2_5_6_3_4e6a3f2".into(), "boxes are 3 rows by 2 columns"),
    ];
    for (text, cause) in cases {
        assert_refused(&text, cause);
    }
    for text in [
        format!("From https://example.org/sudoku/2026\n{LINE}"),
        format!("{LINE} https://sudokupad.app/abc123"),
        format!("9x9:{LINE}"),
    ] {
        assert_eq!(read(&text), grids(&[LINE]), "{text}");
    }
}

#[test]
fn only_the_givens_of_a_played_opensudoku_game_are_read() {
    for (version, notes) in [(1, "1,2,"), (3, "5"), (4, "5|0")] {
        let cell = |(given, digit)| format!("{digit}|{notes}|{}|", u8::from(given == '.'));
        let cells = String::from_iter(LINE.chars().zip(SOLVED.chars()).map(cell));
        let game = format!(r#"<game command_stack="1|2|3|" data="version: {version}&#10;{cells}"/>"#);
        assert_eq!(read(format!("<opensudoku><folder>{}</folder></opensudoku>", game.repeat(5))), grids(&[LINE; 5]));
    }
}

#[test]
fn an_ipuz_gives_its_puzzle_with_its_rules() {
    let ipuz = |grid: &Grid, kind: &str, key: &str, groups: Vec<Value>| {
        let kinds = ["http://ipuz.org/sudoku#1".into(), format!("http://ipuz.org/{kind}#1")];
        let cells = numbers(&grid.to_string());
        json!({ "kind": kinds, "puzzle": cells, "saved": numbers(HOLLOW), "solution": numbers(SOLVED), key: groups })
            .to_string()
    };
    let places =
        |cells: &mut dyn Iterator<Item = usize>| Vec::from_iter(cells.map(|cell| [cell % 9 + 1, cell / 9 + 1]));
    let names = ["sudoku", "sudoku/diagonalsudoku", "sudoku/hypersudoku", "sudoku/jigsawsudoku", "sudoku/killersudoku"];
    for (variant, name) in Variant::ALL.into_iter().zip(names) {
        let grid = puzzle(Kind::new(9, variant).unwrap(), Some(Level::Easy), 0).givens().clone();
        let zones = grid.layout().units()[..9].iter().map(|unit| json!({ "cells": places(&mut unit.cells()) }));
        let cages = grid
            .layout()
            .cages()
            .iter()
            .map(|cage| json!({ "cells": places(&mut cage.cells.iter()), "value": cage.value }));
        let text = match variant {
            Variant::Killer => ipuz(&grid, name, "cages", cages.collect()),
            _ => ipuz(&grid, name, "zones", zones.collect()),
        };
        assert_eq!(read(format!("{text}\nipuz({text})")), [Ok(grid.clone()), Ok(grid)]);
    }
    let grid = LINE.parse().unwrap();
    assert_refused(&ipuz(&grid, "sudoku/calcudoku", "cages", Vec::new()), "lacks: \"calcudoku\"");
    assert_refused(&ipuz(&grid, "crossword", "clues", Vec::new()), "which is not Sudoku");
}
