//! Times gen-site beside its peers, and checks every answer. `docs/performance.md` has the method.
//!
//! `cargo bench -- [WORK...] [--data DIR] [--runs N] [--baseline PROGRAM | --peer WORK:NAME=COMMAND...]`
//!
//! In a command, `{n}` is the number of puzzles to make and `{file}` the puzzles to read. Its output is
//! what it prints, or else what it writes to `{file}`'s folder.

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
use extremes::{scale, spread};
use measure::{ours, run, shown, time};
use minutes::minutes;
use options::Options;
use rebuild::rebuild;
use work::Peer;
use works::works;

fn main() -> Result<()> {
    let (options, desk) = (Options::parse(), tempfile::tempdir()?);
    println!("| Work | gen-site, each puzzle | Peer | Peer, each puzzle | Times as fast |\n|---|--:|---|--:|--:|");
    for mut work in works(&options, desk.path())? {
        let is_installed = |Peer { name, command, .. }: &Peer| {
            let program = command.split(' ').next().unwrap_or_default();
            run(&format!("command -v {program}"), desk.path())
                .inspect_err(|_| eprintln!("skipped: {name} is not installed"))
                .is_ok()
        };
        work.peers.retain(is_installed);
        let (mut best, mut peers) = (f64::MAX, vec![f64::MAX; work.peers.len()]);
        for _ in 0..options.runs.get() {
            best = best.min(
                time(&work, &ours(&work.ours), work.count, true).with_context(|| format!("{}: gen-site", work.name))?,
            );
            for (Peer { name, command, count, is_ours }, best) in work.peers.iter().zip(&mut peers) {
                *best =
                    best.min(time(&work, command, *count, *is_ours).with_context(|| format!("{}: {name}", work.name))?);
            }
        }
        if work.peers.is_empty() {
            println!("| {} | {} | | | |", work.name, shown(best));
        }
        for (Peer { name, .. }, peer) in work.peers.iter().zip(peers) {
            println!("| {} | {} | {name} | {} | {:.2} |", work.name, shown(best), shown(peer), peer / best);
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
