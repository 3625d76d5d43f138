//! A class list: a name to a line, or a register saved from a spreadsheet.

use std::path::Path;

use super::spec::MOST_PUPILS;
use crate::job::{Error, Event, Listener, Result, read_text, values};
use crate::typeset::Typeface;

/// In characters. It has to fit on a line.
const LONGEST_NAME: usize = 80;
/// What heads a column of names, without its spaces and in lower case. The first two may have words before them.
const FIRST_NAMES: [&str; 3] = ["firstname", "forename", "givenname"];
const LAST_NAMES: [&str; 3] = ["lastname", "surname", "familyname"];
const WHOLE_NAMES: [&str; 10] =
    ["name", "names", "fullname", "pupil", "pupils", "pupilname", "student", "students", "studentname", "child"];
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
    if let Some(at) = rows.iter().take(ROWS_ABOVE_HEADING).position(|row| !name_columns(row).is_empty()) {
        columns = name_columns(&rows[at]);
        on(Event::Note(&format!("{}:{}: the names are taken from below this heading.", path.display(), rows[at].line)));
        rows.drain(..=at);
    }
    if !(1..=MOST_PUPILS).contains(&rows.len()) {
        let cause = format!("{} has {} names", path.display(), rows.len());
        return Err(Error::input(cause).advise(format!("give from 1 to {MOST_PUPILS}, one to a line")));
    }
    let name = |row: &Row| {
        let chosen = columns.iter().filter_map(|&column| row.cells.get(column).cloned());
        let name = checked(&if columns.is_empty() { row.cells.clone() } else { chosen.collect() }.join(" "), typeface);
        name.map_err(|error| error.at(&format!("{}:{}", path.display(), row.line)))
    };
    rows.iter().map(name).collect()
}

/// The columns to join, if the row is of headings. A first name goes first, whatever a register sorts by.
fn name_columns(row: &Row) -> Vec<usize> {
    let headings: Vec<_> =
        row.cells.iter().map(|cell| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")).collect();
    let ending_in = |ends: [&str; 3]| headings.iter().position(|heading| ends.iter().any(|end| heading.ends_with(end)));
    let whole = headings.iter().position(|heading| WHOLE_NAMES.contains(&heading.as_str()));
    match (ending_in(FIRST_NAMES), ending_in(LAST_NAMES)) {
        // Beside a column of one part of the name, `Name` is the other part.
        (Some(first), last) => {
            [Some(first), last.or(whole.filter(|&at| headings[at] == "name"))].into_iter().flatten().collect()
        }
        (None, last) => [whole, last].into_iter().flatten().collect(),
    }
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
