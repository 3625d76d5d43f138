//! Requests that drawing cannot meet, and a search does.

use std::collections::HashSet;
use std::io::Read;
use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering};

use gen_site::{Event, Grid, ListSpec, Puzzle, Symmetry};

use crate::support::{Desk, column};

fn proved(line: &str) -> Puzzle {
    Puzzle::new(line.parse().unwrap()).unwrap()
}

#[test]
fn few_clues_come_at_the_level_and_with_the_symmetry_asked() {
    let desk = Desk::new();
    for (options, clues, level) in
        [("--symmetry none", 18, None), ("--symmetry none", 19, Some("hard")), ("", 20, None)]
    {
        let level_option = level.map_or(String::new(), |level| format!("--level {level}"));
        for line in
            desk.ok(&format!("generate --count 3 --seed 1 --clues {clues} {options} {level_option}")).out.lines()
        {
            let puzzle = proved(line);
            assert_eq!(puzzle.givens().clues(), clues);
            assert!(level.is_none_or(|level| puzzle.grade().level().name() == level), "{line}");
            let blanks = || line.chars().map(|cell| cell == '.');
            assert!(!options.is_empty() || blanks().eq(blanks().rev()), "{line}");
        }
    }
}

#[test]
fn a_wide_rating_range_does_not_make_few_clues_too_rare() {
    let out = Desk::new().ok("generate --count 1 --seed 5 --clues 18 --rating 1.0-9.0").out;
    assert_eq!(proved(out.trim()).givens().clues(), 18);
}

#[test]
fn searched_puzzles_are_no_near_copies() {
    let out = Desk::new().ok("generate --count 20 --seed 1 --clues 19 --symmetry none").out;
    let solutions = Vec::from_iter(out.lines().map(|line| proved(line).solution().to_string()));
    assert_eq!(solutions.len(), 20);
    for (at, a) in solutions.iter().enumerate() {
        for b in &solutions[..at] {
            // Two unrelated grids agree in about nine cells, and two neighbours in most.
            assert!(a.chars().zip(b.chars()).filter(|(a, b)| a == b).count() < 30, "{a} {b}");
        }
    }
}

#[test]
fn a_search_gives_the_same_whatever_the_count_the_threads_or_the_engine() {
    let desk = Desk::new();
    for request in ["--clues 19 --symmetry none", "--pattern fish --level hard", "--clues 21 --level easy"] {
        let all = desk.ok(&format!("generate --count 4 --seed 1 --threads 3 {request}")).out;
        for engine in ["portable", "avx2"] {
            let mut command = desk.command(&format!("generate --count 2 --volume 2 --seed 1 --threads 1 {request}"));
            let output = command.env("GEN_SITE_ENGINE", engine).output().unwrap();
            let later = String::from_utf8(output.stdout).unwrap();
            assert!(later.lines().eq(all.lines().skip(2)), "{request}: {engine}");
        }
    }
}

#[test]
fn techniques_that_drawing_misses_come_on_request() {
    let desk = Desk::new();
    for (technique, options) in [
        ("last-cell", ""),
        ("last-cell", "--size 16"),
        ("four-strong-links", ""),
        ("thermo-step", "--variant thermo"),
        ("sign-step", "--variant greater"),
    ] {
        let list = desk.ok(&format!("generate --count 1 --seed 1 --format json --technique {technique} {options}")).out;
        assert!(desk.pipe("grade", list).out.trim_end().ends_with(technique), "{technique} {options}");
    }
}

#[test]
fn many_clues_come_with_a_hard_step_or_a_rule_that_matters() {
    let desk = Desk::new();
    let puzzle = proved(desk.ok("generate --count 1 --seed 1 --clues 50 --level hard").out.trim());
    assert_eq!((puzzle.givens().clues(), puzzle.grade().level().name()), (50, "hard"));

    let samurai = &desk.puzzles("--count 1 --seed 1 --variant samurai --clues 200")[0];
    let cells = samurai["puzzle"].as_str().unwrap();
    // The first grid's rows lie in board rows of 18 cells, and then of 21.
    let first_grid = String::from_iter([0, 18, 36, 54, 72, 90, 108, 129, 150].map(|start| &cells[start..start + 9]));
    assert_eq!(samurai["clues"], 200);
    assert_eq!(first_grid.parse::<Grid>().unwrap().count_solutions(2), 2);
}

#[test]
fn a_technique_that_is_never_the_hardest_is_refused_with_the_reason() {
    let desk = Desk::new();
    let never = "never the hardest step";
    desk.fails("generate --technique direct-claiming", 1, &[never, "--technique direct-pointing"]);
    desk.fails("generate --size 6 --technique jellyfish", 1, &[never, "no room", "--size 8"]);
    desk.fails("generate --size 4 --technique pointing", 1, &[never, "singles"]);
    // A band of four boxes leaves room for it.
    let found = desk.puzzles("--count 1 --seed 1 --size 8 --technique direct-claiming");
    assert_eq!(column(&found, "technique"), ["direct-claiming"]);
}

#[test]
fn a_hopeless_request_is_refused_in_the_same_words_on_any_threads() {
    let desk = Desk::new();
    let errors = HashSet::from([1, 3].map(|threads| desk.run(&format!("generate --clues 17 --threads {threads}")).err));
    assert_eq!(errors.len(), 1);
    assert!(
        errors.iter().all(|error| ["too rare", "the fewest that came up", "--symmetry none"]
            .iter()
            .all(|words| error.contains(words))),
        "{errors:?}"
    );
}

#[test]
fn searched_puzzles_are_written_as_they_come() {
    let desk = Desk::new();
    let mut command = desk.command("generate --count 1000000 --seed 1 --clues 18 --symmetry none --threads 1");
    let (mut child, mut first) = (command.stdout(Stdio::piped()).spawn().unwrap(), [0; 4096]);
    let length = child.stdout.as_mut().unwrap().read(&mut first).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(length > 0 && length < first.len() && length % 82 == 0, "{length}");
}

#[test]
fn a_search_tells_of_its_attempts_as_it_goes() {
    let (mut spec, reports) = (ListSpec::default(), AtomicU64::new(0));
    (spec.puzzles.count, spec.puzzles.seed) = (Some(4), Some("1".into()));
    (spec.puzzles.clues, spec.puzzles.symmetry) = (Some(18..=18), Symmetry::None);
    let count = |event: Event| {
        reports.fetch_add(u64::from(matches!(event, Event::Attempts(1..))), Ordering::Relaxed);
    };
    gen_site::write_list(&spec, &mut Vec::new(), &count).unwrap();
    assert!(reports.into_inner() >= 2);
}
