//! What users have stored must go on working. The fixtures here are never regenerated: a change that
//! breaks one needs a new version, with the old one kept. See `docs/promises.md`.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::Desk;

fn digest(puzzle: &Value) -> String {
    let mut text = ["id", "puzzle", "regions", "cages"].map(|field| puzzle[field].to_string()).concat();
    text.extend(
        ["thermos", "dots", "greater", "odd", "even"]
            .iter()
            .filter_map(|field| puzzle.get(field))
            .map(Value::to_string),
    );
    Sha256::digest(text).iter().take(4).map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn generator_1_gives_the_puzzles_that_it_always_has() {
    let desk = Desk::new();
    let pinned = [
        include_str!("../fixtures/generator-1.tsv"),
        include_str!("../fixtures/generator-1-picked.tsv"),
        include_str!("../fixtures/generator-1-days.tsv"),
        include_str!("../fixtures/generator-1-minutes.tsv"),
        include_str!("../fixtures/generator-1-constraints.tsv"),
        include_str!("../fixtures/generator-1-searched.tsv"),
    ];
    for line in pinned.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        let (options, expected) = line.split_once('\t').unwrap();
        assert_eq!(desk.puzzles(options).iter().map(digest).collect::<Vec<_>>().join(" "), expected, "{options}");
    }
}

#[test]
fn a_printed_link_opens_its_puzzle() {
    let (desk, pinned) = (Desk::new(), include_str!("../fixtures/links-1.tsv"));
    for (fragment, solution) in pinned.lines().filter_map(|line| line.split_once('\t')) {
        assert_eq!(desk.pipe("solve", format!("https://example.com/solver.html#{fragment}")).out.trim(), solution);
    }
}

#[test]
fn the_librarys_seeds_give_the_grids_that_they_always_have() {
    let mut puzzle = gen_site::Puzzle::new(gen_site::Grid::filled("42")).unwrap();
    puzzle.cull(81, gen_site::Symmetry::Rotate180, "42");
    assert_eq!(
        puzzle.givens().to_string(),
        "....4..3....9.752.....63.187......5.1.3...4.2.2......389.12.....143.9....5..8...."
    );
}

/// Later versions may add fields, but may not change or drop one.
fn assert_holds(found: &Value, pinned: &Value) {
    match pinned {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| assert_holds(found.get(name).expect(name), value))
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().unwrap().len(), items.len());
            items.iter().enumerate().for_each(|(at, item)| assert_holds(&found[at], item));
        }
        _ => assert_eq!(found, pinned),
    }
}

#[test]
fn settings_of_version_1_build_the_list_of_format_1_and_it_reads_back() {
    let (desk, list) = (Desk::new(), include_str!("../fixtures/puzzles-1.json"));
    let pinned: Value = serde_json::from_str(list).unwrap();
    desk.write("gen-site.toml", include_str!("../fixtures/gen-site-1.toml"));
    desk.ok("");
    assert_holds(&desk.json("www/puzzles.json"), &pinned);
    desk.ok("book");
    assert!(desk.path("club-answers.pdf").exists() && desk.ok("generate").out.starts_with('{'));

    let desk = Desk::new();
    desk.write("old.json", list);
    assert_holds(&desk.puzzles("--input old.json").into(), &pinned["puzzles"]);
}
