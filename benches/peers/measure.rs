//! Runs one command, and checks what it gave.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use gen_site::{Grid, Puzzle};

use crate::work::{Check, Work};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gen-site");

pub fn ours(arguments: &str) -> String {
    format!("'{PROGRAM}' {arguments}")
}

/// The seconds that a shell command took, and what it printed.
pub fn run(command: &str, folder: &Path) -> Result<(f64, String)> {
    // Debian puts its puzzle programs in a folder that is not on every PATH.
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let start = Instant::now();
    let output =
        Command::new("sh").args(["-c", command]).env("PATH", path).current_dir(folder).stdin(Stdio::null()).output()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{command} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok((seconds, String::from_utf8_lossy(&output.stdout).into()))
}

fn check_ours(work: &Work, output: &str, folder: &Path) -> Result<()> {
    match work.check {
        Check::Puzzles(level) => {
            ensure!(output.lines().collect::<HashSet<_>>().len() == work.count, "too few different puzzles");
            for line in output.lines() {
                let puzzle = Puzzle::new(line.parse()?)?;
                ensure!(
                    level.is_none_or(|level| puzzle.grade().level().name() == level),
                    "{line} is at the wrong level"
                );
            }
        }
        Check::Clues(clues) => {
            ensure!(output.lines().collect::<HashSet<_>>().len() == work.count, "too few different puzzles");
            for line in output.lines() {
                ensure!(Puzzle::new(line.parse()?)?.givens().clues() == clues, "{line} has other clues");
            }
        }
        Check::HardJson => {
            fs::write(folder.join("made.json"), output)?;
            ensure!(
                run(&ours("grade made.json"), folder)?.1.matches("\thard\t").count() == work.count,
                "not all are hard"
            );
        }
        Check::Unique => ensure!(output == "1\n".repeat(work.count), "a count is wrong"),
        Check::Lines => ensure!(output.lines().count() == work.count, "a line is missing"),
        Check::Site => ensure!(
            ["public/booklets/all-1-a4.pdf", "book.pdf"].iter().any(|file| folder.join(file).exists()),
            "no PDF was made"
        ),
    }
    Ok(())
}

/// Peers write in many forms, so this checks what they have in common.
fn check_peer(work: &Work, count: usize, mut output: String, folder: &Path) -> Result<()> {
    for file in fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())) {
        output += &Some(file?)
            .filter(|file| !file.ends_with("input.txt"))
            .and_then(|file| fs::read_to_string(file).ok())
            .unwrap_or_default();
    }
    ensure!(output.lines().count() >= count, "it gave {} lines for {count} puzzles", output.lines().count());
    for line in output.lines() {
        // A solver may put the puzzle before a comma, and a generator its scores after a space.
        let answer = line.rsplit(',').next().and_then(|last| last.split(' ').next()).unwrap_or_default();
        match (&work.check, answer.parse::<Grid>()) {
            (Check::Unique, Ok(grid)) if !grid.is_solved() => bail!("{line} is not a solution"),
            (Check::Unique, Err(_)) if line.trim() != "1" => bail!("{line:?} is neither a solution nor the count 1"),
            (Check::Puzzles(_), Ok(grid)) if grid.count_solutions(2) != 1 => bail!("{line} does not have one solution"),
            _ => {}
        }
    }
    Ok(())
}

/// The seconds for each puzzle in one run. `is_ours` chooses the check.
pub fn time(work: &Work, command: &str, count: usize, is_ours: bool) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    if let Some(input) = &work.input {
        fs::copy(input, folder.path().join("input.txt"))?;
    }
    let (seconds, output) =
        run(&command.replace("{n}", &count.to_string()).replace("{file}", "input.txt"), folder.path())?;
    if is_ours { check_ours(work, &output, folder.path()) } else { check_peer(work, count, output, folder.path()) }?;
    Ok(seconds / count as f64)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn shown(seconds: f64) -> String {
    match seconds {
        ..1e-5 => format!("{:.2} µs", seconds * 1e6),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
