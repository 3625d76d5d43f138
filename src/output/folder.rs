//! A site's folder, in which nothing changes until the whole new site is written.
//!
//! A kill during the swap leaves old files beside new ones. The record lists both while they change over,
//! so the next run knows them all as its own. A file that is already as it should be is not touched, so a
//! deploy that goes by times or inodes uploads only what is new.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::sameness::holds;
use super::staging::{Fill, STAGING, Staging};
use super::survey::{Survey, folders_of};
use super::swap::swap;
use super::{Protected, record};
use crate::job::{self, Error, IoContext, Listener, Result, Totals, parallel, phrase, setting};

/// The staged names of the record during the swap, and after it.
const INTERIM_RECORD: &str = ".gen-site-interim";
const LAST_RECORD: &str = ".gen-site-last";

pub struct Folder {
    root: PathBuf,
    staging: Staging,
    earlier: BTreeSet<String>,
    contents: Mutex<Contents>,
}

/// The new site, so far.
#[derive(Default)]
struct Contents {
    paths: BTreeSet<String>,
    /// Those that differ from the old site's.
    staged: BTreeSet<String>,
    bytes: u64,
}

impl Folder {
    /// Keeps other builds out until it is dropped.
    pub fn open(root: &Path, force: bool, protected: &Protected, on: Listener) -> Result<Self> {
        // Before the lock, so as to make nothing in someone else's folder, and again once it cannot change.
        earlier_files(root, force)?;
        let busy = || Error::unmet(format!("another gen-site is building {}", root.display()));
        let staging = Staging::open(root, STAGING, on)?.ok_or_else(|| busy().advise("wait for it to end"))?;
        let earlier = earlier_files(root, force)?;
        protected.check_folder(root, |path| record::name_of(path).is_some_and(|name| earlier.contains(&name)))?;
        Ok(Self { root: root.into(), staging, earlier, contents: Mutex::default() })
    }

    /// Whether the site being rebuilt has a file.
    pub fn had(&self, path: &str) -> bool {
        self.earlier.contains(path)
    }

    /// Whether the folder has something of this name that gen-site did not put there.
    pub fn has_foreign(&self, path: &str) -> bool {
        !self.had(path) && self.root.join(path).symlink_metadata().is_ok()
    }

    /// The bytes of one of the old site's files.
    pub fn old_file(&self, path: &str) -> Option<Vec<u8>> {
        let file = self.root.join(path);
        let is_ours = self.had(path) && file.symlink_metadata().is_ok_and(|found| found.is_file());
        if is_ours { fs::read(file).ok() } else { None }
    }

    /// Whether the new site has a file.
    pub fn has(&self, path: &str) -> bool {
        self.contents().paths.contains(path)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.write_with(path, &|file| file.write_all(bytes))
    }

    /// Stages a file, if it has changed. `path` is relative, with `/` between its parts. `fill` may be called twice.
    pub fn write_with(&self, path: &str, fill: Fill) -> Result<()> {
        if !record::is_inside(path) {
            return Err(Error::input(format!("{path:?} cannot be the name of a file in a site")).advise("rename it"));
        }
        if !self.contents().paths.insert(path.into()) {
            return Err(Error::input(format!("two files of the site would both be {path}")).advise("rename yours"));
        }
        if let Some(bytes) = self.had(path).then(|| holds(&self.root.join(path), fill)).flatten() {
            self.contents().bytes += bytes;
            return Ok(());
        }
        let bytes = self.staging.write(path.as_ref(), fill).map_err(|error| match error.kind() {
            job::ErrorKind::Io(ErrorKind::AlreadyExists | ErrorKind::NotADirectory) => file_and_folder(path),
            _ => error,
        })?;
        let mut contents = self.contents();
        contents.staged.insert(path.into());
        contents.bytes += bytes;
        Ok(())
    }

    /// Puts the staged files in place and removes the stale ones, or else changes nothing.
    pub fn commit(self) -> Result<Totals> {
        let Contents { paths: written, staged, bytes } =
            self.contents.into_inner().unwrap_or_else(PoisonError::into_inner);
        // Staging cannot show this where one of the two is unchanged.
        if let Some(path) = folders_of(&written).into_iter().find(|&folder| written.contains(folder)) {
            return Err(file_and_folder(path));
        }
        let survey = Survey::new(&self.root, &self.earlier, &written)?;
        let has_new_record = written != self.earlier;
        let records =
            [(INTERIM_RECORD, record::text(self.earlier.union(&written))), (LAST_RECORD, record::text(written.iter()))];
        for (name, text) in records.iter().filter(|_| has_new_record) {
            self.staging.write(name.as_ref(), &|file| file.write_all(text.as_bytes()))?;
        }
        // The top folder goes last, so that an index never links to a page that is not there yet.
        let (deeper, top): (Vec<_>, Vec<_>) = staged.iter().partition(|path| path.contains('/'));
        swap(self.staging, &|swap| {
            let put_record = |name: &str| match has_new_record {
                true => swap.put_as(name.as_ref(), record::NAME.as_ref()),
                false => Ok(()),
            };
            put_record(INTERIM_RECORD)?;
            survey.in_the_way.iter().try_for_each(|path| swap.remove(path.as_ref()))?;
            survey.folders.iter().try_for_each(|folder| swap.make_folder(folder.as_ref()))?;
            for paths in [&deeper, &top] {
                parallel::try_map(paths, |path| swap.put(path.as_ref()))?;
            }
            survey.stale.iter().try_for_each(|path| swap.remove(path.as_ref()))?;
            put_record(LAST_RECORD)
        })?;
        // A folder that still holds something refuses to go, as it should.
        for folder in survey.stale_folders.iter().rev() {
            let _ = fs::remove_dir(self.root.join(folder));
        }
        Ok(Totals { files: written.len(), bytes, changed: staged.len(), removed: survey.stale.len() })
    }
}

fn file_and_folder(path: &str) -> Error {
    Error::input(format!("{path} would need one name in the site for both a file and a folder")).advise("rename yours")
}

/// Fails if the folder may not be used.
fn earlier_files(root: &Path, force: bool) -> Result<BTreeSet<String>> {
    let mut entries = match fs::read_dir(root) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeSet::new()),
        entries => entries.cannot("use the folder", root).map_err(|error| error.blame(setting("out")))?,
    };
    let is_staging =
        |entry: io::Result<DirEntry>| entry.is_ok_and(|entry| entry.file_name().to_string_lossy().starts_with(STAGING));
    // The record is read last: another build puts it in place before any other file.
    let is_empty = entries.all(is_staging);
    let earlier = record::read(root)?;
    if earlier.is_none() && !is_empty && !force {
        let lost = format!(" to build beside them. If it is a site that has lost its {}, empty it", record::NAME);
        let way_out = phrase!["Choose another ", setting("out"), ", or set ", setting("force"), lost];
        return Err(Error::input(format!("{} holds files that gen-site did not make", root.display())).advise(way_out));
    }
    Ok(earlier.unwrap_or_default())
}
