//! The owner's own files, copied into the site.

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::job::{Error, IoContext, Result, phrase, setting};
use crate::output::{self, Folder};

pub struct OwnFile {
    /// Its address in the site.
    pub route: String,
    pub path: PathBuf,
}

pub fn list(folder: &Path, out: &Path) -> Result<Vec<OwnFile>> {
    let source = folder.canonicalize().cannot("read the folder", folder)?;
    if !source.is_dir() {
        return Err(Error::input(format!("{} is not a folder", folder.display())));
    }
    let out = std::path::absolute(out).cannot("use the folder", out)?;
    let real_out = out
        .ancestors()
        .find_map(|known| Some(known.canonicalize().ok()?.join(out.strip_prefix(known).ok()?)))
        .unwrap_or_default();
    if real_out.starts_with(&source) || source.starts_with(&real_out) {
        return Err(
            Error::input(phrase!["it and ", setting("out"), " are one inside the other"]).advise("keep them apart")
        );
    }

    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.file_name() != ".git")
    {
        let entry = match entry {
            Err(error) if error.path().is_some_and(is_editors_mark) => continue,
            entry => entry.map_err(|error| unreadable(error, folder))?,
        };
        if entry.file_type().is_file() {
            let path = entry.path();
            let route = output::name_of(path.strip_prefix(folder).unwrap_or(path)).ok_or_else(|| {
                Error::input(format!("the name {} is not Unicode", path.display())).advise("rename it")
            })?;
            files.push(OwnFile { route, path: entry.into_path() });
        }
    }
    Ok(files)
}

fn is_dangling(path: &Path) -> bool {
    path.is_symlink() && path.metadata().is_err_and(|error| error.kind() != io::ErrorKind::PermissionDenied)
}

/// An editor marks a file as open with a hidden link to nowhere, such as `.#notes.txt`.
fn is_editors_mark(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) && is_dangling(path)
}

fn unreadable(error: walkdir::Error, folder: &Path) -> Error {
    let path = error.path().unwrap_or(folder).to_owned();
    if is_dangling(&path) {
        return Error::input(format!("{} is a link that leads nowhere", path.display())).advise("mend it or remove it");
    }
    let failure = format!("cannot read {}", path.display());
    match error.io_error() {
        Some(cause) => Error::io(&failure, cause),
        None => Error::input(format!("{failure}: {error}")),
    }
}

pub fn copy(files: &[OwnFile], site: &Folder) -> Result<()> {
    for OwnFile { route, path } in files {
        let file = File::open(path).cannot("read", path)?;
        site.write_with(route, &|out| (&file).rewind().and_then(|()| io::copy(&mut &file, out)).map(drop))?;
    }
    Ok(())
}
