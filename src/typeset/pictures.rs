//! Pictures in place of digits.

use std::path::{Path, PathBuf};

use super::Inks;
use crate::job::Result;
use crate::sudoku::board::Symbols;

pub struct Pictures;

impl Pictures {
    /// `choice` is the name of a built-in set, or else a folder.
    pub fn load(_choice: &Path, _inks: Inks) -> Result<Self> {
        Ok(Self)
    }

    pub fn is_built_in(choice: &Path) -> bool {
        choice == Path::new("shapes")
    }

    pub fn symbols(&self) -> Symbols {
        Symbols::pictures(9)
    }

    /// The files that they were read from.
    pub fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}
