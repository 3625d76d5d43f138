//! `gen-site generate`: puzzles on standard output, as they are made.

use std::io::{IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;

use super::options::{Format, GenerateOptions};
use super::{choose, console, look, wrong_usage};
use crate::board::{Kind, Layout, Symbols};
use crate::catalog::{self, Deal, Entry, Request};
use crate::figure::Face;
use crate::output::write_files;
use crate::plan::counted;
use crate::render::{json, picture};

/// The most puzzles that `--input` converts at once, since they are all checked before any is written.
const MOST_INPUT: usize = 2_000_000;

pub fn run(options: &GenerateOptions) -> Result<()> {
    if options.out.is_some() && options.format != Format::Svg {
        return Err(wrong_usage("--out is for --format svg. Other formats go to standard output: add `> FILE`"));
    }
    let request = choose::request(&options.puzzles, || Ok(None))?;
    if request.input.is_empty() {
        check_kinds(options, &request.kinds)?;
        let count = request.places().end - request.places().start;
        // On a terminal the puzzles themselves show the progress.
        let bar = if std::io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            console::progress("Generating", count)
        };
        let tick = |made| bar.inc(made);
        let deal = Deal::new(&request, options.format != Format::Line, &tick)?;
        // Said first, since a reader such as `head` may end the program early.
        if options.puzzles.seed.is_none() || request.volumes != (1..=1) {
            choose::report_origin(&request);
        }
        write(options, &request, deal)
    } else {
        let entries = catalog::import(&request, MOST_INPUT, &console::say)?;
        check_kinds(options, &entries.iter().map(Entry::kind).collect::<Vec<_>>())?;
        write(options, &request, entries.into_iter().map(Ok))
    }
}

/// Refuses a format that would lose part of a puzzle.
fn check_kinds(options: &GenerateOptions, kinds: &[Kind]) -> Result<()> {
    options.symbols.iter().try_for_each(|symbols| look::check_symbols(symbols, kinds.iter().copied()))?;
    if matches!(options.format, Format::Json | Format::Svg) {
        return Ok(());
    }
    let lost = match kinds.iter().find(|&&kind| Layout::standard(kind).is_none()) {
        Some(kind) => format!("the shapes of a {}", kind.variant().name()),
        None if kinds.iter().any(|kind| kind.variant() != kinds[0].variant()) => "which puzzle is which variant".into(),
        None => return Ok(()),
    };
    bail!("this --format cannot hold {lost}; use --format json, or svg")
}

fn write(options: &GenerateOptions, request: &Request, entries: impl Iterator<Item = Result<Entry>>) -> Result<()> {
    let mut out = console::stdout();
    match options.format {
        Format::Json => json::write(&mut out, request, entries, &[])?,
        Format::Svg => pictures(
            options.out.as_deref().context("--format svg needs --out")?,
            &options.symbols.clone().unwrap_or_default(),
            entries,
        )?,
        Format::Line => {
            for entry in entries {
                writeln!(out, "{}", entry?.puzzle.givens())?;
            }
        }
    }
    Ok(out.flush()?)
}

fn pictures(folder: &Path, symbols: &Symbols, entries: impl Iterator<Item = Result<Entry>>) -> Result<()> {
    let mut count = 0;
    for entry in entries {
        let entry = entry?;
        let file = |(face, suffix)| {
            (folder.join(format!("{}{suffix}.svg", entry.id)), picture::svg(&entry, face, symbols).into_bytes())
        };
        write_files(&[(Face::Puzzle, ""), (Face::Answer, "-answer")].map(file))?;
        count += 2;
    }
    console::say(&format!("Wrote {} to {}.", counted(count, "picture"), folder.display()));
    Ok(())
}
