//! Files that are written only where there is nothing yet.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::staging::making_folders;
use crate::job::{IoContext, Result};

/// Whether the name was free.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    match making_folders(path, || File::create_new(path)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists && path.symlink_metadata().is_ok() => Ok(false),
        file => file.and_then(|mut file| file.write_all(bytes)).map(|()| true).cannot("write", path),
    }
}
