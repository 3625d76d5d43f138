//! The command line: flags and settings into a spec, one job, and its report or its error out.
//! This is not part of the library's interface.

mod batch;
mod commands;
mod console;
mod failure;
mod flags;
mod init;
mod keys;
mod options;
mod parsers;
mod print_options;
mod run;
mod serve;
mod settings;
mod summary;

pub use run::main;
