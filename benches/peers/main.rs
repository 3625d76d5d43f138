//! Times gen-site beside its peers, and checks every answer. `docs/performance.md` has the method.
//!
//! `cargo bench -- [WORK...] [--data DIR] [--runs N] [--baseline PROGRAM | --peer WORK:NAME=COMMAND...]`
//!
//! In a command, `{n}` is the number of puzzles to make and `{file}` the puzzles to read. Its output is
//! what it prints, or else what it writes to `{file}`'s folder.

mod alone;
mod browser;
mod extremes;
mod measure;
mod minutes;
mod options;
mod rebuild;
mod work;
mod works;

use anyhow::{Context, Result};
use browser::browser;
use clap::Parser;
use extremes::{rare, scale, spread};
use measure::{median, run, shown, time};
use minutes::minutes;
use options::Options;
use rebuild::rebuild;
use work::Peer;
use works::works;

fn main() -> Result<()> {
    let (options, desk) = (Options::parse(), tempfile::tempdir()?);
    if let Some(file) = &options.alone {
        return alone::count_each(file);
    }
    println!("| Work | gen-site, each puzzle | Peer | Peer, each puzzle | Times as fast |\n|---|--:|---|--:|--:|");
    for mut work in works(&options, desk.path())? {
        let is_installed = |Peer { name, command, .. }: &Peer| {
            let program = command.split(' ').next().unwrap_or_default();
            run(&format!("command -v {program}"), desk.path())
                .inspect_err(|_| eprintln!("skipped: {name} is not installed"))
                .is_ok()
        };
        work.peers.retain(is_installed);
        let (mut own, mut peers) = (Vec::new(), vec![Vec::new(); work.peers.len()]);
        for _ in 0..options.runs.get() {
            own.push(time(&work, &work.ours, work.count, true).with_context(|| format!("{}: gen-site", work.name))?);
            for (Peer { name, command, count, is_ours }, times) in work.peers.iter().zip(&mut peers) {
                times.push(time(&work, command, *count, *is_ours).with_context(|| format!("{}: {name}", work.name))?);
            }
        }
        let each = shown(median(own.clone()));
        if work.peers.is_empty() {
            println!("| {} | {each} | | | |", work.name);
        }
        for (Peer { name, .. }, times) in work.peers.iter().zip(peers) {
            // A machine's speed drifts, so each run is set only against the one beside it.
            let ratio = median(times.iter().zip(&own).map(|(peer, own)| peer / own).collect());
            let ratio = if ratio < 0.1 { format!("1/{:.0}", 1.0 / ratio) } else { format!("{ratio:.2}") };
            println!("| {} | {each} | {name} | {} | {ratio} |", work.name, shown(median(times)));
        }
    }
    // These take minutes, two write gigabytes and the last needs Node, so they run only when named.
    let is_named = |name: &str| options.works.iter().any(|work| work == name);
    if is_named("minutes") {
        minutes(&options, desk.path())?;
    }
    if is_named("spread") {
        spread(desk.path())?;
    }
    if is_named("rare") {
        rare(desk.path())?;
    }
    if is_named("scale") {
        scale(desk.path())?;
    }
    if is_named("rebuild") {
        rebuild(&options, desk.path())?;
    }
    if is_named("browser") {
        browser(desk.path())?;
    }
    Ok(())
}
