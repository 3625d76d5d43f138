//! Givens in the shape of a built-in pattern or a user's drawing.

use gen_site::Puzzle;
use serde_json::Value;

use crate::support::{Desk, column};

const HEART: &str =
    ".##...##.\n####.####\n#...#...#\n#.......#\n##.....##\n.##...##.\n..##.##..\n...###...\n....#....\n";
const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "diabolical"];

fn shape(puzzle: &Value) -> String {
    puzzle["puzzle"].as_str().unwrap().chars().map(|cell| if cell == '.' { '.' } else { '#' }).collect()
}

fn flat(drawing: &str) -> String {
    drawing.replace('\n', "")
}

fn built_ins() -> Vec<(&'static str, String)> {
    let rows = |block: &'static str| Vec::from_iter(block.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    let blocks = include_str!("../../src/catalog/patterns/built-in.txt").split("\n\n").map(rows);
    let named = |rows: Vec<Vec<&'static str>>| {
        Vec::from_iter((0..rows[0].len()).map(|at| (rows[0][at], rows[1..].iter().map(|row| row[at]).collect())))
    };
    blocks.flat_map(named).collect()
}

#[test]
fn every_built_in_pattern_comes_at_every_level() {
    let (desk, all) = (Desk::new(), built_ins());
    assert_eq!(all.len(), 15 + 26);
    for (name, drawing) in all {
        let puzzles = desk.puzzles(&format!("--count 5 --seed 1 --pattern {name}"));
        assert_eq!(puzzles.len(), 5);
        for (puzzle, level) in puzzles.iter().zip(LEVELS) {
            let proved = Puzzle::new(puzzle["puzzle"].as_str().unwrap().parse().unwrap()).unwrap();
            assert_eq!((shape(puzzle), proved.grade().level().name()), (drawing.clone(), level), "{name}");
            assert_eq!(puzzle["solution"], proved.solution().to_string());
        }
    }
}

#[test]
fn the_help_and_the_manual_name_every_shape() {
    let (help, manual) = (Desk::new().ok("generate --help").out, include_str!("../../docs/patterns.md"));
    for (name, _) in built_ins().into_iter().filter(|(name, _)| !name.starts_with("letter-")) {
        assert!(help.contains(name) && manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn one_shape_gives_the_same_puzzles_however_it_is_named_or_drawn() {
    let desk = Desk::new();
    let make = |pattern: &str| desk.ok(&format!("generate --count 2 --seed 1 --pattern {pattern}")).out;
    let spaced = String::from_iter(HEART.chars().flat_map(|cell| [cell, ' ']));
    let windows = format!("\u{feff}\r\n{}\r\n", HEART.replace('\n', "\r\n"));
    for drawing in [HEART.into(), HEART.replace('#', "❤️"), HEART.replace('#', "0"), flat(HEART), spaced, windows] {
        desk.write("own.txt", &drawing);
        assert_eq!(make("own.txt"), make("HEART"), "{drawing}");
    }
    for (file, comma, blank) in [("own.csv", ",", ""), ("own.CSV", ";", "."), ("own.tsv", "\t", " ")] {
        let row = |row: &str| Vec::from_iter(row.chars().map(|cell| if cell == '.' { blank } else { "x" })).join(comma);
        desk.write(file, Vec::from_iter(HEART.lines().map(row)).join("\r\n"));
        assert_eq!(make(file), make("heart"), "{file}");
        let padded = String::from_iter(HEART.lines().map(|line| format!("{}{comma}\n", row(line))));
        desk.write(file, format!("  \n{padded}{}", format!("{}\n", comma.repeat(9)).repeat(2)));
        assert_eq!(make(file), make("heart"), "{file} with empty rows and a column past the drawing");
        desk.write(file, Vec::from_iter(HEART.lines().map(|line| row(line.trim_end_matches('.')))).join("\n"));
        assert_eq!(make(file), make("heart"), "{file} with short rows");
    }
    assert_eq!(make("M"), make("letter-m"));
}

#[test]
fn a_pattern_goes_with_other_sizes_variants_and_filters() {
    let desk = Desk::new();
    for variant in ["x", "jigsaw", "odd-even"] {
        let list = desk
            .ok(&format!("generate --count 1 --seed 1 --format json --pattern heart --level hard --variant {variant}"));
        assert_eq!(shape(&serde_json::from_str::<Value>(&list.out).unwrap()["puzzles"][0]), flat(HEART));
        assert!(desk.pipe("grade", list.out).out.contains("\thard\t"), "{variant}");
    }
    let small = ".#..#.\n#.##.#\n#....#\n#....#\n.#..#.\n..##..\n";
    let large = String::from_iter((0..256).map(|cell| if (cell / 16 + cell % 16 * 3) % 7 < 4 { '#' } else { '.' }));
    for (size, drawing) in [(6, small), (16, &large)] {
        desk.write("own.txt", drawing);
        let puzzles = desk.puzzles(&format!("--count 1 --seed 1 --level medium --size {size} --pattern own.txt"));
        assert_eq!(shape(&puzzles[0]), flat(drawing));
        assert!(desk.pipe("grade", puzzles[0]["puzzle"].as_str().unwrap()).out.contains("\tmedium\t"));
    }
    let winged = desk.puzzles("--count 1 --seed 1 --pattern heart --technique xy-wing");
    assert_eq!((shape(&winged[0]), column(&winged, "technique")), (flat(HEART), vec!["xy-wing"]));
}

#[test]
fn sections_have_patterns_of_their_own_beside_their_settings() {
    let desk = Desk::new();
    desk.write("club/own.txt", HEART);
    let sections = "[[section]]\n[[section]]\npattern = 'star'\n[[section]]\npattern = 'none'\n";
    desk.write("club/gen-site.toml", format!("seed = 1\ncount = 1\nlevel = 'hard'\npattern = 'own.txt'\n{sections}"));
    let puzzles = desk.puzzles("--config club/gen-site.toml");
    let star = built_ins().into_iter().find(|(name, _)| *name == "star").unwrap().1;
    assert_eq!([shape(&puzzles[0]), shape(&puzzles[1])], [flat(HEART), star]);
    assert_eq!(puzzles[2], desk.puzzles("--seed 1 --count 3 --level hard")[2]);
}

#[test]
fn a_site_follows_a_change_to_its_drawing_and_never_writes_over_it() {
    let desk = Desk::new();
    for drawing in [HEART.to_owned(), HEART.replace("....#....", "#...#...#")] {
        desk.write("own.txt", &drawing);
        desk.ok("--dates 2027-02-14..2027-02-14 --today 2027-02-14 --seed 1 --pdf=false --pattern own.txt");
        let list = desk.json("public/puzzles.json");
        assert_eq!((shape(&list["puzzles"][0]), &list["request"]["pattern"]), (flat(&drawing), &"own.txt".into()));
    }
    desk.write("book.pdf", HEART);
    desk.fails("book --count 1 --pattern book.pdf", 2, &["would be lost", "--pattern"]);
}

#[test]
fn a_tint_shows_the_shape_unless_grey_is_part_of_the_rule() {
    let desk = Desk::new();
    let tinted_cells = |file: &str| {
        let page = desk.read(file);
        let path = page.split_once(r#"class="tint" d=""#).map_or("", |(_, rest)| rest.split('"').next().unwrap());
        path.matches('M').count()
    };
    let site = "--count 1 --seed 1 --level hard";
    desk.ok(&format!("{site} --pattern heart"));
    for page in ["puzzles/hard-1", "answers/hard-1", "index", "booklets/all-1"] {
        assert_eq!(tinted_cells(&format!("public/{page}.html")), 33, "{page}");
    }
    let tinted_booklet = std::fs::read(desk.path("public/booklets/all-1-a4.pdf")).unwrap();
    desk.write("own.json", desk.read("public/puzzles.json"));
    desk.ok("--input own.json");
    assert_eq!(tinted_cells("public/puzzles/hard-1.html"), 0);
    assert_ne!(std::fs::read(desk.path("public/booklets/all-1-a4.pdf")).unwrap(), tinted_booklet);
    desk.ok("--input own.json --pattern heart");
    assert_eq!(tinted_cells("public/puzzles/hard-1.html"), 33);
    desk.ok("--dates 2027-02-14..2027-02-14 --today 2027-02-14 --seed 1 --pdf=false --pattern heart --out daily");
    assert_eq!(tinted_cells("daily/puzzles/2027-02-14.html"), 33);
    desk.ok(&format!("{site} --pattern heart --variant x --pdf=false --out x"));
    assert_eq!(tinted_cells("x/puzzles/x-hard-1.html"), 17);
}

#[test]
fn a_refusal_names_the_levels_that_a_pattern_has() {
    let desk = Desk::new();
    desk.write("own.txt", ".#..#.\n#.##.#\n#....#\n#....#\n.#..#.\n..##..\n");
    desk.fails("worksheets --pupils 2 --size 6 --pattern own.txt", 1, &["--level that came up (medium", "more givens"]);
    desk.ok("worksheets --pupils 2 --size 6 --pattern own.txt --level medium");
}

#[test]
fn a_pattern_filters_input_and_takes_the_place_of_a_symmetry() {
    let desk = Desk::new();
    let made = desk.ok("generate --count 2 --seed 1 --pattern heart --symmetry mirror");
    assert!(made.err.contains("symmetry is ignored"));
    desk.write("mixed.txt", desk.ok("generate --count 3 --seed 1").out + &made.out);
    assert_eq!(desk.ok("generate --input mixed.txt --pattern heart").out, made.out);
}

#[test]
fn a_pattern_that_cannot_work_is_refused_with_its_cause() {
    let desk = Desk::new();
    let blank = ".........\n";
    for (drawing, words) in [
        (blank.repeat(2) + &HEART[20..], &["rows 1 and 2", "trade places"][..]),
        ("###.#.###\n".repeat(9), &["columns 4 and 6"]),
        ("#........\n".repeat(9), &["17 or more", "has 9"]),
        ("000000000\n".repeat(9), &["every cell"]),
        (HEART.replace("#.......#", "#......#"), &["own.txt:4", "has 8"]),
        (HEART.replace('.', " "), &["own.txt:1", "but a space"]),
        (HEART.replace("#.......#", "#…....#"), &["own.txt:4", "[#][…][.]"]),
        (HEART[10..].into(), &["own.txt", "9 wide and 8 high"]),
        ("#.#.#.#\n".repeat(7), &["own.txt", "rows is 7"]),
        (String::new(), &["own.txt", "empty"]),
        ("######...\n".repeat(3) + &"......###\n".repeat(6), &["one solution", "add a few givens"]),
    ] {
        desk.write("own.txt", drawing);
        desk.fails("generate --level easy --pattern own.txt", 1, &[&["--pattern"], words].concat());
    }
    desk.fails("generate --pattern hart", 2, &["hart", "heart", "letter"]);
    desk.fails("generate --pattern missing.txt", 1, &["missing.txt"]);
    desk.fails("generate --pattern heart --size 6", 1, &["9x9", "6x6"]);
    desk.fails("generate --pattern heart --clues 25", 1, &["33 givens", "--clues"]);
    desk.write("own.txt", format!("{}\n", "#".repeat(21)).repeat(21));
    desk.fails("generate --variant samurai --pattern own.txt", 1, &["row 1, column 10", "between the grids"]);
}
