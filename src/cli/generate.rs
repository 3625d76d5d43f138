//! `gen-site generate`: puzzles on standard output, as they are made.

use std::io::{IsTerminal, Write};

use anyhow::Result;
use indicatif::ProgressBar;

use super::options::{Format, GenerateOptions};
use super::{choose, console};
use crate::catalog::{self, Deal, Entry, Request};
use crate::render::json;

/// The most puzzles that `--input` converts at once, since they are all checked before any is written.
const MOST_INPUT: usize = 2_000_000;

pub fn run(options: &GenerateOptions) -> Result<()> {
    let request = choose::request(&options.puzzles, || Ok(None))?;
    if request.input.is_empty() {
        let count = request.places().end - request.places().start;
        // On a terminal the puzzles themselves show the progress.
        let bar = if std::io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            console::progress("Generating", count)
        };
        let tick = || bar.inc(1);
        let deal = Deal::new(&request, options.format != Format::Line, &tick)?;
        // Said first, since a reader such as `head` may end the program early.
        if options.puzzles.seed.is_none() || request.volumes != (1..=1) {
            choose::report_origin(&request);
        }
        write(options, &request, deal)
    } else {
        write(options, &request, catalog::import(&request, MOST_INPUT, &console::say)?.into_iter().map(Ok))
    }
}

fn write(options: &GenerateOptions, request: &Request, entries: impl Iterator<Item = Result<Entry>>) -> Result<()> {
    let mut out = console::stdout();
    match options.format {
        Format::Json => json::write(&mut out, request, entries, &[])?,
        Format::Line => {
            for entry in entries {
                writeln!(out, "{}", entry?.puzzle.givens())?;
            }
        }
    }
    Ok(out.flush()?)
}
