//! The command line: options in, one job, errors out. This is not part of the library's interface.

mod appearance;
mod batch;
mod book;
mod choose;
mod console;
mod generate;
mod options;
mod own_files;
mod printer;
mod settings;
mod site;
mod values;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use options::{Cli, Command};

pub fn main() -> ExitCode {
    match run() {
        Ok(status) => status,
        Err(error) => report(&error),
    }
}

fn run() -> Result<ExitCode> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let given = Cli::command().try_get_matches_from(&arguments)?;
    // Straight after the command's name, where no list of paths can swallow them.
    let start = 1 + usize::from(given.subcommand().is_some());
    arguments.splice(start..start, settings::flags(&given)?);
    let cli = Cli::try_parse_from(arguments)?;
    let done = |()| ExitCode::SUCCESS;
    match &cli.command {
        None => on_threads(&cli.site.puzzles.run, || site::run(&cli.site).map(done)),
        Some(Command::Book(command)) => on_threads(&command.puzzles.run, || book::run(command).map(done)),
        Some(Command::Generate(options)) => on_threads(&options.puzzles.run, || generate::run(options).map(done)),
        Some(Command::Solve(options)) => on_threads(&options.files.run, || batch::solve(options)),
        Some(Command::Completions { shell }) => {
            // Through a buffer, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "gen-site", &mut script);
            Ok(std::io::stdout().write_all(&script).map(done)?)
        }
        Some(Command::Grade(options)) => on_threads(&options.files.run, || batch::grade(options)),
    }
}

/// The calling thread is one of the pool, so `--threads 1` starts no other.
fn on_threads(options: &options::RunOptions, job: impl FnOnce() -> Result<ExitCode>) -> Result<ExitCode> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from));
    pool.use_current_thread().build_global().context("--threads: cannot start that many; ask for fewer")?;
    job()
}

/// The one place that prints an error, with its chain of causes.
fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        let _ = usage.print();
        return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
    }
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    console::say(&format!("error: {error:#}"));
    ExitCode::FAILURE
}

/// An error for options that cannot go together.
fn wrong_usage(message: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).into()
}
