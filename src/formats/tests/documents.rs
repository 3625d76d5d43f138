use serde_json::json;

use super::*;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::testing::puzzle;

fn of_variant(variant: Variant) -> Grid {
    puzzle(Kind::new(9, variant).unwrap(), Some(Level::Easy), 0).givens().clone()
}

#[test]
fn signs_of_a_comment_in_a_string_hide_nothing() {
    let json = json!([{ "puzzle": numbers(LINE), "url": "https://example.org/#1" }, { "name": "#2", "puzzle": numbers(HOLLOW) }]);
    assert_eq!(read(json.to_string()), grids(&[LINE, HOLLOW]));
}

#[test]
fn json_is_searched_under_any_key_and_at_any_depth() {
    let blanks = |blank| {
        json!(Vec::from_iter(numbers(LINE).iter().map(|row| Vec::from_iter(row.iter().map(|&n| if n == 0 {
            json!(blank)
        } else {
            json!(n.to_string())
        })))))
    };
    let played = LINE.replacen('.', "4", 1);
    for json in [
        json!({ "format": "sdm", "puzzles": [LINE] }),
        json!({ "format": 3, "puzzles": [LINE] }),
        json!({ "a": { "b": [{ "c": numbers(LINE).concat() }] }, "sizes": [4, 6, 8, 9], "created": 1_700_000_000 }),
        json!({ "answer": numbers(SOLVED), "start": blanks(Some("")) }),
        json!({ "grid": blanks(None), "saved": played, "source": "https://sudokupad.app/abc123" }),
        json!({ "board": played, "initial": LINE }),
        json!({ "board": numbers(SOLVED), "fixed": Vec::from_iter(LINE.chars().map(|cell| cell != '.')) }),
        json!({ "grid": LINE.replace('.', " "), "solution": SOLVED }),
        json!({ "puzzles": [LINE], "solutions": [SOLVED] }),
        json!({ "puzzle": LINE, "scores": [3, 4, 2, 2, 3, 0, 0, 1, 1, 2, 2, 4, 4, 0, 1, 3], "userGrid": played }),
        json!({ LINE: SOLVED }),
        json!({ "body": json!({ "rows": rows(LINE) }).to_string() }),
    ] {
        for text in [json.to_string(), format!("{json:#}")] {
            assert_eq!(read(&text), grids(&[LINE]), "{text}");
        }
    }
    assert_eq!(read(format!(r#"{{"puzzle": {}}}"#, LINE.replace('.', "0"))), grids(&[LINE]));
}

#[test]
fn a_long_list_keeps_its_lines_and_the_variant_over_it() {
    let x = of_variant(Variant::X);
    let item = format!("\n{},", json!({ "puzzle": x.to_string() }));
    let found = read(format!(r#"{{"puzzles": [{}{}"{}"], "variant": "X"}}"#, item.repeat(2000), "\n", &LINE[1..]));
    assert!(found[..2000].iter().all(|grid| grid.as_ref() == Ok(&x)));
    assert!(matches!(&found[2000..], [Err(error)] if error.starts_with("2002: wrong length: 80")));
}

#[test]
fn the_rules_beside_a_puzzle_are_honoured_in_every_format() {
    let [x, jigsaw, killer] = [Variant::X, Variant::Jigsaw, Variant::Killer].map(of_variant);
    let cages = Vec::from_iter(
        killer
            .layout()
            .cages()
            .iter()
            .map(|cage| json!({ "sum": cage.value, "cells": Vec::from_iter(cage.cells.iter()) })),
    );
    let cases = [
        (format!("VARIANT,Puzzle\nX,{x}"), &x),
        (format!("\"Puzzle\";\"Type\"\n\"{}\";Diagonal Sudoku", rows(&x.to_string()).join("\n")), &x),
        (format!("- puzzle: {x}\n  variant: x"), &x),
        (format!("<set><sudoku variant='x'>{x}</sudoku></set>"), &x),
        (json!({ "grid": x.to_string(), "diagonal": true }).to_string(), &x),
        (
            json!({ "variant": "jigsaw", "puzzle": jigsaw.to_string(), "regions": jigsaw.layout().regions() })
                .to_string(),
            &jigsaw,
        ),
        (json!({ "puzzle": killer.to_string(), "cages": cages }).to_string(), &killer),
    ];
    for (text, grid) in cases {
        assert_eq!(read(&text), [Ok(grid.clone())], "{text}");
    }
}

#[test]
fn what_cannot_be_read_from_a_document_is_named() {
    let by_position = (0..)
        .zip(LINE.chars())
        .filter(|(_, cell)| *cell != '.')
        .map(|(at, cell)| json!({ "row": at / 9, "column": at % 9, "digit": cell }));
    let cases = [
        (json!({ "puzzle": LINE, "variant": "anti-king" }).to_string(), "lacks: \"anti-king\""),
        (json!({ "puzzle": LINE, "arrows": [[0, 1, 2, 3]] }).to_string(), "lacks: \"arrows\""),
        (json!({ "puzzle": LINE, "cages": [[0, 1]] }).to_string(), "item 1 of its \"cages\" is not in a form"),
        (format!("variant,puzzle\nsandwich,{LINE}"), "2: the puzzle has a rule that gen-site lacks"),
        (json!({ "puzzle": "", "solution": SOLVED }).to_string(), "a stored solution"),
        (json!({ "clues": Vec::from_iter(by_position) }).to_string(), "listed one by one"),
        (format!("[\n{{\"puzzle\": \"{}", &LINE[..40]), "the JSON is cut short"),
        (format!("<?xml version='1.0'?>\n<a>\n<b>{LINE}</c>"), "3: the XML is damaged"),
        (format!("<?xml version='1.0'?>{}", "<a>".repeat(200)), "nested past the limit"),
        ("<opensudoku><game/></opensudoku>".into(), "the game has no data"),
    ];
    for (text, cause) in cases {
        assert_refused(&text, cause);
    }
    let deep = read_as("- ".repeat(200), InputFormat::Yaml);
    assert!(matches!(&deep[..], [Err(error)] if error.contains("nested past the limit")));
}

#[test]
fn yaml_and_xml_hold_rows_and_cells() {
    let each_row = |write: &dyn Fn(&str) -> String| rows(HOLLOW).into_iter().map(write).collect::<String>();
    let each_cell = |row: &str, write: &dyn Fn(char) -> String| row.chars().map(write).collect::<String>();
    for text in [
        format!("name: Club night\nrows:\n{}", each_row(&|row| format!("  - {row}\n"))),
        each_row(&|row| format!("- [{}]\n", each_cell(row, &|cell| format!("{cell}, ").replace('.', "null")))),
        each_row(&|row| format!("-{}", &each_cell(row, &|cell| format!("  - {cell}\n").replace('.', "~"))[1..])),
        format!(
            "- &empty [0, 0, 0, 0, 0, 0, 0, 0, 0]\n{}- *empty\n",
            String::from_iter(numbers(HOLLOW)[1..8].iter().map(|row| format!("- {row:?}\n")))
        ),
        format!("<grid>{}</grid>", each_row(&|row| format!("<row>{row}</row>"))),
        format!(
            "<table><caption>A</caption>{}</table>",
            each_row(&|row| format!(
                "<tr>{}</tr>",
                each_cell(row, &|cell| format!("<td>{cell}</td>").replace('.', ""))
            ))
        ),
        format!("<p>Not XML,<br>but a <a href=\"/play?a=1&amp;p={HOLLOW}\">page</a></p>"),
    ] {
        assert_eq!(read(&text), grids(&[HOLLOW]), "{text}");
    }
}
