//! Times gen-site beside its peers, and checks every answer. `docs/performance.md` has the method.
//!
//! `cargo bench -- [WORK...] [--data DIR] [--peer WORK:NAME=COMMAND]...`
//!
//! In a command, `{n}` is the number of puzzles to make and `{file}` the puzzles to read. Its output is
//! what it prints, or else what it writes to `{file}`'s folder.

mod extremes;
mod measure;
mod works;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use extremes::{scale, spread};
use measure::{ours, run, shown, time};
use works::works;

/// Each command is run this often, in turn with its peers, and its best time counts.
const RUNS: usize = 3;

#[derive(Parser)]
struct Options {
    /// Run only the work whose names start with these
    works: Vec<String>,
    /// A folder with ordinary.txt, 17-clue.txt and hardest.txt [default: generated puzzles for the first, and skip the rest]
    #[arg(long)]
    data: Option<PathBuf>,
    /// Another program to time, for each work whose name starts with WORK
    #[arg(long, value_name = "WORK:NAME=COMMAND")]
    peer: Vec<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let (options, desk) = (Options::parse(), tempfile::tempdir()?);
    println!("| Work | gen-site, each puzzle | Peer | Peer, each puzzle | Times as fast |\n|---|--:|---|--:|--:|");
    for mut work in works(&options, desk.path())? {
        let is_installed = |(name, command, _): &(String, String, usize)| {
            let program = command.split(' ').next().unwrap_or_default();
            run(&format!("command -v {program}"), desk.path())
                .inspect_err(|_| eprintln!("skipped: {name} is not installed"))
                .is_ok()
        };
        work.peers.retain(is_installed);
        let (mut best, mut peers) = (f64::MAX, vec![f64::MAX; work.peers.len()]);
        for _ in 0..RUNS {
            best = best.min(
                time(&work, &ours(&work.ours), work.count, true).with_context(|| format!("{}: gen-site", work.name))?,
            );
            for ((name, command, count), best) in work.peers.iter().zip(&mut peers) {
                *best =
                    best.min(time(&work, command, *count, false).with_context(|| format!("{}: {name}", work.name))?);
            }
        }
        if work.peers.is_empty() {
            println!("| {} | {} | | | |", work.name, shown(best));
        }
        for ((name, ..), peer) in work.peers.iter().zip(peers) {
            println!("| {} | {} | {name} | {} | {:.2} |", work.name, shown(best), shown(peer), peer / best);
        }
    }
    // These take minutes, and the second writes gigabytes, so they run only when named.
    let is_named = |name: &str| options.works.iter().any(|work| work == name);
    is_named("spread").then(|| spread(desk.path())).transpose()?;
    is_named("scale").then(|| scale(desk.path())).transpose()?;
    Ok(())
}
