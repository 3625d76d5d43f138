//! Nothing passes in silence.

use std::ops::Range;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;

use super::forms::{forms_with_rules, plain_forms, rich_forms};
use super::*;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::solve::Puzzle;
use crate::sudoku::testing::{puzzle, seeded};

const TITLES: [&str; 25] = [
    "Monday",
    "****************",
    "1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 7)",
    "https://example.org/groups/1234432112344321/posts",
    "Wednesday",
    "Puzzle 12 of 2026",
    "No. 7",
    "1/5/2024",
    "2026-03-14 09:30",
    "# a comment, with 1, 2, 3",
    "// another",
    "Easy, medium, hard, and 3 more",
    "Rated 3.2 (x-wing), 27 clues",
    "Don't guess :-(",
    "[Week 3",
    "{draft}",
    "See https://example.org/sudoku/rules#top",
    "Café du coin · été",
    "Easy ........................ 3",
    "\"Best of\" the club",
    "A bad face",
    "name: Club night",
    "- solved in 4 min",
    "数独 第3回",
    "commit 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b",
];

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let count = |kind: Kind| match (kind.variant(), kind.size()) {
        (Variant::Classic, 9) => 40,
        (Variant::Classic, _) => 4,
        _ => 1,
    };
    Kind::all().flat_map(|kind| (0..count(kind)).map(move |number| puzzle(kind, Some(Level::Medium), number))).collect()
});

#[derive(Debug)]
struct Entry {
    puzzle: Index,
    form: Index,
    titles: Vec<Index>,
    /// Where a character is lost, and what takes its place.
    slip: Option<(Index, &'static str)>,
}

fn entries(slips: f64) -> impl Strategy<Value = Vec<Entry>> {
    let slip = proptest::option::weighted(slips, (any::<Index>(), proptest::sample::select(&["", "q", " ", "77"][..])));
    let entry = (any::<Index>(), any::<Index>(), proptest::collection::vec(any::<Index>(), 0..3), slip);
    proptest::collection::vec(entry.prop_map(|(puzzle, form, titles, slip)| Entry { puzzle, form, titles, slip }), 1..8)
}

struct Written {
    puzzle: &'static Puzzle,
    lines: Range<usize>,
    has_slip: bool,
}

fn write(entries: &[Entry]) -> (String, Vec<Written>) {
    let (mut text, mut written) = (String::new(), Vec::new());
    for entry in entries {
        let puzzle = entry.puzzle.get(&PUZZLES);
        let mut forms = forms_with_rules(puzzle);
        if puzzle.givens().layout().kind().variant() == Variant::Classic {
            forms.extend(plain_forms(puzzle.givens()).into_iter().chain(rich_forms(puzzle)));
        }
        let mut form = entry.form.get(&forms).clone();
        if let Some((place, slip)) = entry.slip {
            let digits: Vec<_> = form.match_indices(|character| ('1'..='9').contains(&character)).collect();
            let at = place.get(&digits).0;
            // The halves of a 4x4 are too short to be told from numbers.
            form.replace_range(at..=at, if puzzle.givens().size() == 4 { slip.trim() } else { slip });
        }
        let first = text.lines().count() + 1;
        entry.titles.iter().for_each(|title| text.extend([title.get(&TITLES), "\n"]));
        text.extend([&form, "\n"]);
        written.push(Written { puzzle, lines: first..text.lines().count() + 1, has_slip: entry.slip.is_some() });
    }
    (text, written)
}

#[test]
fn a_line_of_stars_under_a_grid_is_not_its_last_row() {
    for size in [9, 16] {
        let givens = puzzle(Kind::new(size, Variant::Classic).unwrap(), Some(Level::Medium), 0).givens().clone();
        let cells = Vec::from_iter(givens.to_string().chars().map(String::from));
        let rows: String = cells.chunks(size).map(|row| format!("echo \" {}\"\n", row.join(" "))).collect();
        assert_eq!(read(format!("{rows}\n{}\n", "*".repeat(size))), [Ok(givens)]);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn puzzles_in_mixed_forms_among_titles_all_come_out(entries in entries(f64::MIN_POSITIVE)) {
        let (text, written) = write(&entries);
        let expected = Vec::from_iter(written.iter().map(|written| Ok(written.puzzle.givens().clone())));
        prop_assert_eq!(read(&text), expected, "\n{}", text);
    }

    #[test]
    fn with_slips_each_puzzle_comes_out_or_is_named(entries in entries(0.3)) {
        let (text, written) = write(&entries);
        let records = records(text.as_bytes(), InputFormat::Auto);
        // After damaged JSON nothing can be trusted, and its error says so.
        let end = records.iter().find(|record| record.grid.as_ref().is_err_and(|cause| cause.contains("the rest of the file")));
        for written in written.iter().filter(|written| end.is_none_or(|end| written.lines.start <= end.line)) {
            let is_its = |grid: &Grid| grid == written.puzzle.givens() || (written.has_slip && grid.cells().contains(&0));
            let accounts_for = |record: &Record| written.lines.contains(&record.line) && record.grid.as_ref().map_or(true, is_its);
            prop_assert!(records.iter().any(accounts_for), "lines {:?} of\n{}", written.lines, text);
        }
    }
}
