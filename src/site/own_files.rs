//! The owner's own files, copied into the site.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::job::{Error, IoContext, Result, phrase, setting};
use crate::output::Folder;

/// Each file's address in the site, and where it is now.
pub fn list(folder: &Path, out: &Path) -> Result<Vec<(String, PathBuf)>> {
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
        let entry = entry.map_err(io::Error::other).cannot("read the folder", folder)?;
        if entry.file_type().is_file() {
            let path = entry.path();
            let parts: Option<Vec<&str>> =
                path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_str()).collect();
            let parts = parts.ok_or_else(|| {
                Error::input(format!("the name {} is not Unicode", path.display())).advise("rename it")
            })?;
            files.push((parts.join("/"), entry.into_path()));
        }
    }
    Ok(files)
}

pub fn copy(files: &[(String, PathBuf)], site: &Folder) -> Result<()> {
    for (route, path) in files {
        let file = File::open(path).cannot("read", path)?;
        site.write_with(route, &|out| io::copy(&mut &file, out).map(drop))?;
    }
    Ok(())
}
