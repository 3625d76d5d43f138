//! Files outside a site. Each is written beside its place and renamed, so a failure leaves the old one whole.

use crate::job::{IoContext, Result};

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Replaces some files together: none is touched until all are written.
pub fn write_files(files: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    let mut parts = Parts(Vec::new());
    for (path, bytes) in files {
        parts.write(path, bytes).cannot("write", path)?;
    }
    for (part, (path, _)) in parts.0.iter().zip(files) {
        fs::rename(part, path).cannot("write", path)?;
    }
    Ok(())
}

/// Files that are written and not yet in place. Any that are left are removed.
struct Parts(Vec<PathBuf>);

impl Parts {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not a file; give a file's name"));
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let part = path.with_file_name(format!(".gen-site-{}-{}.part", std::process::id(), self.0.len()));
        let mut file = File::create_new(&part)?;
        self.0.push(part);
        file.write_all(bytes)
    }
}

impl Drop for Parts {
    fn drop(&mut self) {
        self.0.iter().for_each(|part| drop(fs::remove_file(part)));
    }
}
