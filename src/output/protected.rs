//! The files that a job reads, which its output must not replace or remove.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::catalog::{Selection, files_in};
use crate::job::{Error, Result, phrase, setting};

/// Each file's real path, so that no spelling or link hides it, and the setting that names it.
pub struct Protected(BTreeMap<PathBuf, &'static str>);

impl Protected {
    /// `others` are the job's files that hold no puzzles, each with the setting that names it.
    pub fn new(selection: &Selection, others: &[(&'static str, PathBuf)]) -> Self {
        let mut protected = Self(BTreeMap::new());
        // Puzzles go first, so that a file with another use as well is known by that one.
        let sections = selection.section.iter().filter_map(|section| section.input.as_ref());
        for paths in sections.chain([&selection.input]) {
            protected.add("input", &files_in(paths));
        }
        protected.add("exclude", &files_in(&selection.exclude));
        protected.add("pattern", &selection.pattern_files());
        others.iter().for_each(|(name, path)| protected.add(name, &[path]));
        protected.add("config", selection.settings_file.as_slice());
        protected
    }

    /// A file that is not there has nothing to lose.
    fn add(&mut self, name: &'static str, paths: &[impl AsRef<Path>]) {
        self.0.extend(paths.iter().filter_map(|path| Some((path.as_ref().canonicalize().ok()?, name))));
    }

    /// Lets a site's or a book's list be replaced, if it is read only for its puzzles: to keep them, or to have others.
    pub fn except_list(mut self, path: &Path) -> Self {
        if let Ok(real) = path.canonicalize() {
            self.0.retain(|file, name| *file != real || !["input", "exclude"].contains(name));
        }
        self
    }

    pub fn check(&self, path: &Path) -> Result<()> {
        match path.canonicalize().ok().and_then(|real| self.0.get(&real)) {
            Some(name) => Err(refusal(path, name)),
            None => Ok(()),
        }
    }

    /// Checks the files under a folder that `is_doomed` picks by their paths from it.
    pub fn check_folder(&self, folder: &Path, is_doomed: impl Fn(&Path) -> bool) -> Result<()> {
        let Ok(real) = folder.canonicalize() else { return Ok(()) };
        for (file, name) in &self.0 {
            if let Ok(inside) = file.strip_prefix(&real)
                && is_doomed(inside)
            {
                return Err(refusal(&folder.join(inside), name));
            }
        }
        Ok(())
    }
}

fn refusal(path: &Path, name: &'static str) -> Error {
    Error::usage(phrase![format!("{} would be lost, and it is read for ", path.display()), setting(name)])
        .blame(setting("out"))
        .advise("write elsewhere, or read a copy")
}
