//! What a site's folder holds now, against what a build is about to put there.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::record;
use super::swap::look;
use crate::job::{Error, IoContext, Result, phrase, setting};

/// The most clashes that an error names.
const MOST_SHOWN: usize = 10;

/// Paths count from the site's folder. Each list has a folder before all that is in it.
pub struct Survey<'a> {
    /// gen-site's own files where a folder must go, and its folders where a file must.
    pub in_the_way: Vec<&'a str>,
    pub folders: BTreeSet<&'a str>,
    /// Files of the earlier site alone.
    pub stale: Vec<&'a str>,
    /// Folders of the earlier site alone.
    pub stale_folders: Vec<&'a str>,
}

impl<'a> Survey<'a> {
    /// Fails if the site needs a name that something of the owner's has.
    pub fn new(root: &Path, earlier: &'a BTreeSet<String>, written: &'a BTreeSet<String>) -> Result<Self> {
        let (folders, earlier_folders) = (folders_of(written), folders_of(earlier));
        // Only these are looked into, so a link is never followed.
        let mut real_folders = BTreeSet::new();
        let find = |real_folders: &BTreeSet<&str>, path: &str| match parent(path) {
            Some(folder) if !real_folders.contains(folder) => Ok(None),
            _ => look(&root.join(path)),
        };
        let (mut in_the_way, mut clashes, mut stale) = (Vec::new(), BTreeSet::new(), Vec::new());
        for &folder in folders.union(&earlier_folders).filter(|&&folder| !written.contains(folder)) {
            match find(&real_folders, folder)? {
                Some(found) if found.is_dir() => drop(real_folders.insert(folder)),
                Some(_) if !folders.contains(folder) => {}
                Some(found) if found.is_file() && earlier.contains(folder) => in_the_way.push(folder),
                Some(_) => drop(clashes.insert(folder)),
                None => {}
            }
        }
        for path in written {
            match find(&real_folders, path)? {
                Some(found) if found.is_file() && earlier.contains(path) => {}
                Some(found) if found.is_dir() && is_all_listed(root, path, earlier, &earlier_folders)? => {
                    in_the_way.push(path)
                }
                Some(_) => drop(clashes.insert(path)),
                None => {}
            }
        }
        if !clashes.is_empty() {
            return Err(refusal(root, &clashes));
        }
        for path in earlier.difference(written).filter(|path| !folders.contains(path.as_str())) {
            if find(&real_folders, path)?.is_some_and(|found| found.is_file()) {
                stale.push(path.as_str());
            }
        }
        let stale_folders = real_folders.difference(&folders).copied().collect();
        Ok(Self { in_the_way, folders, stale, stale_folders })
    }
}

/// Whether gen-site made a folder and all that is in it.
fn is_all_listed(root: &Path, folder: &str, files: &BTreeSet<String>, folders: &BTreeSet<&str>) -> Result<bool> {
    let folder = root.join(folder);
    for entry in WalkDir::new(&folder) {
        let entry = entry.map_err(io::Error::other).cannot("read the folder", &folder)?;
        let path = entry.path().strip_prefix(root).ok().and_then(record::name_of).unwrap_or_default();
        let kind = entry.file_type();
        if !(kind.is_file() && files.contains(&path) || kind.is_dir() && folders.contains(path.as_str())) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn refusal(root: &Path, clashes: &BTreeSet<&str>) -> Error {
    let shown: Vec<_> = clashes.iter().take(MOST_SHOWN).map(|path| root.join(path).display().to_string()).collect();
    let mut cause =
        format!("the site needs names that your own files or links have, so nothing was changed: {}", shown.join(", "));
    if clashes.len() > shown.len() {
        cause += &format!(" and {} more", clashes.len() - shown.len());
    }
    Error::input(cause).advise(phrase!["Move them, or choose another ", setting("out")])
}

pub fn folders_of(files: &BTreeSet<String>) -> BTreeSet<&str> {
    files.iter().flat_map(|path| std::iter::successors(parent(path), |folder| parent(folder))).collect()
}

fn parent(path: &str) -> Option<&str> {
    path.rsplit_once('/').map(|(folder, _)| folder)
}
