//! The settings of a list.

use std::path::PathBuf;

use serde::Deserialize;

use crate::catalog::Selection;
use crate::job::fields;
use crate::job::values::Named;

/// A list of puzzles, for [`write_list`](crate::write_list). The fields are the settings under `[generate]`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ListSpec {
    /// Which puzzles.
    pub puzzles: Selection,
    /// How to write them.
    #[serde(deserialize_with = "fields::name")]
    pub format: Format,
    /// The folder for a format that is files.
    #[serde(deserialize_with = "fields::optional_path")]
    pub out: Option<PathBuf>,
    /// Characters to show in pictures in place of the digits.
    #[serde(deserialize_with = "fields::symbols")]
    pub symbols: Option<String>,
    /// Pictures in place of the digits: the name of a built-in set, or a folder of PNG or JPEG files.
    #[serde(deserialize_with = "fields::optional_path")]
    pub pictures: Option<PathBuf>,
    /// A Fluent file whose messages win over the built-in ones, in the titles of pictures and links.
    #[serde(deserialize_with = "fields::optional_path")]
    pub words: Option<PathBuf>,
}

/// How a list is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A puzzle to a line, with `.` for a blank.
    #[default]
    Line,
    /// The form of `puzzles.json`.
    Json,
    /// A puzzle to a row, with its grade and its solution.
    Csv,
    /// A puzzle to a line, with `0` for a blank.
    Sdm,
    /// Framed rows.
    Grid,
    /// OpenSudoku's XML.
    Opensudoku,
    /// A file for each puzzle and each answer.
    Svg,
    /// A link to a line, which opens the puzzle in SudokuPad.
    Sudokupad,
}

impl Named for Format {
    fn choices() -> Vec<(&'static str, Self)> {
        use Format::*;
        vec![
            ("line", Line),
            ("json", Json),
            ("csv", Csv),
            ("sdm", Sdm),
            ("grid", Grid),
            ("opensudoku", Opensudoku),
            ("sudokupad", Sudokupad),
            ("svg", Svg),
        ]
    }
}
