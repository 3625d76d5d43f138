//! A small table saved from a spreadsheet.

use std::path::Path;

use super::{Error, Result};

pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }
}

pub fn is_table(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv") || end.eq_ignore_ascii_case("tsv"))
}

pub fn rows(text: &str, path: &Path) -> Result<Vec<Row>> {
    let count = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = b",;\t".iter().copied().rev().max_by_key(count).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    let records =
        reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes()).into_records();
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(String::from).collect(),
    };
    records
        .map(|record| record.map(row).map_err(|error| Error::input(format!("{}: {error}", path.display()))))
        .collect()
}
