//! A large site's weight, and what it costs to add one puzzle to it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};

use crate::measure::{ours, run};
use crate::options::Options;

struct Growth {
    name: &'static str,
    before: &'static str,
    after: &'static str,
    /// After it.
    puzzles: usize,
}

const BY_COUNT: Growth =
    Growth { name: "10,000 puzzles, and one more", before: "--count 10000", after: "--count 10001", puzzles: 10_001 };
const BY_DAY: Growth = Growth {
    name: "Ten years of days with a feed, and the next day",
    before: "--base-url https://example.com/ --dates 2027-01-01..today+30 --today 2036-12-01",
    after: "--base-url https://example.com/ --dates 2027-01-01..today+30 --today 2036-12-02",
    puzzles: 3_654,
};

/// The best of each time, and the site after its last rebuild.
#[derive(Default)]
struct Outcome {
    first_seconds: f64,
    again_seconds: f64,
    files: usize,
    touched: usize,
    bytes: u64,
}

pub fn rebuild(options: &Options, desk: &Path) -> Result<()> {
    let baseline = options.baseline.as_ref().map(std::path::absolute).transpose()?;
    let mut rows = vec![("gen-site", ours(""), BY_COUNT), ("gen-site", ours(""), BY_DAY)];
    // The first release has no dates.
    rows.extend(baseline.map(|program| ("baseline", format!("'{}'", program.display()), BY_COUNT)));
    let slowest = || Outcome { first_seconds: f64::MAX, again_seconds: f64::MAX, ..Outcome::default() };
    let mut outcomes: Vec<_> = rows.iter().map(|_| slowest()).collect();
    for _ in 0..options.runs.get() {
        for ((_, program, growth), best) in rows.iter().zip(&mut outcomes) {
            let outcome = grow(program, growth, desk)?;
            let first_seconds = best.first_seconds.min(outcome.first_seconds);
            *best = Outcome { first_seconds, again_seconds: best.again_seconds.min(outcome.again_seconds), ..outcome };
        }
    }
    println!("\n| Site | Program | First build | Rebuild | Files touched | Each puzzle |\n|---|---|--:|--:|--:|--:|");
    for ((name, _, growth), Outcome { first_seconds, again_seconds, files, touched, bytes }) in
        rows.iter().zip(&outcomes)
    {
        let (site, each) = (growth.name, *bytes as f64 / growth.puzzles as f64 / 1000.0);
        println!(
            "| {site} | {name} | {first_seconds:.1} s | {again_seconds:.1} s | {touched} of {files} | {each:.1} KB |"
        );
    }
    if let [ours, _, baseline] = &outcomes[..] {
        println!(
            "\nThe rebuild is {:.2} times as fast as the baseline's.",
            baseline.again_seconds / ours.again_seconds
        );
    }
    Ok(())
}

fn grow(program: &str, growth: &Growth, desk: &Path) -> Result<Outcome> {
    let (site, build) = (desk.join("public"), |options| run(&format!("{program} --seed 1 {options}"), desk));
    let first_seconds = build(growth.before)?.0;
    let before = files(&site)?;
    let again_seconds = build(growth.after)?.0;
    let after = files(&site)?;
    ensure!(fs::read_dir(site.join("puzzles"))?.count() == growth.puzzles, "pages are missing");
    fs::remove_dir_all(site)?;
    let touched = after.iter().filter(|&(path, stamp)| before.get(path) != Some(stamp)).count();
    let bytes = after.values().map(|(length, _)| length).sum();
    Ok(Outcome { first_seconds, again_seconds, files: after.len(), touched, bytes })
}

/// Each one's length, and when it was written.
fn files(site: &Path) -> Result<HashMap<PathBuf, (u64, SystemTime)>> {
    let mut files = HashMap::new();
    for entry in walkdir::WalkDir::new(site) {
        let entry = entry?;
        let about = entry.metadata()?;
        if about.is_file() {
            files.insert(entry.into_path(), (about.len(), about.modified()?));
        }
    }
    Ok(files)
}
