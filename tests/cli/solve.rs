use crate::support::{BEYOND, Desk, EASY, EASY_SOLVED};

fn mixed() -> String {
    format!("{EASY}\n55{}\n{}\n", &EASY[2..], ".".repeat(81))
}

#[test]
fn solve_gives_a_line_for_each_puzzle_and_fails_unless_all_are_unique() {
    let run = Desk::new().pipe("solve", mixed());
    assert_eq!((run.status, run.out), (Some(1), format!("{EASY_SOLVED}\nnone\nmultiple\n")));
    assert!(run.err.contains("standard input:2: the givens clash: row 1, column 1 and row 1, column 2"), "{}", run.err);
}

#[test]
fn counting_stops_at_the_limit_and_succeeds() {
    let run = Desk::new().pipe("solve --count-up-to 7", mixed());
    assert_eq!((run.status, run.out.as_str()), (Some(0), "1\n0\n7\n"));
}

#[test]
fn an_unreadable_line_keeps_its_place_in_the_output() {
    let run = Desk::new().pipe("solve", format!("{}\n{EASY}", &EASY[1..]));
    assert_eq!((run.status, run.out), (Some(1), format!("invalid\n{EASY_SOLVED}\n")));
}

#[test]
fn grade_prints_rating_level_and_technique() {
    let run = Desk::new().pipe("grade", format!("{EASY}\n{BEYOND}\n"));
    assert_eq!(run.out, format!("{EASY}\t1.2\teasy\thidden-single\n{BEYOND}\t9.5+\tdiabolical\t-\n"));
}

#[test]
fn grade_with_steps_tells_the_account_of_the_answer_page() {
    let desk = Desk::new();
    desk.ok("--count 1 --seed 1 --technique xy-wing");
    let puzzle = desk.json("public/puzzles.json")["puzzles"][0]["puzzle"].as_str().unwrap().to_owned();
    let told = desk.pipe("grade --steps", puzzle).out;
    let (_, words) = told.lines().find_map(|line| line.split_once("XY-Wing (4.2): ")).unwrap();
    let page = desk.read("public/answers/any-1.html");
    assert!(words.split(". ").all(|sentence| page.contains(sentence)), "{words}");
}
