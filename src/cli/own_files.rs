//! `--static`: the owner's own files, copied into the site.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::output::Folder;

/// Each file's address in the site, and where it is now.
pub fn list(folder: &Path, out: &Path) -> Result<Vec<(String, PathBuf)>> {
    let context = || format!("--static: cannot read the folder {}", folder.display());
    let source = folder.canonicalize().with_context(context)?;
    ensure!(source.is_dir(), "--static: {} is not a folder", folder.display());
    let out = std::path::absolute(out)?;
    let real_out = out
        .ancestors()
        .find_map(|known| Some(known.canonicalize().ok()?.join(out.strip_prefix(known).ok()?)))
        .unwrap_or_default();
    ensure!(
        !real_out.starts_with(&source) && !source.starts_with(&real_out),
        "--static and --out are one inside the other; keep them apart"
    );

    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.file_name() != ".git")
    {
        let entry = entry.with_context(context)?;
        if entry.file_type().is_file() {
            let parts: Option<Vec<&str>> =
                entry.path().strip_prefix(folder)?.iter().map(|part| part.to_str()).collect();
            let route = parts
                .with_context(|| format!("--static: the name {} is not Unicode; rename it", entry.path().display()))?
                .join("/");
            files.push((route, entry.into_path()));
        }
    }
    Ok(files)
}

pub fn copy(files: &[(String, PathBuf)], site: &Folder) -> Result<()> {
    files.iter().try_for_each(|(route, path)| {
        let copied = site.write_with(route, |out| Ok(std::io::copy(&mut File::open(path)?, out).map(drop)?));
        copied.with_context(|| format!("--static: cannot copy {}", path.display()))
    })
}
