//! Where a book's PDFs go.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::{Answers, BookSpec};
use crate::job::{Error, IoContext, Listener, Result, setting, values};
use crate::output::{Files, Protected};

pub struct Destination {
    /// The book's own, then any of separate answers, then any of a cover.
    pub paths: Vec<PathBuf>,
    protected: Protected,
}

impl Destination {
    /// Refuses what would lose a file, before any puzzle is made.
    pub fn new(spec: &BookSpec, read: &[(&'static str, PathBuf)]) -> Result<Self> {
        let mut paths = vec![spec.out.clone()];
        if spec.answers == Answers::Separate {
            paths.push(beside(&spec.out, "answers"));
        }
        if spec.has_cover() {
            paths.push(beside(&spec.out, "cover"));
        }
        if spec.cover_template {
            paths.push(beside(&spec.out, "cover-template"));
        }
        let protected = Protected::new(&spec.puzzles, read);
        let refuse = |cause: &str| Err(Error::usage(cause).blame(setting("out")).advise("give a PDF's name"));
        if !values::is_stream(&spec.out) {
            paths.iter().try_for_each(|path| Files::check(path, &protected))?;
            if holds_something_else(&spec.out)? {
                return refuse(&format!("{} would be lost, and it is not a PDF", spec.out.display()));
            }
        } else if paths.len() > 1 {
            return refuse("standard output takes one file, and this book has a cover or separate answers");
        } else if io::stdout().is_terminal() {
            return refuse("standard output is a terminal, which cannot show a book");
        }
        Ok(Self { paths, protected })
    }

    /// There is a PDF for each path. All are written, or none.
    pub fn write(&self, pdfs: &[Vec<u8>], on: Listener) -> Result<()> {
        if values::is_stream(&self.paths[0]) {
            return io::stdout().write_all(&pdfs[0]).and_then(|()| io::stdout().flush()).cannot_write_output();
        }
        let mut files = Files::open(self.paths[0].parent().unwrap_or(Path::new("")), &self.protected, on)?;
        for (path, pdf) in self.paths.iter().zip(pdfs) {
            files.write(path.file_name().unwrap_or_default().as_ref(), pdf)?;
        }
        files.commit()
    }
}

/// `book-cover.pdf` for `book.pdf`.
fn beside(book: &Path, part: &str) -> PathBuf {
    let mut name = book.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{part}.pdf"));
    book.with_file_name(name)
}

/// Whether a file is there that neither its name nor its start shows to be a PDF. An empty one holds nothing.
fn holds_something_else(path: &Path) -> Result<bool> {
    const MARK: &[u8] = b"%PDF";
    if !path.exists() || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")) {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(MARK.len() as u64).read_to_end(&mut start)).cannot("read", path)?;
    Ok(!start.is_empty() && start != MARK)
}
