//! A user's drawing, as text or saved from a spreadsheet.

use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;

use crate::job::table::{self, Row};
use crate::job::{Error, Result, read_text};
use crate::sudoku::board::Kind;
use crate::sudoku::generate::Pattern;

const AS_TEXT: &str = "draw a row on each line, with . for a blank cell and any other character but a space for a given, or save a sheet as .csv or .tsv";
const AS_TABLE: &str = "start in the sheet's first cell, and put a . in any corner of the grid that is blank";
/// An error quotes so many cells of a row.
const MOST_QUOTED: usize = 24;

pub fn read(path: &Path) -> Result<Pattern> {
    let text = read_text(path)?;
    let (rows, way_out) = if table::is_table(path) {
        (squared(table::rows(&text, path)?), AS_TABLE)
    } else {
        (rows_of_text(&text), AS_TEXT)
    };
    check_square(&rows, &path.display().to_string()).map_err(|error| error.advise(way_out))?;
    Ok(Pattern::new(rows.iter().flat_map(|row| &row.cells).map(|cell| !matches!(cell.trim(), "" | ".")).collect()))
}

/// A cell is what shows as one character, so an emoji is one. Spaces and empty lines only lay a drawing out.
fn rows_of_text(text: &str) -> Vec<Row> {
    let cells = |line: &str| line.graphemes(true).filter(|cell| !cell.trim().is_empty()).map(String::from).collect();
    let rows = (1..).zip(text.lines()).map(|(line, text)| Row { line, cells: cells(text) });
    rows.filter(|row| !row.cells.is_empty()).collect()
}

/// A sheet may be saved with empty rows and columns past the drawing, or without the empty cells that end a row.
fn squared(mut rows: Vec<Row>) -> Vec<Row> {
    let used = |row: &Row| row.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
    rows.retain(|row| row.cells.len() > 1 || used(row) > 0);
    let height = rows.iter().rposition(|row| used(row) > 0).map_or(0, |last| last + 1);
    let reach = rows.iter().map(used).fold(height, usize::max);
    let room = rows.len().min(rows.iter().map(|row| row.cells.len()).fold(0, usize::max));
    if let Some(side) = Kind::all().map(Kind::side).filter(|side| (reach..=room).contains(side)).max() {
        rows.truncate(side);
        rows.iter_mut().for_each(|row| row.cells.resize(side, String::new()));
    }
    rows
}

fn check_square(rows: &[Row], file: &str) -> Result<()> {
    let (height, sides) = (rows.len(), || Kind::all().map(Kind::side));
    let Some(width) = rows.first().map(|row| row.cells.len()) else {
        return Err(Error::input(format!("{file}: it is empty")));
    };
    if height == 1 && sides().any(|side| side * side == width) {
        return Ok(());
    }
    if width != height && rows.iter().all(|row| row.cells.len() == width) {
        let cause = format!("it is {width} wide and {height} high, and a grid is square. Its first row is");
        return Err(Error::input(format!("{file}: {cause} {}", quoted(&rows[0].cells))));
    }
    if !sides().any(|side| side == height) {
        return Err(Error::input(format!("{file}: the number of rows is {height}, and no grid has that")));
    }
    let Some(Row { line, cells }) = rows.iter().find(|row| row.cells.len() != height) else { return Ok(()) };
    let cause = format!("there are {height} rows, so each needs as many cells, and this has {}", cells.len());
    Err(Error::input(format!("{file}:{line}: {cause}: {}", quoted(cells))))
}

/// This shows a comma or an ellipsis to be one cell.
fn quoted(cells: &[String]) -> String {
    cells.iter().take(MOST_QUOTED).map(|cell| format!("[{}]", cell.escape_debug())).collect()
}
