//! A class list: a name to a line, or a register saved from a spreadsheet.

use std::path::Path;

use super::spec::MOST_PUPILS;
use crate::job::{Error, Event, Listener, Result, read_text, values};
use crate::typeset::Typeface;

/// In characters. It has to fit on a line.
const LONGEST_NAME: usize = 80;
/// What heads a column of names, without its spaces and in lower case.
const HEADINGS: [&str; 16] = [
    "name",
    "names",
    "fullname",
    "pupil",
    "pupils",
    "pupilname",
    "student",
    "students",
    "studentname",
    "child",
    "firstname",
    "forename",
    "givenname",
    "lastname",
    "surname",
    "familyname",
];
/// A title and a blank line or two may come above a heading.
const ROWS_ABOVE_HEADING: usize = 4;

struct Row {
    line: u64,
    cells: Vec<String>,
}

pub fn read(path: &Path, typeface: &Typeface, on: Listener) -> Result<Vec<String>> {
    let text = read_text(path)?;
    let is_table =
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv") || end.eq_ignore_ascii_case("tsv"));
    let mut rows = if is_table {
        table(&text).map_err(|error| Error::input(format!("{}: {error}", path.display())))?
    } else {
        lines(&text)
    };
    rows.retain(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()));

    let mut columns = Vec::new();
    if let Some(at) = rows.iter().take(ROWS_ABOVE_HEADING).position(|row| row.cells.iter().any(|cell| is_heading(cell)))
    {
        columns.extend((0..).zip(&rows[at].cells).filter(|(_, cell)| is_heading(cell)).map(|(column, _)| column));
        on(Event::Note(&format!("{}:{}: the names are taken from below this heading.", path.display(), rows[at].line)));
        rows.drain(..=at);
    }
    if !(1..=MOST_PUPILS).contains(&rows.len()) {
        let cause = format!("{} has {} names", path.display(), rows.len());
        return Err(Error::input(cause).advise(format!("give from 1 to {MOST_PUPILS}, one to a line")));
    }
    let name = |row: &Row| {
        let cells = (0..).zip(&row.cells).filter(|(column, _)| columns.is_empty() || columns.contains(column));
        let name = checked(&cells.map(|(_, cell): (usize, _)| cell.as_str()).collect::<Vec<_>>().join(" "), typeface);
        name.map_err(|error| error.at(&format!("{}:{}", path.display(), row.line)))
    };
    rows.iter().map(name).collect()
}

fn is_heading(cell: &str) -> bool {
    HEADINGS.contains(&cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str())
}

/// Cells that were pasted from a spreadsheet have tabs between them.
fn lines(text: &str) -> Vec<Row> {
    (1..)
        .zip(text.lines())
        .map(|(line, text)| Row { line, cells: text.split('\t').map(String::from).collect() })
        .collect()
}

fn table(text: &str) -> csv::Result<Vec<Row>> {
    let count = |delimiter: &u8| text.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = b",;\t".iter().copied().rev().max_by_key(count).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    let records =
        reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes()).into_records();
    let row = |record: csv::StringRecord| Row {
        line: record.position().map_or(0, csv::Position::line),
        cells: record.iter().map(String::from).collect(),
    };
    records.map(|record| record.map(row)).collect()
}

fn checked(text: &str, typeface: &Typeface) -> Result<String> {
    if text.trim().is_empty() {
        return Err(Error::input("this row has no name"));
    }
    let name = values::text(text.trim()).map_err(Error::input)?;
    if name.chars().count() > LONGEST_NAME {
        return Err(Error::input(format!("a name has up to {LONGEST_NAME} characters")).advise("put one on each line"));
    }
    typeface.check(&name)?;
    Ok(name)
}
