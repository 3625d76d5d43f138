//! Standard error: notes, and progress on a terminal.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::{PoisonError, RwLock};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::job::{Event, Listener, Report, Result};
use crate::words;

/// A closed standard error is no reason to stop the job.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A bar for the stage that a job is at. It is shown only on a terminal, and cleared when dropped.
#[derive(Default)]
pub struct Progress(RwLock<Option<ProgressBar>>);

impl Progress {
    pub fn show(&self, event: Event) {
        match event {
            Event::Note(note) => say(note),
            Event::Seed(_) => {}
            Event::Stage(name, steps) => {
                let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta}");
                let bar = ProgressBar::new(steps).with_style(style.unwrap_or(ProgressStyle::default_bar()));
                let mut current = self.0.write().unwrap_or_else(PoisonError::into_inner);
                *current = Some(bar.with_message(name.to_owned()).with_finish(ProgressFinish::AndClear));
            }
            Event::Progress(steps) => {
                if let Some(bar) = &*self.0.read().unwrap_or_else(PoisonError::into_inner) {
                    bar.inc(steps);
                }
            }
        }
    }
}

/// The bar is gone by the time that the job's report or error is printed.
pub fn with_progress(job: impl FnOnce(Listener) -> Result<Report>) -> Result<Report> {
    let progress = Progress::default();
    job(&|event| progress.show(event))
}

pub fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// A count with its noun: `1 puzzle`, `1,200 puzzles`. The command line speaks English only.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(count: usize) -> String {
    words::grouped(&count.to_string(), ",")
}

/// `a, b and c`
pub fn list(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
