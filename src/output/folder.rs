//! A site's folder, in which nothing changes until the whole new site is written.
//!
//! Files go to a staging folder inside it, and are then renamed into place one by one. None is ever half
//! written, but a failure or a kill during the renaming leaves old files beside new ones.
//! The record lists old and new files while they change over, so the run after a kill
//! knows both as its own.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::record;
use crate::job::{Error, IoContext, Result, parallel, phrase, setting};

const STAGING: &str = ".gen-site-staging";

type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub struct Folder {
    root: PathBuf,
    made_root: bool,
    earlier: BTreeSet<String>,
    written: Mutex<BTreeSet<String>>,
    lock: Option<File>,
}

impl Folder {
    /// Fails at once if the folder may not be used. Changes nothing.
    pub fn check(root: &Path, force: bool) -> Result<BTreeSet<String>> {
        let mut names = match fs::read_dir(root) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
            names => names.cannot("use the folder", root).map_err(|error| error.blame(setting("out")))?,
        };
        let earlier = record::read(root)?;
        if earlier.is_none() && !force && !names.all(|entry| entry.is_ok_and(|entry| entry.file_name() == STAGING)) {
            let way_out =
                phrase!["Choose another ", setting("out"), ", or set ", setting("force"), " to build beside them"];
            return Err(
                Error::input(format!("{} holds files that gen-site did not make", root.display())).advise(way_out)
            );
        }
        Ok(earlier.unwrap_or_default())
    }

    pub fn open(root: &Path, force: bool) -> Result<Self> {
        Self::check(root, force)?;
        let (made_root, staging) = (!root.exists(), root.join(STAGING));
        let lock_path = staging.join("lock");
        if let Some(link) = [&staging, &lock_path].into_iter().find(|path| path.is_symlink()) {
            return Err(
                Error::input(format!("{} is a link, and gen-site needs that name", link.display())).advise("remove it")
            );
        }
        fs::create_dir_all(&staging).cannot("write", root)?;
        let lock = File::options().append(true).create(true).open(&lock_path).cannot("write", root)?;
        // Some network drives have no locks. A build there goes on without one.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(
                Error::unmet(format!("another gen-site is building {}", root.display())).advise("wait for it to end")
            );
        }
        let mut folder = Self {
            root: root.into(),
            made_root,
            earlier: BTreeSet::new(),
            written: Mutex::default(),
            lock: Some(lock),
        };
        folder.earlier = Self::check(root, force)?;
        if fs::symlink_metadata(folder.staged("")).is_ok() {
            fs::remove_dir_all(staging.join("files")).cannot("write", &staging)?;
        }
        Ok(folder)
    }

    fn staged(&self, path: &str) -> PathBuf {
        let files = self.root.join(STAGING).join("files");
        if path.is_empty() { files } else { files.join(path) }
    }

    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.write_with(path, &|file| file.write_all(bytes))
    }

    /// Stages a file. `path` is relative, with `/` between its parts.
    pub fn write_with(&self, path: &str, fill: Fill) -> Result<()> {
        if !record::is_inside(path) {
            return Err(Error::input(format!("{path:?} cannot be the name of a file in a site")).advise("rename it"));
        }
        if !self.written.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into()) {
            return Err(Error::input(format!("two files of the site would both be {path}")).advise("rename yours"));
        }
        self.stage(path, fill).cannot("write", &self.root.join(path))
    }

    fn stage(&self, path: &str, fill: Fill) -> io::Result<()> {
        let staged = self.staged(path);
        let file = File::create_new(&staged).or_else(|_| {
            if let Some(folder) = staged.parent() {
                fs::create_dir_all(folder)?;
            }
            File::create_new(&staged)
        })?;
        let mut file = BufWriter::new(file);
        fill(&mut file)?;
        file.flush()
    }

    /// Puts the staged files in place and removes the stale ones.
    pub fn commit(mut self) -> Result<()> {
        let written = std::mem::take(self.written.get_mut().unwrap_or_else(PoisonError::into_inner));
        let mut obstacles = Obstacles { root: &self.root, blocked: HashMap::new() };
        self.refuse_clashes(&written, &mut obstacles)?;

        // All that needs disk space comes before the first change.
        let (interim, last) = (format!("{}-interim", record::NAME), format!("{}-last", record::NAME));
        for (name, text) in
            [(&interim, record::text(self.earlier.union(&written))), (&last, record::text(written.iter()))]
        {
            self.stage(name, &|file| file.write_all(text.as_bytes())).cannot("write", &self.root)?;
        }
        self.move_in(&interim, record::NAME)?;
        let mut folders: Vec<_> = written.iter().filter_map(|path| parent(path)).collect();
        folders.dedup();
        for folder in folders {
            fs::create_dir_all(self.root.join(folder)).cannot("write", &self.root.join(folder))?;
        }
        // The top folder goes last, so that an index never links to a page that is not there yet.
        for top in [false, true] {
            let paths: Vec<_> = written.iter().filter(|path| parent(path).is_none() == top).collect();
            parallel::try_map(&paths, |path| self.move_in(path, path))?;
        }
        self.remove_stale(&written, &mut obstacles)?;
        self.move_in(&last, record::NAME)
    }

    fn move_in(&self, staged: &str, path: &str) -> Result<()> {
        let target = self.root.join(path);
        fs::rename(self.staged(staged), &target).cannot("write", &target)
    }

    fn refuse_clashes<'a>(&self, written: &'a BTreeSet<String>, obstacles: &mut Obstacles<'a>) -> Result<()> {
        let mut clashes = BTreeSet::new();
        for path in written {
            let is_users = |found: fs::Metadata| !found.is_file() || !self.earlier.contains(path);
            let taken = || fs::symlink_metadata(self.root.join(path)).is_ok_and(is_users).then_some(path.as_str());
            if let Some(clash) = obstacles.blocker(path).or_else(taken) {
                clashes.insert(clash);
            }
        }
        if clashes.is_empty() {
            return Ok(());
        }
        let shown: Vec<_> = clashes.iter().take(10).map(|path| self.root.join(path).display().to_string()).collect();
        let mut cause = format!(
            "the site needs names that your own files or links have, so nothing was changed: {}",
            shown.join(", ")
        );
        if clashes.len() > shown.len() {
            cause += &format!(" and {} more", clashes.len() - shown.len());
        }
        Err(Error::input(cause).advise(phrase!["Move them, or choose another ", setting("out")]))
    }

    fn remove_stale<'a>(&'a self, written: &'a BTreeSet<String>, obstacles: &mut Obstacles<'a>) -> Result<()> {
        let mut emptied = BTreeSet::new();
        for path in self.earlier.difference(written).filter(|path| obstacles.blocker(path).is_none()) {
            let file = self.root.join(path);
            if fs::symlink_metadata(&file).is_ok_and(|found| found.is_file()) {
                fs::remove_file(&file).cannot("remove", &file)?;
                emptied.extend(std::iter::successors(parent(path), |folder| parent(folder)));
            }
        }
        // A folder that still holds something refuses to go, as it should.
        emptied.iter().rev().for_each(|folder| drop(fs::remove_dir(self.root.join(folder))));
        Ok(())
    }
}

impl Drop for Folder {
    /// Whatever cannot be cleared here is cleared by the next run.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.staged(""));
        self.lock = None;
        let _ = fs::remove_dir_all(self.root.join(STAGING));
        if self.made_root {
            let _ = fs::remove_dir(&self.root);
        }
    }
}

/// Which folders on the way to a file are links or files instead.
struct Obstacles<'a> {
    root: &'a Path,
    blocked: HashMap<&'a str, bool>,
}

impl<'a> Obstacles<'a> {
    fn blocker(&mut self, path: &'a str) -> Option<&'a str> {
        path.match_indices('/').map(|(end, _)| &path[..end]).find(|&folder| {
            let look = || fs::symlink_metadata(self.root.join(folder)).is_ok_and(|found| !found.is_dir());
            *self.blocked.entry(folder).or_insert_with(look)
        })
    }
}

fn parent(path: &str) -> Option<&str> {
    path.rsplit_once('/').map(|(folder, _)| folder)
}
