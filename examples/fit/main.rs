//! Fits the estimate of solving times to people's. `docs/times.md` has the method.
//!
//! `cargo run --release --example fit -- TIMES [--write]`

mod fitter;
mod prices;
mod score;
#[cfg(test)]
mod tests;
mod times;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use fitter::{FOLDS, Fitter};
use gen_site::Level;
use gen_site::fitting::{Chances, FITTED, Model};
use times::Timed;

const USAGE: &str = "usage: cargo run --release --example fit -- TIMES [--write]";
const FITTED_FILE: &str = "src/sudoku/effort/fitted.rs";

fn main() -> ExitCode {
    match run(&Vec::from_iter(std::env::args_os().skip(1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[OsString]) -> Result<()> {
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        println!(
            "{USAGE}\n\nEach line of TIMES has a puzzle, how many people finished it and their mean seconds, with tabs between."
        );
        return Ok(());
    }
    let (flags, paths): (Vec<_>, Vec<_>) = arguments.iter().partition(|argument| *argument == "--write");
    let path = match paths[..] {
        [path] if !path.to_string_lossy().starts_with('-') => Path::new(path),
        _ => bail!(USAGE),
    };
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let times = times::read(&text).with_context(|| path.display().to_string())?;
    let mut fitter = Fitter::new(&times);
    let (estimates, model) = (fitter.cross_validate(), fitter.fit(&|_| true));
    let in_use = Vec::from_iter((0..times.len()).map(|at| fitter.seconds(&FITTED, at)));
    report(&times, &estimates, &in_use);
    describe(&model);
    if model == FITTED {
        println!("That is the model in use.");
    } else if flags.is_empty() {
        println!("That differs from the model in use. --write puts it in {FITTED_FILE}.");
    } else {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(FITTED_FILE);
        fs::write(file, source(&model)).with_context(|| format!("cannot write {FITTED_FILE}"))?;
        println!(
            "Wrote {FITTED_FILE}. Run web/build too, and read docs/promises.md: --minutes now gives other puzzles."
        );
    }
    Ok(())
}

fn report(times: &[Timed], estimates: &[f64], in_use: &[f64]) {
    let pairs = |estimates: &[f64], is_counted: &dyn Fn(Level) -> bool| -> Vec<(f64, f64)> {
        let counted = estimates.iter().zip(times).filter(|(_, timed)| is_counted(timed.grade.level()));
        counted.map(|(&estimate, timed)| (estimate, timed.seconds)).collect()
    };
    let ratings = times.iter().map(|timed| timed.grade.rating().map_or(f64::MAX, |rating| rating.tenths().into()));
    let ratings = Vec::from_iter(ratings);
    let correlation = |pairs: &[(f64, f64)]| match score::rank_correlation(pairs) {
        value if value.is_nan() => "none".into(),
        value => format!("{value:.3}"),
    };
    let row = |name: &str, estimates: &[f64], is_counted: &dyn Fn(Level) -> bool| {
        let (ours, rated) = (pairs(estimates, is_counted), pairs(&ratings, is_counted));
        if !ours.is_empty() {
            let [median, most] = [0.5, 0.9].map(|share| 100.0 * score::error(&ours, share));
            let (count, ours, rated) = (ours.len(), correlation(&ours), correlation(&rated));
            println!("| {name} | {count} | {ours} | {rated} | {median:.1}% | {most:.0}% |");
        }
    };
    println!("Under {FOLDS}-fold cross-validation, but for the last row:\n");
    println!("| Puzzles | Count | Rank correlation | The rating's | Median error | Nine in ten within |");
    println!("|---|--:|--:|--:|--:|--:|");
    row("All", estimates, &|_| true);
    row("Easy", estimates, &|level| level == Level::Easy);
    row("Medium", estimates, &|level| level == Level::Medium);
    row("Harder", estimates, &|level| level > Level::Medium);
    row("All, by the model in use", in_use, &|_| true);
}

fn describe(&Model { chances, per_cell, per_look, per_point }: &Model) {
    let [cell, look, point] = [per_cell, per_look, per_point].map(|milliseconds| milliseconds as f64 / 1000.0);
    println!("\nSeconds: {cell:.2} for an empty cell, {look:.2} for a look, and {point:.2} for a point of rating.");
    let Chances { in_box, in_line, pointing, naked, harder } = chances;
    let [line, pointing, naked, harder] = [in_line, pointing, naked, harder].map(|chance| 256 / chance);
    println!("Seen at a look: {} in 4 in a box, 1 in {line} in a line, 1 in {pointing} by another box,", in_box / 64);
    println!("1 in {naked} as a cell's last digit, and 1 in {harder} otherwise.\n");
}

fn source(&Model { chances, per_cell, per_look, per_point }: &Model) -> String {
    let Chances { in_box, in_line, pointing, naked, harder } = chances;
    format!(
        "//! Written by `examples/fit`.

use super::{{Chances, Model}};

/// The model that every estimate uses.
pub const FITTED: Model = Model {{
    chances: Chances {{ in_box: {in_box}, in_line: {in_line}, pointing: {pointing}, naked: {naked}, harder: {harder} }},
    per_cell: {per_cell},
    per_look: {per_look},
    per_point: {per_point},
}};
"
    )
}
