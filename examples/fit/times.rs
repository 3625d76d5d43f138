//! People's times: a line for each puzzle, with how many finished it and their mean time in seconds.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use gen_site::{Grade, Grid, Puzzle};

/// With fewer, a fifth of them says nothing about a fit.
const FEWEST: usize = 50;
const MOST_LISTED: usize = 20;

pub struct Timed {
    pub puzzle: Puzzle,
    pub grade: Grade,
    pub people: f64,
    pub seconds: f64,
}

/// Blank lines are passed over, and so are those that start with `#`, and any columns after the third.
pub fn read(text: &str) -> Result<Vec<Timed>> {
    let (mut all, mut first_lines, mut mistakes) = (Vec::new(), HashMap::new(), Vec::new());
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines.map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        match timed(line) {
            // A repeat could be on both sides of a test.
            Ok(timed) => match *first_lines.entry(timed.puzzle.givens().to_string()).or_insert(number) {
                first if first == number => all.push(timed),
                first => {
                    mistakes.push(format!("line {number}: it repeats the puzzle of line {first}. Join their times"))
                }
            },
            Err(cause) => mistakes.push(format!("line {number}: {cause:#}")),
        }
    }
    let unlisted = mistakes.split_off(mistakes.len().min(MOST_LISTED)).len();
    if unlisted > 0 {
        mistakes.push(format!("and {unlisted} more lines"));
    }
    ensure!(mistakes.is_empty(), "{}", mistakes.join("\n"));
    ensure!(all.len() >= FEWEST, "a fit needs at least {FEWEST} puzzles, and it has {}", all.len());
    let too_quick = all.iter().filter(|timed| timed.seconds < (81 - timed.puzzle.givens().clues()) as f64).count();
    ensure!(
        2 * too_quick < all.len(),
        "most times are under a second for each empty cell. The second column is the people, and the third is seconds"
    );
    Ok(all)
}

fn timed(line: &str) -> Result<Timed> {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').trim(csv::Trim::All).from_reader(line.as_bytes());
    let [puzzle, people, seconds, ..] = Vec::from_iter(reader.headers()?)[..] else {
        bail!("expected a puzzle, a number of people and their mean seconds, with tabs between. Start a header with #");
    };
    let grid: Grid = puzzle.parse().context("it starts with no puzzle. Start a header with #")?;
    ensure!(grid.size() == 9, "only classic 9x9 puzzles have times");
    ensure!(!grid.is_solved(), "every cell is filled");
    let puzzle = Puzzle::new(grid)?;
    let is_count = |people: &f64| *people >= 1.0 && people.fract() == 0.0;
    let is_time = |seconds: &f64| (1.0..=86_400.0).contains(seconds);
    let people = people.parse().ok().filter(is_count).with_context(|| format!("{people:?} is no number of people"))?;
    let seconds =
        seconds.parse().ok().filter(is_time).with_context(|| format!("{seconds:?} is not 1 to 86400 seconds"))?;
    Ok(Timed { grade: puzzle.grade(), puzzle, people, seconds })
}
