//! Files outside a site: a book's, or pictures. None is touched until all are written.

use std::fs;
use std::io::ErrorKind::PermissionDenied;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Protected;
use super::staging::{STAGING, Staging};
use super::swap::{not_a_file, swap};
use crate::job::{ErrorKind, Listener, Result, parallel};

/// Some files in one folder.
pub struct Files<'a> {
    staging: Staging,
    protected: &'a Protected,
    names: Vec<PathBuf>,
}

impl<'a> Files<'a> {
    /// Fails if there is something at the path that must not be replaced. Changes nothing.
    pub fn check(path: &Path, protected: &Protected) -> Result<()> {
        // `file_name` sees through the end of `folder/` and `folder/.`.
        let spelt = path.as_os_str().as_encoded_bytes();
        let names_a_file = path.file_name().is_some_and(|name| spelt.ends_with(name.as_encoded_bytes()));
        match fs::metadata(path) {
            Ok(found) if found.is_file() => protected.check(path),
            Err(_) if names_a_file => Ok(()),
            _ => Err(not_a_file(path)),
        }
    }

    /// Runs may share a folder, so each takes the first staging folder that is free.
    pub fn open(folder: &Path, protected: &'a Protected, on: Listener) -> Result<Self> {
        let mut number = 1;
        loop {
            let name = format!("{STAGING}-{number}");
            match Staging::open(folder, &name, on) {
                Ok(Some(staging)) => return Ok(Self { staging, protected, names: Vec::new() }),
                Ok(None) => {}
                // It is another user's.
                Err(error) if error.kind() == ErrorKind::Io(PermissionDenied) && folder.join(name).exists() => {}
                Err(error) => return Err(error),
            }
            number += 1;
        }
    }

    pub fn write(&mut self, name: &Path, bytes: &[u8]) -> Result<()> {
        Self::check(&self.staging.target(name), self.protected)?;
        self.names.push(name.into());
        self.staging.write(name, &|file| file.write_all(bytes)).map(drop)
    }

    /// Puts them all in place, or none. Runs take turns at this, so that their files are never mixed.
    pub fn commit(self) -> Result<()> {
        let (folder, name) = (self.staging.target("".as_ref()), format!("{STAGING}-turn"));
        let _turn = loop {
            // Any note about locks has been given.
            match Staging::open(&folder, &name, &|_| {})? {
                Some(turn) => break turn,
                None => std::thread::sleep(Duration::from_millis(10)),
            }
        };
        swap(self.staging, &|swap| parallel::try_map(&self.names, |name| swap.put(name)).map(drop))
    }
}
