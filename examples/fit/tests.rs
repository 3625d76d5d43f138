use std::io::Write;
use std::path::PathBuf;

use gen_site::fitting::{Dice, Terms};
use gen_site::{Grid, Puzzle, Symmetry};

use super::*;

/// A file of times that a model gives exactly, for puzzles from 45 clues down to the fewest.
fn timed_by(model: &Model, count: usize) -> String {
    let (dice, mut text) = (Dice::new(model.chances), String::new());
    for number in 0..count {
        let mut puzzle = Puzzle::new(Grid::filled(&number.to_string())).unwrap();
        puzzle.cull(36 + number % 40, Symmetry::None, "fit");
        let seconds = model.milliseconds(Terms::of(&puzzle, &puzzle.grade(), &dice)) as f64 / 1000.0;
        text += &format!("{}\t10\t{seconds}\n", puzzle.givens());
    }
    text
}

#[test]
fn the_fit_finds_the_model_behind_some_times_despite_a_wild_one() {
    let chances = Chances { in_box: 192, in_line: 128, pointing: 64, naked: 32, harder: 4 };
    let truth = Model { chances, per_cell: 3000, per_look: 2000, per_point: 50_000 };
    let mut times = times::read(&timed_by(&truth, 120)).unwrap();
    assert_eq!(Fitter::new(&times).fit(&|_| true), truth);
    times[7].seconds *= 10.0;
    let model = Fitter::new(&times).fit(&|_| true);
    assert!(model.chances == chances && model.per_look.abs_diff(2000) <= 60, "{model:?}");
}

#[test]
fn a_folds_own_times_have_no_part_in_its_estimates() {
    let mut times = times::read(&timed_by(&FITTED, 50)).unwrap();
    let before = Fitter::new(&times).cross_validate();
    for timed in times.iter_mut().step_by(FOLDS) {
        timed.seconds *= 3.0;
    }
    let after = Fitter::new(&times).cross_validate();
    assert!((0..50).all(|at| (before[at] == after[at]) == (at % FOLDS == 0)));
}

#[test]
fn scores_are_those_worked_by_hand() {
    // The ranks are 1, 2.5, 2.5, 4 against 1, 3, 2, 4.
    let pairs = [(90.0, 100.0), (200.0, 250.0), (200.0, 125.0), (400.0, 400.0)];
    assert!((score::rank_correlation(&pairs) - 4.5 / 22.5f64.sqrt()).abs() < 1e-12);
    assert!((score::error(&pairs[..3], 0.5) - 0.2).abs() < 1e-12);
}

#[test]
fn a_bad_line_is_named() {
    let good = timed_by(&FITTED, 50);
    let (first, other) = (&good[..81], Grid::filled("x").to_string().replacen(char::is_numeric, ".", 1));
    let refusal = |line: &str| format!("{:#}", times::read(&format!("\u{feff}# times\r\n{good}{line}")).err().unwrap());
    for (line, cause) in [
        (format!("{first}\t3\t100"), "line 52: it repeats the puzzle of line 2"),
        (format!("{other}\t0\t100"), r#"line 52: "0" is no number of people"#),
        (format!("{other}\t2.5\t100"), r#"line 52: "2.5" is no number of people"#),
        (format!("{other}\t\t100"), r#"line 52: "" is no number of people"#),
        (format!("{other}\t3\t4:05"), r#"line 52: "4:05" is not 1 to 86400 seconds"#),
        (format!("{other}\t3"), "line 52: expected a puzzle"),
        ("puzzle\tpeople\tseconds".into(), "line 52: it starts with no puzzle"),
    ] {
        assert!(refusal(&line).starts_with(cause), "{}", refusal(&line));
    }
    assert!(refusal("x\ny").contains("\nline 53: "));
    let swapped = String::from_iter(good.lines().map(|line| format!("{}\t300\t10\n", &line[..81])));
    assert!(times::read(&swapped).err().unwrap().to_string().contains("the third is seconds"));
    assert!(times::read(&good[..good.find('\n').unwrap()]).is_err());
}

#[test]
fn a_file_is_read_as_other_programs_write_it() {
    let plain = timed_by(&FITTED, 50);
    let quoted = String::from_iter(plain.lines().map(|line| format!("\"{}\"\n", line.replace('\t', "\"\t\""))));
    let read =
        |text: &str| Vec::from_iter(times::read(text).unwrap().iter().map(|timed| (timed.people, timed.seconds)));
    for text in
        [plain.replace('\n', "\ta note\n"), plain.replace('\n', "\r"), plain.replace("\t10\t", "\t10.0\t"), quoted]
    {
        assert_eq!(read(&text), read(&plain));
    }
}

#[test]
fn the_model_in_use_is_written_as_the_fit_writes_it() {
    assert_eq!(source(&FITTED), include_str!("../../src/sudoku/effort/fitted.rs"));
}

#[test]
fn peoples_times_give_the_model_in_use_and_bear_it_out() {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");
    let path = PathBuf::from(std::env::var_os("GEN_SITE_DATA").unwrap_or(beside.into())).join("solving-times.tsv");
    let Ok(text) = fs::read_to_string(&path) else {
        // Past the test harness, which would hide it.
        return writeln!(std::io::stderr(), "skipped: no reference data at {}", path.display()).unwrap();
    };
    let times = times::read(&text).unwrap();
    let mut fitter = Fitter::new(&times);
    assert_eq!(fitter.fit(&|_| true), FITTED);
    let pairs = Vec::from_iter(fitter.cross_validate().into_iter().zip(times.iter().map(|timed| timed.seconds)));
    assert!(score::rank_correlation(&pairs) > 0.73 && score::error(&pairs, 0.5) < 1.0 / 7.0);
}
