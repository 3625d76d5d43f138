//! Where a PDF goes, with the files that are named after it.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::job::{Error, Event, IoContext, Listener, Result, read_start, setting, values};
use crate::output::{Files, Protected};

pub struct Destination {
    /// The main PDF's, and then its companions'.
    pub paths: Vec<PathBuf>,
    protected: Protected,
}

impl Destination {
    /// Refuses what would lose a file, before any puzzle is made. `companions` are such as `cover.pdf`.
    pub fn new(out: &Path, companions: &[&str], protected: Protected) -> Result<Self> {
        let mut paths = vec![out.to_owned()];
        paths.extend(companions.iter().map(|ending| beside(out, ending)));
        let refuse = |cause: &str| Err(Error::usage(cause).blame(setting("out")).advise("give a PDF's name"));
        if !values::is_stream(out) {
            paths.iter().try_for_each(|path| Files::check(path, &protected))?;
            if out.extension().is_none_or(|end| !end.eq_ignore_ascii_case("pdf"))
                && !is_free(out, |start| start.starts_with(b"%PDF"))?
            {
                return refuse(&format!("{} would be lost, and it is not a PDF", out.display()));
            }
        } else if paths.len() > 1 {
            return refuse("standard output takes one file, and there is a cover or a file of answers too");
        } else if io::stdout().is_terminal() {
            return refuse("standard output is a terminal, which cannot show a book");
        }
        Ok(Self { paths, protected })
    }

    /// There are contents for each path. All are written, or none.
    pub fn write(&self, contents: &[Vec<u8>], on: Listener) -> Result<()> {
        if values::is_stream(&self.paths[0]) {
            return io::stdout().write_all(&contents[0]).and_then(|()| io::stdout().flush()).cannot_write_output();
        }
        let mut files = Files::open(self.paths[0].parent().unwrap_or(Path::new("")), &self.protected, on)?;
        for (path, bytes) in self.paths.iter().zip(contents) {
            files.write(path.file_name().unwrap_or_default().as_ref(), bytes)?;
        }
        files.commit()
    }

    /// Tells of the companions that an earlier run left, which would be taken for this one's.
    pub fn note_stale(&self, companions: &[&str], on: Listener) {
        for path in companions.iter().map(|ending| beside(&self.paths[0], ending)) {
            if !self.paths.contains(&path) && path.is_file() {
                on(Event::Note(&format!("{} is from an earlier run, and may not match this book.", path.display())));
            }
        }
    }
}

/// `book-cover.pdf` for `book.pdf` and `cover.pdf`.
pub fn beside(pdf: &Path, ending: &str) -> PathBuf {
    let mut name = pdf.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{ending}"));
    pdf.with_file_name(name)
}

/// Whether nothing would be lost at a path but a file that starts as ours do. An empty one holds nothing.
pub fn is_free(path: &Path, is_ours: fn(&[u8]) -> bool) -> Result<bool> {
    let start = if path.is_file() { read_start(path)? } else { Vec::new() };
    Ok(start.is_empty() || is_ours(&start))
}
