//! Standard error: notes, and progress on a terminal.

use std::io::{self, BufWriter, StdoutLock, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A closed standard error is no reason to stop the job.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Shown only on a terminal, and cleared when dropped.
pub fn progress(doing: &'static str, length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta}").unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear)
}

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// A count with its noun: `1 puzzle`, `1,200 puzzles`. The command line speaks English only.
pub fn counted(count: usize, noun: &str) -> String {
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", groups.join(","), if count == 1 { "" } else { "s" })
}

/// `a, b and c`
pub fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
