//! Users' files, folders and standard input as one stream of records.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use crate::formats::{Reader, Record};
use crate::job::{Error, Event, IoContext, Listener, Result, phrase, setting};
use crate::sudoku::board::{Grid, Symbols, Variant};
use crate::sudoku::solve::{Puzzle, SolveError};

/// A record and the file that it came from.
pub struct Sourced {
    pub file: Arc<str>,
    pub record: Record,
}

impl Sourced {
    /// Its file and line, as `a.txt:7`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.record.line)
    }

    /// A message that starts with the place.
    pub fn report(&self, cause: &str) -> String {
        format!("{}: {cause}", self.place())
    }
}

/// The records of some paths in order, in batches. `-` is standard input; a folder is walked by name.
pub struct Sources {
    files: std::vec::IntoIter<PathBuf>,
    variant: Variant,
    open: Option<(Arc<str>, Reader<'static>)>,
}

impl Sources {
    /// `variant` is for puzzles that do not name their own.
    pub fn new(paths: &[PathBuf], variant: Variant) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            if !path.is_dir() {
                files.push(path.clone());
                continue;
            }
            let is_wanted = |entry: &walkdir::DirEntry| {
                let (name, folder) = (entry.file_name().to_string_lossy(), entry.path().with_file_name(""));
                let is_litter = name.starts_with('.') || ["Thumbs.db", "desktop.ini"].contains(&&*name);
                // All that a site holds is in its one list.
                entry.depth() == 0 || (!is_litter && (name == "puzzles.json" || !folder.join(".gen-site").is_file()))
            };
            for entry in WalkDir::new(path)
                .follow_links(true)
                .sort_by_key(|entry| natural(entry.file_name()))
                .into_iter()
                .filter_entry(is_wanted)
            {
                let entry = entry.map_err(io::Error::other).cannot("read the folder", path)?;
                if entry.file_type().is_file() {
                    files.push(entry.into_path());
                }
            }
        }
        Ok(Self { files: files.into_iter(), variant, open: None })
    }

    pub fn names(paths: &[PathBuf]) -> String {
        paths.iter().map(|path| Self::name_of(path)).collect::<Vec<_>>().join(", ")
    }

    fn name_of(path: &Path) -> String {
        if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
    }

    fn open(path: &Path, variant: Variant) -> Result<(Arc<str>, Reader<'static>)> {
        let reader = if path == Path::new("-") {
            Reader::new(io::stdin(), None, variant)
        } else {
            File::open(path)
                .and_then(|file| file.metadata().and_then(|about| Reader::new(file, Some(about.len()), variant)))
        };
        Ok((Self::name_of(path).into(), reader.cannot("read", Self::name_of(path).as_ref())?))
    }
}

/// A key that puts `2.txt` before `10.txt`.
fn natural(name: &std::ffi::OsStr) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}

impl Iterator for Sources {
    type Item = Result<Vec<Sourced>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((file, records)) = &mut self.open {
                match records.next() {
                    Some(Ok(batch)) => {
                        return Some(Ok(batch
                            .into_iter()
                            .map(|record| Sourced { file: file.clone(), record })
                            .collect()));
                    }
                    Some(Err(error)) => return Some(Err(Error::io(&format!("cannot read {file}"), &error))),
                    None => self.open = None,
                }
            }
            match Self::open(&self.files.next()?, self.variant) {
                Ok(open) => self.open = Some(open),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

/// Why a record is not a puzzle.
pub struct Flaw {
    /// `None` if it is not even a grid.
    pub error: Option<SolveError>,
    pub cause: String,
}

/// Proves that each record is a puzzle.
pub fn prove(records: &[Sourced]) -> Vec<std::result::Result<Puzzle, Flaw>> {
    let grids: Vec<&Grid> = records.iter().filter_map(|sourced| sourced.record.grid.as_ref().ok()).collect();
    let mut proofs = Puzzle::each(&grids).into_iter();
    let proof = |sourced: &Sourced| match &sourced.record.grid {
        Ok(grid) => Some(proofs.next()?.map_err(|error| Flaw { error: Some(error), cause: why_not(grid, error) })),
        Err(cause) => Some(Err(Flaw { error: None, cause: cause.clone() })),
    };
    records.iter().filter_map(proof).collect()
}

fn why_not(grid: &Grid, error: SolveError) -> String {
    let Some((a, b)) = grid.clashes().next() else { return error.to_string() };
    let place = |cell| format!("row {}, column {}", cell / grid.size() + 1, cell % grid.size() + 1);
    format!("the givens clash: {} and {} both hold {}", place(a), place(b), Symbols::default().of(grid.cells()[a]))
}

/// Fails with every bad puzzle, or goes on without them and says so.
pub fn settle(mistakes: Vec<String>, skip_invalid: bool, on: Listener) -> Result<()> {
    let bad = match mistakes.len() {
        0 => return Ok(()),
        1 => "1 bad puzzle".into(),
        count => format!("{count} bad puzzles"),
    };
    if !skip_invalid {
        let way_out = phrase!["Mend what is listed above, or set ", setting("skip-invalid"), " to go on without it"];
        return Err(Error::input(format!("{bad}, so nothing was written")).advise(way_out).after(mistakes));
    }
    for note in mistakes.iter().chain([&format!("Skipped {bad}.")]) {
        on(Event::Note(note));
    }
    Ok(())
}
