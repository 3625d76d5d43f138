//! `gen-site solve` and `gen-site grade`: one answer for each puzzle, in the order read.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::console;
use super::options::{FileOptions, GradeOptions, SolveOptions};
use crate::board::{Grid, Symbols};
use crate::catalog::{Sourced, Sources, why_not};
use crate::explain::Account;
use crate::solve::SolveError;

/// The output for some puzzles, and what was wrong with any of them.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    problems: Vec<String>,
}

pub fn solve(options: &SolveOptions) -> Result<ExitCode> {
    answer_each(&options.files, "invalid", |grid, out| {
        match options.count_up_to {
            Some(limit) => out.extend(itoa::Buffer::new().format(grid.count_solutions(limit)).bytes()),
            None => match grid.solve() {
                Ok(solution) => out.extend(solution.line(b'.')),
                Err(error) => return Err(refuse(grid, error, out)),
            },
        }
        Ok(())
    })
}

pub fn grade(options: &GradeOptions) -> Result<ExitCode> {
    answer_each(&options.files, "-\tinvalid\t-\t-", |grid, out| {
        out.extend(grid.line(b'.').chain([b'\t']));
        if let Err(error) = grid.solve() {
            let cause = refuse(grid, error, out);
            out.extend(b"\t-\t-");
            return Err(cause);
        }
        let grade = crate::grade::grade(grid);
        out.extend(format!("{}\t{}\t{}", grade.rating_text(), grade.level(), grade.technique().unwrap_or("-")).bytes());
        if options.steps {
            out.extend(Account::of(grid).text(&Symbols::default()).bytes());
        }
        Ok(())
    })
}

/// Writes the word that stands for a grid that is not a puzzle, and gives the cause in full.
fn refuse(grid: &Grid, error: SolveError, out: &mut Vec<u8>) -> String {
    let word = match error {
        SolveError::NoSolution => "none",
        SolveError::MultipleSolutions => "multiple",
        SolveError::GaveUp => "unknown",
    };
    out.extend(word.bytes());
    why_not(grid, error)
}

/// `unreadable` stands for text that is not a grid, so that the output's lines still match the input's puzzles.
fn answer_each(
    options: &FileOptions,
    unreadable: &str,
    answer: impl Fn(&Grid, &mut Vec<u8>) -> Result<(), String> + Sync,
) -> Result<ExitCode> {
    let add = |mut answers: Answers, sourced: &Sourced| {
        let outcome = match &sourced.record.grid {
            Ok(grid) => answer(grid, &mut answers.text),
            Err(cause) => {
                answers.text.extend(unreadable.bytes());
                Err(cause.clone())
            }
        };
        answers.text.push(b'\n');
        answers.problems.extend(outcome.err().map(|cause| sourced.report(cause)));
        answers
    };
    let paths = if options.paths.is_empty() { &["-".into()][..] } else { &options.paths };
    let (mut out, mut status, mut count) = (console::stdout(), ExitCode::SUCCESS, 0);
    for batch in Sources::new(paths, options.variant)? {
        let batch = batch?;
        count += batch.len();
        for answers in batch.par_iter().with_max_len(32).fold(Answers::default, add).collect::<Vec<_>>() {
            out.write_all(&answers.text)?;
            for problem in answers.problems {
                console::say(&problem);
                status = ExitCode::FAILURE;
            }
        }
        out.flush()?;
    }
    ensure!(count > 0, "there are no puzzles in {}", Sources::names(paths));
    Ok(status)
}
