use std::collections::{BTreeMap, HashSet};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use gen_site::{Grid, Puzzle};

use crate::support::{Desk, attributes, column};

#[test]
fn levels_are_dealt_in_turn_and_keep_their_bands() {
    let puzzles = Desk::new().puzzles("--count 100 --seed 42");
    let bands = [
        ("easy", 1.0..=1.4, 36..=40),
        ("medium", 1.5..=2.4, 28..=33),
        ("hard", 2.5..=3.9, 17..=36),
        ("expert", 4.0..=4.9, 17..=36),
        ("diabolical", 5.0..=7.5, 17..=36),
    ];
    assert_eq!(puzzles.len(), 100);
    for (place, puzzle) in puzzles.iter().enumerate() {
        let (level, ratings, clues) = &bands[place % 5];
        assert_eq!(puzzle["id"], format!("{level}-{}", place / 5 + 1));
        assert!(
            ratings.contains(&puzzle["rating"].as_f64().unwrap()) && clues.contains(&puzzle["clues"].as_u64().unwrap()),
            "{puzzle}"
        );
        let proved = Puzzle::new(puzzle["puzzle"].as_str().unwrap().parse().unwrap()).unwrap();
        assert_eq!(puzzle["solution"], proved.solution().to_string());
        assert_eq!(proved.grade().level().name(), *level);
    }
    assert_eq!(column(&puzzles, "solution").into_iter().collect::<HashSet<_>>().len(), 100);
}

#[test]
fn an_id_names_one_puzzle_whatever_the_count_volume_levels_or_threads() {
    let desk = Desk::new();
    let all = desk.puzzles("--count 21 --seed a --threads 3");
    assert_eq!(desk.puzzles("--count 8 --seed a --threads 1"), all[..8]);
    assert_eq!(desk.puzzles("--count 7 --seed a --volume 2-3"), all[7..]);
    assert_eq!(desk.puzzles("--count 2 --seed a --level hard"), [all[2].clone(), all[7].clone()]);
    assert_ne!(desk.puzzles("--count 1 --seed b")[0]["puzzle"], all[0]["puzzle"]);
    assert!(desk.ok("generate --count 7 --seed a --volume 2").err.contains("8 to 14"));
}

#[test]
fn givens_keep_each_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(&str, Image); 5] = [
        ("rotate180", |r, c| (8 - r, 8 - c)),
        ("rotate90", |r, c| (c, 8 - r)),
        ("mirror", |r, c| (r, 8 - c)),
        ("flip", |r, c| (8 - r, c)),
        ("diagonal", |r, c| (c, r)),
    ];
    for (name, image) in images {
        for line in Desk::new().ok(&format!("generate --count 5 --seed 1 --symmetry {name}")).out.lines() {
            let grid: Grid = line.parse().unwrap();
            let given = |(row, column)| grid.get(row, column).is_some();
            assert!(
                (0..81).all(|cell| given((cell / 9, cell % 9)) == given(image(cell / 9, cell % 9))),
                "{name}: {line}"
            );
        }
    }
}

#[test]
fn level_any_without_symmetry_is_minimal() {
    for line in Desk::new().ok("generate --count 20 --seed 1 --level any --symmetry none").out.lines() {
        let mut puzzle = Puzzle::new(line.parse().unwrap()).unwrap();
        assert_eq!(puzzle.cull(81, gen_site::Symmetry::None, "again"), 0, "{line}");
    }
}

#[test]
fn clues_ratings_and_techniques_are_met_exactly() {
    let desk = Desk::new();
    assert!(desk.puzzles("--count 2 --seed 1 --clues 21 --symmetry none").iter().all(|puzzle| puzzle["clues"] == 21));
    let rated = desk.puzzles("--count 6 --seed 1 --rating 4.2-4.4");
    assert!(rated.iter().all(|puzzle| (4.2..=4.4).contains(&puzzle["rating"].as_f64().unwrap())));
    let fish = desk.puzzles("--count 2 --seed 1 --technique X-Wing");
    assert_eq!((column(&fish, "technique"), column(&fish, "id")), (vec!["x-wing"; 2], vec!["any-1", "any-2"]));
}

#[test]
fn a_request_that_cannot_be_met_says_what_to_loosen() {
    let desk = Desk::new();
    desk.fails("generate --clues 16", 1, &["--clues", "17"]);
    desk.fails("generate --clues 30 --symmetry rotate90", 1, &["--symmetry none"]);
    desk.fails("generate --level diabolical --clues 70", 1, &["too rare", "widen --clues"]);
    desk.fails("generate --level easy --technique x-wing", 1, &["--level easy", "3.2"]);
    desk.fails("generate --rating 3.3", 1, &["--rating"]);
    desk.fails("--count 100001", 1, &["100,000"]);
    desk.fails("generate --count 18446744073709551615 --volume 2", 1, &["--volume"]);
    assert!(!desk.path("public").exists());
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = Desk::new();
    desk.fails("generate --technique nope", 2, &["x-wing", "swordfish"]);
    desk.fails("generate --level any,easy", 2, &["any"]);
    desk.fails("generate --clues 30-20", 2, &["backwards"]);
    desk.fails("--count 0", 2, &["--count"]);
}

#[test]
fn a_random_seed_is_reported_and_gives_the_same_puzzles_again() {
    let desk = Desk::new();
    let first = desk.ok("generate --count 3");
    let seed = first.err.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(desk.ok(&format!("generate --count 3 --seed {seed}")).out, first.out);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let desk = Desk::new();
    for format in ["line", "json"] {
        let mut command = desk.command(&format!("generate --count 1000000000 --level easy --seed 1 --format {format}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn svg_gives_a_picture_of_each_puzzle_and_answer() {
    let desk = Desk::new();
    desk.ok("generate --count 1 --seed 1 --format svg --out pictures");
    let puzzle = &desk.puzzles("--count 1 --seed 1")[0];
    for (file, field) in [("easy-1.svg", "puzzle"), ("easy-1-answer.svg", "solution")] {
        let (svg, mut cells) = (desk.read(&format!("pictures/{file}")), ['.'; 81]);
        for text in svg.split("<text").skip(1) {
            let place = |name| attributes(text, name)[0].parse::<f32>().unwrap() as usize / 60;
            cells[place("y") * 9 + place("x")] = text.split_once('>').unwrap().1.chars().next().unwrap();
        }
        assert_eq!(puzzle[field], String::from_iter(cells));
    }
    desk.fails("generate --format svg", 2, &["--out"]);
}

#[test]
fn every_engine_gives_the_same_puzzles() {
    let desk = Desk::new();
    let usual = desk.ok("generate --count 40 --seed 1").out;
    for engine in ["portable", "avx2", "avx512"] {
        let output = desk.command("generate --count 40 --seed 1").env("GEN_SITE_ENGINE", engine).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), usual, "{engine}");
    }
}

#[test]
fn pictures_that_want_one_name_are_both_kept_with_a_note() {
    let desk = Desk::new();
    let list = desk.ok("generate --count 2 --seed 1 --format json").out;
    for (first, second, moved) in
        [("a", "a-answer", "a-answer.2.svg"), ("a", "A-Answer", "A-Answer.2.svg"), ("a-answer", "a", "a-answer.2.svg")]
    {
        let desk = Desk::new();
        desk.write("in.json", list.replacen("easy-1", first, 1).replacen("medium-1", second, 1));
        assert!(desk.ok("generate --input in.json --format svg --out pictures").err.contains(moved));
        let files = desk.files("pictures");
        assert!(files.contains_key(moved) && files.contains_key("a.svg"));
        assert_eq!(files.keys().map(|name| name.to_lowercase()).collect::<HashSet<_>>().len(), 4);
        assert_eq!(files.values().collect::<HashSet<_>>().len(), 4);
    }
}

#[test]
fn an_export_counts_the_files_whose_content_it_replaced() {
    let desk = Desk::new();
    let export = |options: &str| desk.ok(&format!("generate --format svg --out pictures {options}")).err;
    assert!(!export("--count 1 --seed 1").contains("Replaced") && !export("--count 2 --seed 1").contains("Replaced"));
    assert!(export("--count 3 --seed 2").contains("Replaced 4 files in pictures"));
    desk.write("pictures/easy-1.svg", "edited");
    assert!(export("--count 3 --seed 2").contains("Replaced 1 file in pictures"));
}

#[test]
fn every_kind_gives_the_rating_and_the_technique_of_its_easy_and_medium_puzzles() {
    let desk = Desk::new();
    for variant in ["classic", "x", "windoku", "jigsaw", "killer"] {
        let options = format!("--seed 1 --size 4,6,8,9,12,16 --variant {variant} --level easy:120,medium:120");
        let puzzles = desk.puzzles(&options);
        for field in ["rating", "technique"] {
            let mut counts = BTreeMap::<_, usize>::new();
            for puzzle in &puzzles {
                *counts.entry([&puzzle["size"], &puzzle[field]].map(|value| value.to_string())).or_default() += 1;
            }
            for ([size, value], _) in counts.into_iter().filter(|&(_, count)| count >= 5) {
                let options = format!("--size {size} --variant {variant} --{field} {}", value.trim_matches('"'));
                assert_eq!(desk.puzzles(&format!("--count 1 --seed 1 {options}"))[0][field].to_string(), value);
            }
        }
    }
}

#[test]
fn a_worked_solution_uses_the_technique_that_was_asked_for() {
    let desk = Desk::new();
    let list = desk.ok("generate --count 10 --seed 1 --technique direct-hidden-pair").out;
    desk.pipe("--input -", list.as_str());
    for (number, line) in (1..).zip(list.lines()) {
        assert!(desk.pipe("grade --steps", line).out.contains("Direct hidden pair"), "{line}");
        assert!(desk.read(&format!("public/answers/medium-{number}.html")).contains("direct-hidden-pair.html"));
    }
}
