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
