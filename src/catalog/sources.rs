//! Users' files, folders and standard input as one stream of records.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use walkdir::WalkDir;

use crate::board::{Grid, Symbols, Variant};
use crate::formats::{self, Record};
use crate::solve::{Puzzle, SolveError};

/// A record and the file that it came from.
pub struct Sourced {
    pub file: Arc<str>,
    pub record: Record,
}

impl Sourced {
    /// A message that starts with the place.
    pub fn report(&self, cause: impl std::fmt::Display) -> String {
        format!("{}:{}: {cause}", self.file, self.record.line)
    }
}

type Records = Box<dyn Iterator<Item = io::Result<Vec<Record>>>>;

/// The records of some paths in order, in batches. `-` is standard input; a folder is walked by name.
pub struct Sources {
    files: std::vec::IntoIter<PathBuf>,
    variant: Variant,
    open: Option<(Arc<str>, Records)>,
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
            let hidden =
                |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            for entry in WalkDir::new(path)
                .follow_links(true)
                .sort_by_file_name()
                .into_iter()
                .filter_entry(|entry| !hidden(entry))
            {
                let entry = entry.with_context(|| format!("cannot read the folder {}", path.display()))?;
                files.extend(entry.file_type().is_file().then(|| entry.into_path()));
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

    fn open(path: &Path, variant: Variant) -> Result<(Arc<str>, Records)> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?)
        };
        Ok((Self::name_of(path).into(), Box::new(formats::read(source, variant))))
    }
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
                    Some(Err(error)) => return Some(Err(anyhow!(error).context(format!("cannot read {file}")))),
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
pub fn prove(records: &[Sourced]) -> impl Iterator<Item = Result<Puzzle, Flaw>> {
    let grids: Vec<&Grid> = records.iter().filter_map(|sourced| sourced.record.grid.as_ref().ok()).collect();
    let mut proofs = Puzzle::each(&grids).into_iter();
    records.iter().filter_map(move |sourced| match &sourced.record.grid {
        Ok(grid) => Some(proofs.next()?.map_err(|error| Flaw { error: Some(error), cause: why_not(grid, error) })),
        Err(cause) => Some(Err(Flaw { error: None, cause: cause.clone() })),
    })
}

fn why_not(grid: &Grid, error: SolveError) -> String {
    let Some((a, b)) = grid.clashes().next() else { return error.to_string() };
    let place = |cell| format!("row {}, column {}", cell / grid.size() + 1, cell % grid.size() + 1);
    format!("the givens clash: {} and {} both hold {}", place(a), place(b), Symbols::default().of(grid.cells()[a]))
}
