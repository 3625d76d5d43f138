mod documents;
mod forms;
mod markings;
mod mixed;
mod programs;
mod text;

use super::*;
use crate::sudoku::board::{Grid, Variant};

const LINE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and last rows are empty, which is where readers go wrong.
const HOLLOW: &str = ".........6127954388...167.5948..2.53..7...8..56.4..9727.653...9231869547.........";

fn records(bytes: &[u8], format: InputFormat) -> Vec<Record> {
    Reader::new(bytes, Some(bytes.len() as u64), format, Variant::Classic).unwrap().flat_map(Result::unwrap).collect()
}

fn read_as(bytes: impl AsRef<[u8]>, format: InputFormat) -> Vec<Result<Grid, String>> {
    let records = records(bytes.as_ref(), format).into_iter();
    records.map(|record| record.grid.map_err(|cause| format!("{}: {cause}", record.line))).collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Grid, String>> {
    read_as(bytes, InputFormat::Auto)
}

fn grids(lines: &[&str]) -> Vec<Result<Grid, String>> {
    lines.iter().map(|line| Ok(line.parse().unwrap())).collect()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let found = read(text);
    assert!(matches!(&found[..], [Err(error)] if error.contains(cause)), "no {cause:?} in {found:?} of\n{text}");
}

/// Each row of a line.
fn rows(line: &str) -> Vec<&str> {
    let size = line.len().isqrt();
    (0..size).map(|row| &line[row * size..][..size]).collect()
}

/// Each row of a line, as numbers.
fn numbers(line: &str) -> Vec<Vec<u32>> {
    rows(line).iter().map(|row| row.chars().map(|cell| cell.to_digit(17).unwrap_or(0)).collect()).collect()
}
