//! The forms of a grid that other programs read.

use serde_json::{Map, Value, json};

use super::apps::fpuzzles::SIGNS;
use super::rules::extra_units;
use crate::sudoku::board::{Cell, Grid, Layout, Marking, Variant};
use crate::sudoku::constraint::{BLACK, EVEN, ODD, WHITE};
use crate::sudoku::solve::Puzzle;

/// What goes before the games of an `.opensudoku` file, and after them.
pub const OPENSUDOKU: [&str; 2] =
    ["<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n", "</opensudoku>\n"];

pub fn opensudoku_game(grid: &Grid) -> String {
    format!("  <game data=\"{}\"/>\n", grid.line(b'0').map(char::from).collect::<String>())
}

/// Rows of spaced digits, with rules between the boxes.
pub fn framed(grid: &Grid) -> String {
    let (line, (rows, columns)) = (grid.to_string(), grid.layout().kind().box_shape());
    let spaced = |part: &[u8]| part.iter().map(|&cell| format!(" {}", char::from(cell))).collect::<String>();
    let row = |row: &[u8]| row.chunks(columns).map(spaced).collect::<Vec<_>>().join(" |") + "\n";
    let band = |band: &[u8]| band.chunks(grid.size()).map(row).collect::<String>();
    let rule = vec!["-".repeat(2 * columns + 1); rows].join("+") + "\n";
    line.as_bytes().chunks(rows * grid.size()).map(band).collect::<Vec<_>>().join(&rule)
}

/// A link that opens the puzzle in SudokuPad, which checks a player's answer against its solution.
pub fn sudokupad(puzzle: &Puzzle, title: &str, rules: &str) -> String {
    let (givens, layout, size) = (puzzle.givens(), puzzle.givens().layout(), puzzle.givens().size());
    let (regions, mut cells) = (layout.regions(), vec![Map::new(); layout.cell_count()]);
    for (at, (cell, &digit)) in cells.iter_mut().zip(givens.cells()).enumerate() {
        if digit != 0 {
            cell.extend([("value".into(), digit.into()), ("given".into(), true.into())]);
        }
        if let Some(regions) = &regions {
            cell.insert("region".into(), regions[at].into());
        }
    }
    let (grid, solution) = (Vec::from_iter(cells.chunks(size)), puzzle.solution().cells());
    let mut json = json!({ "size": size, "title": title, "ruleset": rules, "grid": grid, "solution": solution });
    add_rules(&mut json, layout);
    // The packer pads with one `=` too many.
    let packed = lz_str::compress_to_base64(json.to_string().as_str());
    let packed = packed.trim_end_matches('=');
    format!("https://sudokupad.app/fpuzzles{packed:=<0$}", packed.len().next_multiple_of(4))
}

fn add_rules(json: &mut Value, layout: &Layout) {
    let name = |cell: Cell| format!("R{}C{}", cell / layout.size() + 1, cell % layout.size() + 1);
    let names = |marking: &Marking| Vec::from_iter(marking.path().map(name));
    let each = |item: &dyn Fn(&Marking) -> Value| Value::from_iter(layout.markings().iter().map(item));
    let each_of = |value: usize, item: &dyn Fn(&Marking) -> Value| {
        Value::from_iter(layout.markings().iter().filter(|marking| marking.value == value).map(item))
    };
    match layout.kind().variant() {
        Variant::X => ["diagonal+", "diagonal-"].into_iter().for_each(|diagonal| json[diagonal] = true.into()),
        Variant::Windoku => {
            let windows = extra_units(layout).map(|window| json!({ "cells": Vec::from_iter(window.iter().map(name)) }));
            json["extraregion"] = Value::from_iter(windows);
        }
        Variant::Killer => {
            json["killercage"] = each(&|cage| json!({ "cells": names(cage), "value": cage.value.to_string() }))
        }
        Variant::Thermo => json["thermometer"] = each(&|path| json!({ "lines": [names(path)] })),
        Variant::Kropki => {
            for (key, colour) in [("difference", WHITE), ("ratio", BLACK)] {
                json[key] = each_of(colour, &|dot| json!({ "cells": names(dot) }));
            }
            (json["nonconsecutive"], json["negative"]) = (true.into(), json!(["ratio"]));
        }
        Variant::Greater => {
            json["text"] = each(&|sign| {
                let (greater, less) = (sign.cell(0), sign.cell(1));
                let text = SIGNS[2 * usize::from(greater.abs_diff(less) > 1) + usize::from(greater > less)];
                json!({ "cells": names(sign), "value": text, "fontC": "#000000", "size": 0.5 })
            });
        }
        Variant::OddEven => {
            for (key, value) in [("odd", ODD), ("even", EVEN)] {
                json[key] = each_of(value, &|marking| json!({ "cell": name(marking.cell(0)) }));
            }
        }
        Variant::AntiKnight => json["antiknight"] = true.into(),
        // The format has no samurai, so a list of them is refused.
        Variant::Classic | Variant::Jigsaw | Variant::Samurai => {}
    }
}
