use crate::pdf::has_tools;
use crate::support::{Desk, EASY, column};

#[test]
fn input_keeps_its_order_and_filters_keep_its_ids() {
    let desk = Desk::new();
    let made = desk.puzzles("--count 10 --seed 3");
    desk.write("in.txt", column(&made, "puzzle").join("\n"));
    assert_eq!(desk.puzzles("--input in.txt"), made);
    assert_eq!(desk.puzzles("--input in.txt --count 3"), made[..3]);
    assert_eq!(column(&desk.puzzles("--input in.txt --level expert"), "id"), ["expert-1", "expert-2"]);
    desk.fails("--input in.txt --count 11", 1, &["11", "10"]);
}

#[test]
fn every_bad_line_is_listed_and_nothing_is_written() {
    let desk = Desk::new();
    let lines = [
        EASY.into(),
        EASY[1..].into(),
        EASY.replacen('.', "q", 1),
        EASY.replacen('.', "5", 1),
        EASY.replacen('.', "1", 1),
        ".".repeat(81),
    ];
    desk.write("in.txt", lines.join("\n"));
    let causes = [
        "in.txt:2: wrong length",
        "in.txt:3: stray character 'q'",
        "in.txt:4: the givens clash",
        "in.txt:5: the puzzle has no solution",
        "in.txt:6: the puzzle has more than one",
    ];
    desk.fails("--input in.txt", 1, &causes);
    desk.fails("--input missing.txt", 1, &["missing.txt"]);
    assert!(!desk.path("public").exists());
}

#[test]
fn skip_invalid_goes_on_and_repeats_are_dropped_with_a_note() {
    let desk = Desk::new();
    desk.write("in.txt", format!("{EASY}\n{}\n{}\n", &EASY[1..], EASY.replace('.', "0")));
    let run = desk.ok("generate --input in.txt --skip-invalid");
    assert_eq!(run.out, format!("{EASY}\n"));
    assert!(
        ["in.txt:2: wrong length", "Skipped 1 bad puzzle", "in.txt:3: dropped, as it repeats in.txt:1"]
            .iter()
            .all(|note| run.err.contains(note))
    );
}

#[test]
fn folders_are_walked_in_the_order_that_people_count() {
    let desk = Desk::new();
    let lines = desk.ok("generate --count 3 --seed 1").out;
    ["all/2.txt", "all/10.sdk", "all/more/1"].iter().zip(lines.lines()).for_each(|(name, line)| desk.write(name, line));
    desk.write("all/.DS_Store", [0, 0, 0, 1]);
    assert_eq!(desk.ok("generate --input all").out, lines);
    assert_eq!(desk.pipe("generate --input -", lines.clone()).out, lines);
}

#[test]
fn excluded_puzzles_are_skipped_with_their_numbers_and_the_count_is_met() {
    let desk = Desk::new();
    desk.ok("--count 3 --seed 1 --level easy --out old");
    let all = desk.puzzles("--count 9 --seed 1 --level easy");
    desk.write("more.txt", all[4]["puzzle"].as_str().unwrap());
    for old in ["old/puzzles.json", "old"] {
        let volume = |number| {
            desk.puzzles(&format!("--count 2 --seed 1 --level easy --volume {number} --exclude {old} more.txt"))
        };
        assert_eq!([volume(1), volume(2)].concat(), [3, 5, 6, 7].map(|at| all[at].clone()));
    }
    desk.write("bad.txt", &EASY[1..]);
    desk.fails("generate --exclude bad.txt", 1, &["bad.txt:1"]);
}

#[test]
fn a_site_rebuilt_from_its_own_list_keeps_its_pages_and_its_seed() {
    let desk = Desk::new();
    desk.ok("--count 7 --seed 5 --volume 2");
    let before = desk.files("public/puzzles");
    desk.ok("--input public/puzzles.json");
    assert!(desk.files("public/puzzles") == before && desk.json("public/puzzles.json")["seed"] == "5");
}

#[test]
fn two_lists_with_the_same_ids_keep_all_their_puzzles() {
    let desk = Desk::new();
    (1..=2).for_each(|seed| {
        desk.write(&format!("{seed}.json"), desk.ok(&format!("generate --count 2 --seed {seed} --format json")).out)
    });
    assert_eq!(column(&desk.puzzles("--input 1.json 2.json"), "id"), ["easy-1", "medium-1", "easy-2", "medium-2"]);
}

#[test]
fn a_list_is_checked_like_any_other_file() {
    let desk = Desk::new();
    let list = desk.ok("generate --count 2 --seed 1 --variant classic,killer --format json").out;
    let cases = [
        ("\"easy-1\"", "\"../../outside\"", "in.json:7: the id"),
        ("\"format\": 1", "\"format\": 2", "newer gen-site"),
        ("\"cells\":[0,", "\"cells\":[999,", "in.json:8: cage 1"),
        ("\"booklets\"", "", "JSON is damaged"),
    ];
    for (from, to, cause) in cases {
        desk.write("in.json", list.replacen(from, to, 1));
        desk.fails("--input in.json", 1, &[cause]);
    }
    assert_eq!(desk.files("").len(), 1);
}

#[test]
fn each_format_reads_back_to_the_same_puzzles() {
    let desk = Desk::new();
    let mixed = "--size 4,6,8,9,12,16";
    for (format, kinds) in [
        ("line", mixed),
        ("sdm", mixed),
        ("grid", mixed),
        ("opensudoku", ""),
        ("csv", "--size 4,9,16 --variant classic,x"),
    ] {
        let options = format!("--count 12 --seed 1 --level easy,medium {kinds}");
        desk.write("written", desk.ok(&format!("generate {options} --format {format}")).out);
        assert_eq!(desk.puzzles("--input written"), desk.puzzles(&options), "{format}");
    }
    desk.fails("generate --size 6 --format opensudoku", 1, &["classic 9x9", "json"]);
}

#[test]
fn qqwing_reads_what_we_write_and_we_read_what_it_writes() {
    if !has_tools(&["qqwing"]) {
        return;
    }
    let desk = Desk::new();
    let qqwing = |arguments: &str, input: &str| {
        String::from_utf8(
            assert_cmd::Command::new("qqwing").args(arguments.split(' ')).write_stdin(input).output().unwrap().stdout,
        )
        .unwrap()
    };
    let lines = desk.ok("generate --count 5 --seed 1").out;
    for format in ["line", "grid"] {
        let written = desk.ok(&format!("generate --count 5 --seed 1 --format {format}")).out;
        assert_eq!(qqwing("--solve --one-line", &written), desk.pipe("solve", lines.clone()).out);
    }
    for style in ["--one-line", "--compact", "--readable", "--csv"] {
        for extras in ["--nosolution", "--solution --stats --timer --count-solutions"] {
            let written = qqwing(&format!("--solve --puzzle {style} {extras}"), &lines);
            assert_eq!(desk.pipe("generate --input -", written).out, lines, "{style} {extras}");
        }
    }
}

#[test]
fn a_solution_is_never_published_as_a_puzzle() {
    let desk = Desk::new();
    desk.write("in.csv", format!("id,puzzle,solution\n1,,{}\n", crate::support::EASY_SOLVED));
    desk.fails("--input in.csv", 1, &["in.csv:2: every cell is filled"]);
}
