//! One row of the benchmark.

use std::path::PathBuf;

pub enum Check {
    /// Lines of different puzzles, each with one solution, at this level if one is named.
    Puzzles(Option<&'static str>),
    /// Likewise, with so many clues.
    Clues(usize),
    /// JSON that gen-site reads back as this many puzzles at the level hard.
    HardJson,
    /// A count of 1 for each puzzle.
    Unique,
    /// A line for each puzzle.
    Lines,
    Site,
}

pub struct Work {
    pub name: &'static str,
    pub count: usize,
    pub input: Option<PathBuf>,
    /// The whole command.
    pub ours: String,
    pub check: Check,
    pub peers: Vec<Peer>,
}

pub struct Peer {
    pub name: String,
    pub command: String,
    /// How many puzzles it makes or reads.
    pub count: usize,
    /// Whether it is a build of gen-site, whose output gets the same checks as ours.
    pub is_ours: bool,
}
