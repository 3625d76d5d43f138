//! Constraints, and the samurai's board.

use serde_json::{Value, json};

use super::*;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::link::fragment;
use crate::sudoku::testing::puzzle;

fn givens(variant: Variant) -> Grid {
    puzzle(Kind::new(9, variant).unwrap(), Some(Level::Easy), 0).givens().clone()
}

/// One puzzle in another program's JSON, and in a list of ours.
fn documents(mut fields: Value) -> [String; 2] {
    fields["puzzle"] = LINE.into();
    [fields.to_string(), json!({ "format": 1, "generator": 1, "puzzles": [fields] }).to_string()]
}

#[test]
fn markings_name_their_variant_and_count_cells_from_zero() {
    let zeros = |count| "0".repeat(count);
    let cases = [
        (json!({ "thermos": [[10, 1, 2]] }), "thermo-31001020".to_string()),
        (
            json!({ "dots": [{ "cells": [1, 0], "color": "white" }, { "cells": [0, 9], "colour": "Black" }] }),
            format!("kropki-7{}", zeros(80)),
        ),
        (json!({ "greater": [[0, 1], [10, 1]] }), format!("greater-16{}", zeros(79))),
        (json!({ "odd": [2], "even": [3] }), format!("odd-even-0021{}", zeros(77))),
        (json!({ "variant": "anti-knight" }), "anti-knight".into()),
    ];
    for (fields, packed) in cases {
        for text in documents(fields) {
            let found = Vec::from_iter(read(&text).into_iter().map(|grid| grid.map(|grid| fragment(&grid))));
            assert_eq!(found, [Ok(format!("{}-{packed}", LINE.replace('.', "0")))], "{text}");
        }
    }
}

#[test]
fn a_malformed_constraint_is_refused_with_its_place() {
    let cases = [
        (json!({ "thermos": [[0, 1], [0, 2]] }), "thermometer 2 is not two or more cells that each touch"),
        (json!({ "thermos": [[8, 9]] }), "thermometer 1 is not two or more cells"),
        (json!({ "thermos": [[4]] }), "thermometer 1 is not two or more cells"),
        (json!({ "thermos": [[0, 1, 0]] }), "the same cell twice"),
        (json!({ "thermos": [[80, 81]] }), "cell 81, which is outside the grid"),
        (json!({ "thermos": [[0, 1, 2, 3, 4, 5, 6, 7, 8, 17]] }), "10 cells, and the grid has 9 digits"),
        (json!({ "thermos": [[0, 1], [0, -1]] }), "item 2 of its \"thermos\""),
        (json!({ "thermos": "0,1" }), "it is a list"),
        (
            json!({ "dots": [{ "cells": [0, 10], "color": "white" }] }),
            "dot 1 is not between two cells that share a side",
        ),
        (json!({ "dots": [{ "cells": [0, 1], "color": "red" }] }), "white or black"),
        (json!({ "greater": [[0, 1], [1, 0]] }), "sign 2 is in the same place as sign 1"),
        (json!({ "greater": [[0, 1], [1, 10], [10, 9], [9, 0]] }), "go in a circle"),
        (json!({ "odd": [2], "even": [2] }), "in the same place"),
        (json!({ "thermos": [[0, 1]], "greater": [[3, 4]] }), "both"),
        (json!({ "variant": "kropki", "thermos": [[0, 1]] }), "kropki"),
        (json!({ "variant": "thermo" }), "thermo"),
        (json!({ "variant": "samurai" }), "a samurai has 369"),
    ];
    for (fields, cause) in cases {
        documents(fields).iter().for_each(|text| assert_refused(text, cause));
    }
}

#[test]
fn odd_and_even_may_be_keys_for_anything_else() {
    assert_eq!(read(json!({ "odd": LINE, "even": [HOLLOW] }).to_string()), grids(&[HOLLOW, LINE]));
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    for variant in [Variant::Thermo, Variant::Kropki, Variant::Greater, Variant::OddEven] {
        let whole = fragment(&givens(variant));
        for cut in 1..30 {
            assert_refused(&format!("https://example.com/solver.html#{}", &whole[..whole.len() - cut]), "");
        }
    }
}

#[test]
fn a_samurai_is_a_line_with_or_without_its_gaps() {
    let samurai = givens(Variant::Samurai);
    let (line, mut square) = (samurai.to_string(), vec!['.'; 441]);
    line.chars().enumerate().for_each(|(cell, digit)| square[samurai.layout().geometry().square(cell)] = digit);
    for text in [
        line.clone(),
        String::from_iter(&square),
        json!({ "puzzle": line }).to_string(),
        format!("id,puzzle\n7,{line}"),
    ] {
        assert_eq!(read(&text), [Ok(samurai.clone())], "{text}");
    }
    square[10] = '5';
    assert_refused(&String::from_iter(square), "digits in the gaps");
    assert_refused(&line[1..], "a samurai has 369");
}

#[test]
fn a_samurai_may_be_laid_out_as_it_looks() {
    let samurai = givens(Variant::Samurai);
    let laid_out = |blank: &str, gap: &str, between: &str| {
        let mut square = vec![gap.to_string(); 441];
        for (cell, digit) in samurai.to_string().chars().enumerate() {
            square[samurai.layout().geometry().square(cell)] = digit.to_string().replace('.', blank);
        }
        Vec::from_iter(square.chunks(21).map(|row| row.join(between)))
    };
    for text in [
        laid_out(".", ".", "").join("\n"),
        laid_out(".", " ", "").join("\n"),
        laid_out("0", " ", " ").join("\n"),
        laid_out("0", "0", ",").join("\n"),
        laid_out("", "", ",").join("\n"),
        format!(";{}", laid_out("", "", ";").join("\n;")),
        json!({ "variant": "samurai", "puzzle": laid_out(".", ".", "") }).to_string(),
        format!("[[{}]]", laid_out("0", "null", ",").join("],[")),
    ] {
        assert_eq!(read(&text), [Ok(samurai.clone())], "{text}");
        assert_eq!(read(format!("Monday\n{text}\n\nTuesday\n{text}\n")).iter().flatten().count(), 2, "{text}");
    }
}
