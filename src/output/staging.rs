//! A hidden folder inside the output's, for new files until they are all written and old ones until the new
//! are all in place. Being on the same disk, they move by renaming.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use super::lock::Lock;
use crate::job::{Error, IoContext, Listener, Result};

/// What the name of every staging folder starts with.
pub const STAGING: &str = ".gen-site-staging";
const NEW: &str = "files";
const OLD: &str = "old";

pub type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub struct Staging {
    root: PathBuf,
    folder: PathBuf,
    /// The folders above it that were made for it, deepest first.
    made: Vec<PathBuf>,
    lock: Option<Lock>,
    has_stranded_files: bool,
}

impl Staging {
    /// Clears what a killed run left under that name. It is `None` if a live run has the name.
    pub fn open(root: &Path, name: &str, on: Listener) -> Result<Option<Self>> {
        let folder = root.join(name);
        let missing = root.ancestors().take_while(|above| fs::symlink_metadata(above).is_err());
        let made = missing.map(PathBuf::from).collect();
        let mut staging = Self { root: root.into(), folder, made, lock: None, has_stranded_files: false };
        staging.lock = Lock::take(&staging.folder, on)?;
        if staging.lock.is_none() {
            return Ok(None);
        }
        staging.clear().cannot("clear", &staging.folder)?;
        Ok(Some(staging))
    }

    /// Where a file is to end up. Here and below, `name` counts from the output's folder.
    pub fn target(&self, name: &Path) -> PathBuf {
        self.root.join(name)
    }

    pub fn new_file(&self, name: &Path) -> PathBuf {
        self.folder.join(NEW).join(name)
    }

    pub fn old_file(&self, name: &Path) -> PathBuf {
        self.folder.join(OLD).join(name)
    }

    /// Gives the number of bytes.
    pub fn write(&self, name: &Path, fill: Fill) -> Result<u64> {
        self.check_lock()?;
        let path = self.new_file(name);
        let written = making_folders(&path, || File::create_new(&path)).and_then(|file| {
            let mut file = BufWriter::new(file);
            fill(&mut file)?;
            file.flush()?;
            file.stream_position()
        });
        written.cannot("write", &self.target(name))
    }

    /// Without its lock, the files here may be another run's.
    pub fn check_lock(&self) -> Result<()> {
        if self.is_locked() {
            return Ok(());
        }
        let cause =
            format!("the lock in {} was removed during this run, so nothing was changed", self.folder.display());
        Err(Error::unmet(cause).advise("run it again"))
    }

    /// Moves the old files that are still here to where no run clears them, and says where they are.
    pub fn strand_old_files(&mut self) -> PathBuf {
        let old = self.folder.join(OLD);
        let mut names = (1..=u32::MAX).map(|number| self.folder.join(format!("kept-{number}")));
        let kept = names.find(|kept| !kept.exists()).filter(|kept| fs::rename(&old, kept).is_ok());
        self.has_stranded_files = kept.is_none();
        kept.unwrap_or(old)
    }

    fn is_locked(&self) -> bool {
        self.lock.as_ref().is_some_and(Lock::is_held)
    }

    fn clear(&self) -> io::Result<()> {
        for part in [NEW, OLD].into_iter().filter(|&part| part == NEW || !self.has_stranded_files) {
            match fs::remove_dir_all(self.folder.join(part)) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }
}

impl Drop for Staging {
    /// The next run clears whatever this one cannot, or says why not.
    fn drop(&mut self) {
        if self.is_locked() {
            let _ = self.clear();
        }
        self.lock = None;
        // A folder that holds anything, be it the output or another run's lock, refuses to go.
        for folder in [&self.folder].into_iter().chain(&self.made) {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// Makes the folders above `path` only if `create` lacks them, which is rare.
pub fn making_folders<T>(path: &Path, create: impl Fn() -> io::Result<T>) -> io::Result<T> {
    match (create(), path.parent()) {
        (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            create()
        }
        (created, _) => created,
    }
}
