//! Takes a file's parts in order, whatever their formats, and collects its records.

use std::sync::Arc;

use super::Record;
use super::apps::manifest;
use super::cells;
use super::found::{Find, Found};
use super::pairing::Pairing;
use super::search::Search;
use super::table::Header;
use super::text::{Scanner, Splitter, finds, is_comment, plain, whole_line};
use super::tree::{Damage, Node, json};
#[cfg(feature = "publish")]
use super::workbook::Sheet;
use crate::sudoku::board::Variant;

/// A workbook does not say where a sheet ends, and a grid may end in empty rows and columns.
const MARGIN: usize = 3;

pub struct Finder {
    variant: Variant,
    scanner: Scanner,
    search: Search,
    pairing: Pairing,
    /// That of the table that is being read, with its delimiter.
    header: Option<(Header, u8)>,
    /// They come before any that `pairing` holds.
    ready: Vec<Record>,
}

impl Finder {
    /// `variant` is for puzzles that do not name their own.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            scanner: Scanner::new(variant),
            search: Search::new(variant),
            pairing: Pairing::new(variant),
            header: None,
            ready: Vec::new(),
        }
    }

    /// Takes a line that is the 81 cells of a puzzle and nothing else, as most large files have.
    pub fn bare_puzzle(&mut self, number: usize, bytes: &[u8]) -> bool {
        let Some(cells) = cells::bare(bytes) else { return false };
        let is_taken = !self.scanner.is_holding();
        if is_taken {
            self.pairing.add(Find::Digits(cells).at(number));
        }
        is_taken
    }

    pub fn text(&mut self, number: usize, line: &str) {
        self.scanner.line(number, line);
        self.pair_scanned();
    }

    /// A line that must be a puzzle.
    pub fn whole_line(&mut self, number: usize, line: &str) {
        let line = plain(line);
        if line.trim().is_empty() || is_comment(line.trim()) {
            return;
        }
        self.scanner.line(number, &line);
        self.scanner.finish();
        if self.scanner.found.iter().all(|found| matches!(found.find, Find::Flaw(_)))
            && (self.scanner.found.is_empty() || line.len() <= 36)
        {
            self.scanner.found = vec![whole_line(&line).at(number)];
        }
        self.pair_scanned();
    }

    /// Takes a row of a table that has a header, or else a line of text. It takes nothing, and says so, if a
    /// field goes on in the next line.
    pub fn row_or_text(&mut self, number: usize, line: &str) -> bool {
        let (commonest, count) = Splitter::delimiter(line);
        let delimiter = match &self.header {
            Some((_, delimiter)) if line.contains(char::from(*delimiter)) => Some(*delimiter),
            Some((_, delimiter))
                if line.starts_with('"') && (line.contains('\n') || line.matches('"').count() == 1) =>
            {
                Some(*delimiter)
            }
            _ => (count > 0 && line.len() < 1000 && line.contains(char::is_alphabetic)).then_some(commonest),
        };
        // A header may start with `#`.
        let Some(delimiter) = delimiter.filter(|_| self.header.is_none() || !is_comment(line.trim_start())) else {
            self.text(number, line);
            return true;
        };
        let fields = self.scanner.splitter.fields(line, delimiter);
        if fields.is_none() && self.header.is_some() {
            return false;
        }
        if !self.table_row(number, &Vec::from_iter(fields.iter().flatten()), delimiter) {
            line.split('\n').zip(number..).for_each(|(line, number)| self.text(number, line));
        }
        true
    }

    /// Whether the header's columns gave any puzzle.
    fn table_row(&mut self, number: usize, fields: &[&str], delimiter: u8) -> bool {
        let header = self.header.as_ref().filter(|(_, known)| *known == delimiter);
        if let Some(cells) = header.and_then(|(header, _)| header.cells(fields)) {
            self.scanner.fields(number, &cells);
            self.pair_scanned();
            return true;
        }
        let found = header.map(|(header, _)| header.search(number, fields, &mut self.search)).unwrap_or_default();
        if found.is_empty() {
            // A header may be the title of a grid too.
            self.header = Header::read(fields).map(|header| (header, delimiter)).or(self.header.take());
            return false;
        }
        // A game id has commas of its own.
        let is_flawed = found.iter().all(|found| found.find.cells().is_none());
        if is_flawed && matches!(finds(&fields.join(","))[..], [Find::Grid(_)]) {
            return false;
        }
        self.add(found);
        true
    }

    /// The text of one JSON value.
    pub fn json(&mut self, line: usize, text: &str) {
        match manifest::read(text, line, self.variant) {
            Some(records) => {
                self.finish();
                self.ready.extend(records);
            }
            None => self.document(json::parse(text, line)),
        }
    }

    pub fn document(&mut self, tree: Result<Node, Damage>) {
        let found =
            tree.map_or_else(|damage| vec![Find::Flaw(damage.cause).at(damage.line)], |tree| self.search.node(&tree));
        self.add(found);
    }

    pub fn flaw(&mut self, line: usize, cause: impl Into<String>) {
        self.add(vec![Find::Flaw(cause.into()).at(line)]);
    }

    #[cfg(feature = "publish")]
    pub fn workbook(&mut self, sheets: &[Sheet]) {
        // Solutions may be on another sheet, so the rows are numbered straight through until all are paired.
        let (mut starts, mut next) = (Vec::new(), 0);
        for sheet in sheets {
            starts.push((next, Arc::<str>::from(&*sheet.name)));
            let start = next;
            for cells in sheet.cells.chunk_by(|a, b| a.row == b.row) {
                let row = start + cells[0].row;
                (next.max(row.saturating_sub(MARGIN))..row).for_each(|empty| self.scanner.fields(empty + 1, &[]));
                let mut fields = vec![""; cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0) + MARGIN];
                cells.iter().for_each(|cell| fields[cell.column] = &cell.text);
                if !self.table_row(row + 1, &fields, 0) {
                    self.scanner.fields(row + 1, &fields);
                }
                next = next.max(row + 1);
            }
            if sheet.lacks_values {
                self.flaw(
                    start + 1,
                    "this sheet's formulas have no stored values; open it in a spreadsheet and save it again",
                );
            }
            (next..next + MARGIN).for_each(|empty| self.scanner.fields(empty + 1, &[]));
            next += MARGIN;
            self.add(Vec::new());
            self.header = None;
        }
        self.finish();
        for record in &mut self.ready {
            let (start, name) = &starts[starts.partition_point(|(start, _)| *start < record.line) - 1];
            (record.line, record.sheet) = (record.line - start, Some(name.clone()));
        }
    }

    fn add(&mut self, found: Vec<Found>) {
        self.scanner.finish();
        self.scanner.found.extend(found);
        self.pair_scanned();
    }

    fn pair_scanned(&mut self) {
        self.scanner.found.drain(..).for_each(|found| self.pairing.add(found));
    }

    /// Nothing after this belongs with what came before.
    pub fn finish(&mut self) {
        self.add(Vec::new());
        self.ready.extend(self.pairing.take_all());
    }

    /// With `all`, also the records that a later solution or map of regions could still change.
    pub fn take(&mut self, all: bool) -> Vec<Record> {
        let paired = if all { self.pairing.take_all() } else { self.pairing.take_settled() };
        if self.ready.is_empty() {
            return paired;
        }
        self.ready.extend(paired);
        std::mem::take(&mut self.ready)
    }
}
