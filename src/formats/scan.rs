//! Decides what each line of a text is: a puzzle, a row of one, or something around them.

use super::arrays::Arrays;
use super::cells::LONGER_THAN_A_ROW;
use super::rows::{self, Notation, Row};
use super::{Record, text, tokens};
use crate::sudoku::board::{Digit, Kind, Variant};
use crate::sudoku::line;

/// Rows are divided into puzzles at the latest after this many, so that memory stays flat. Every size divides it.
const MOST_ROWS_HELD: usize = 144 * 500;

pub struct Scanner {
    variant: Variant,
    pub found: Vec<Record>,
    rows: Vec<Row>,
    arrays: Arrays,
    after_gap: bool,
    /// A heading has named a column `variant`.
    names_variant: bool,
    /// In a part of an `.sdk` file that holds a game in progress.
    skipping: bool,
    last_puzzle: Vec<Digit>,
}

impl Scanner {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            found: Vec::new(),
            rows: Vec::new(),
            arrays: Arrays::default(),
            after_gap: false,
            names_variant: false,
            skipping: false,
            last_puzzle: Vec::new(),
        }
    }

    /// An error ends the file.
    pub fn line(&mut self, number: usize, bytes: &[u8]) -> Result<(), String> {
        let raw = text::to_text(bytes);
        // Most large files are nothing but lines of 81 cells.
        if let Some((size, cells)) = (raw.len() == 81 && !self.skipping)
            .then(|| line::cells(&raw).ok())
            .flatten()
            .filter(|(_, cells)| cells.iter().any(|&cell| cell > 0))
        {
            self.end_rows();
            self.keep(Record::new(number, line::grid(size, cells, self.variant)));
            return Ok(());
        }
        let whole = text::plain(&raw);
        let line = whole.trim_matches(' ');
        if line.starts_with('[')
            && line.ends_with(']')
            && line[1..line.len() - 1].bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            self.skipping = ["[State]", "[PencilMarks]"].contains(&line);
        }
        // `#12` before a puzzle is its number, and no comment.
        let is_numbered = line.starts_with('#')
            && line.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
            && !tokens::puzzles(line, self.variant, false).is_empty();
        if line.is_empty() || (line.starts_with('#') && !is_numbered) || line.starts_with("//") || self.skipping {
            self.after_gap = true;
            return Ok(());
        }
        let bare =
            line.split('#').next().and_then(|bare| bare.split(" //").next()).unwrap_or_default().trim_matches(' ');
        let puzzles = tokens::puzzles(line, self.variant, self.names_variant);
        let row = Row::from_table(number, bare)
            .or_else(|| Row::from_groups(number, bare))
            .or_else(|| Row::from_text(number, bare));
        // Sixteen cells alone on a line may be a row of a 16x16.
        if !puzzles.is_empty() && !row.as_ref().is_some_and(Row::could_be_4x4) {
            self.arrays = Arrays::default();
            self.end_rows();
            for grid in puzzles {
                self.keep(Record::new(number, grid));
            }
        } else if self.arrays.takes(line) {
            for row in self.arrays.read(number, line)? {
                self.row(row);
            }
        } else if row.as_ref().is_none_or(|row| row.notation != Notation::Table)
            && is_rule(bare)
            && !row.as_ref().is_some_and(|row| {
                Kind::SIZES.contains(&row.cells.len()) && bare.bytes().all(|byte| b"- |\t".contains(&byte))
            })
        {
        } else if let Some(row) = row {
            self.row(row);
        } else {
            self.names_variant |= line
                .split([',', ';', '\t'])
                .any(|heading| heading.trim_matches([' ', '"']).eq_ignore_ascii_case("variant"));
            self.end_rows();
        }
        Ok(())
    }

    fn row(&mut self, mut row: Row) {
        row.after_gap = std::mem::take(&mut self.after_gap);
        let width = row.cells.len();
        let is_whole = width >= LONGER_THAN_A_ROW && (row.notation != Notation::Table || width >= 36);
        if is_whole || (row.could_be_4x4() && row.repeats_a_digit() && self.rows.iter().all(Row::could_be_4x4)) {
            self.end_rows();
            // A wide row with nothing in it is a gap in a spreadsheet.
            if row.notation != Notation::Table || row.cells.iter().any(|&cell| cell != 0) {
                self.keep(row.alone(self.variant));
            }
            return;
        }
        self.rows.push(row);
        let is_plain =
            |(at, row): (usize, &Row)| row.cells.len() == width && !row.is_doubtful() && (at == 0 || !row.after_gap);
        if (self.rows.len() == width && self.rows.iter().enumerate().all(is_plain)) || self.rows.len() == MOST_ROWS_HELD
        {
            self.end_rows();
        }
    }

    fn end_rows(&mut self) {
        if !self.rows.is_empty() {
            rows::puzzles(std::mem::take(&mut self.rows), self.variant)
                .into_iter()
                .for_each(|record| self.keep(record));
        }
    }

    /// A full grid that completes the puzzle before it is that puzzle's solution, and no second puzzle.
    fn keep(&mut self, record: Record) {
        let cells = record.grid.as_ref().map_or(&[][..], |grid| grid.cells());
        let completes = |last: &[Digit]| {
            last.len() == cells.len()
                && last.iter().zip(cells).all(|(&given, &digit)| digit != 0 && (given == 0 || given == digit))
        };
        let is_solution = completes(&self.last_puzzle)
            && self.last_puzzle.contains(&0)
            && self.last_puzzle.iter().any(|&given| given != 0);
        self.last_puzzle.clear();
        if !is_solution {
            self.last_puzzle.extend_from_slice(cells);
            self.found.push(record);
        }
    }

    pub fn finish(&mut self) {
        for row in self.arrays.close() {
            self.row(row);
        }
        self.end_rows();
    }
}

/// A line of a frame, or between two bands.
fn is_rule(line: &str) -> bool {
    let strokes = line.bytes().filter(|byte| b"-=".contains(byte)).count();
    let is_long_run =
        line.len() > 16 && (line.bytes().all(|byte| byte == b'*') || line.bytes().all(|byte| byte == b'_'));
    is_long_run || (strokes >= 3 && line.bytes().all(|byte| b"-=+|*.:,;'!/\\ \t".contains(&byte)))
}
