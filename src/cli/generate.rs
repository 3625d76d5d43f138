//! `gen-site generate`: puzzles on standard output, as they are made.

use std::io::{IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;

use super::console::{self, counted};
use super::options::{Format, GenerateOptions};
use super::{appearance, choose, wrong_usage};
use crate::catalog::{self, Entry, Request, Sequence};
use crate::export::{json, picture};
use crate::formats;
use crate::output::write_files;
use crate::sudoku::board::{Kind, Layout, Symbols};
use crate::sudoku::figure::Face;

/// The most puzzles that `--input` converts at once, since they are all checked before any is written.
const MOST_INPUT: usize = 2_000_000;

pub fn run(options: &GenerateOptions) -> Result<()> {
    if options.out.is_some() && options.format != Format::Svg {
        return Err(wrong_usage("--out is for --format svg. Other formats go to standard output: add `> FILE`"));
    }
    if options.out.is_none() && options.format == Format::Svg {
        return Err(wrong_usage("--format svg writes files, so it needs --out DIR"));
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
        let deal = Sequence::new(&request, matches!(options.format, Format::Json | Format::Csv), &tick)?;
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
    options.symbols.iter().try_for_each(|symbols| appearance::check_symbols(symbols, kinds.iter().copied()))?;
    if matches!(options.format, Format::Json | Format::Svg) {
        return Ok(());
    }
    let lost = match kinds.iter().find(|&&kind| Layout::standard(kind).is_none()) {
        Some(kind) => format!("the shapes of a {}", kind.variant().name()),
        None if options.format == Format::Opensudoku && kinds.iter().any(|&kind| kind != Kind::CLASSIC) => {
            "anything but a classic 9x9".into()
        }
        None if options.format != Format::Csv && kinds.iter().any(|kind| kind.variant() != kinds[0].variant()) => {
            "which puzzle is which variant".into()
        }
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
        Format::Line => each(&mut out, ["", ""], entries, |entry| format!("{}\n", entry.puzzle.givens()))?,
        // With zeros, since some apps drop dotted lines.
        Format::Sdm => {
            each(&mut out, ["", ""], entries, |entry| format!("{}\n", entry.puzzle.givens()).replace('.', "0"))?
        }
        Format::Grid => each(&mut out, ["", ""], entries, |entry| formats::framed(entry.puzzle.givens()) + "\n")?,
        Format::Opensudoku => {
            each(&mut out, formats::OPENSUDOKU, entries, |entry| formats::opensudoku_game(entry.puzzle.givens()))?
        }
        Format::Csv => {
            each(&mut out, ["id,size,variant,level,rating,technique,clues,puzzle,solution\n", ""], entries, csv_row)?
        }
    }
    Ok(out.flush()?)
}

fn each(
    out: &mut impl Write,
    [head, tail]: [&str; 2],
    entries: impl Iterator<Item = Result<Entry>>,
    text: fn(&Entry) -> String,
) -> Result<()> {
    out.write_all(head.as_bytes())?;
    for entry in entries {
        out.write_all(text(&entry?).as_bytes())?;
    }
    Ok(out.write_all(tail.as_bytes())?)
}

/// No field needs quoting: an id is letters, digits and hyphens, and starts with no sign.
fn csv_row(entry: &Entry) -> String {
    let (Entry { id, puzzle, .. }, kind, grade) = (entry, entry.kind(), entry.grade());
    let rated = format!("{},{},{}", grade.level(), grade.rating_text(), grade.technique().unwrap_or_default());
    format!(
        "{id},{},{},{rated},{},{},{}\n",
        kind.size(),
        kind.variant().name(),
        puzzle.givens().clues(),
        puzzle.givens(),
        puzzle.solution()
    )
}

fn pictures(folder: &Path, symbols: &Symbols, entries: impl Iterator<Item = Result<Entry>>) -> Result<()> {
    let (words, mut count) = (crate::words::Words::english(), 0);
    for entry in entries {
        let entry = entry?;
        let file = |(face, suffix)| {
            (folder.join(format!("{}{suffix}.svg", entry.id)), picture::svg(&entry, face, symbols, &words).into_bytes())
        };
        write_files(&[(Face::Puzzle, ""), (Face::Answer, "-answer")].map(file))?;
        count += 2;
    }
    console::say(&format!("Wrote {} to {}.", counted(count, "picture"), folder.display()));
    Ok(())
}
