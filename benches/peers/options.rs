//! The benchmark's command line.

use std::path::PathBuf;

#[derive(clap::Parser)]
pub struct Options {
    /// Run only the work whose names start with these
    pub works: Vec<String>,
    /// A folder with ordinary.txt, 17-clue.txt and hardest.txt [default: generated puzzles for the first, and skip the rest]
    #[arg(long)]
    pub data: Option<PathBuf>,
    /// Another program to time, for each work whose name starts with WORK
    #[arg(long, value_name = "WORK:NAME=COMMAND")]
    pub peer: Vec<String>,
    /// Another build of gen-site, to time on every work in place of the peers
    #[arg(long, value_name = "PROGRAM", conflicts_with = "peer")]
    pub baseline: Option<PathBuf>,
    /// How often each command is run, in turn with its peers. The median counts
    #[arg(long, value_name = "N", default_value = "5")]
    pub runs: std::num::NonZeroUsize,
    /// Count the solutions of each puzzle in this file on its own, and time nothing
    #[arg(long, hide = true)]
    pub alone: Option<PathBuf>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}
