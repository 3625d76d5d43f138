//! Arrays pasted from a program, where they are not JSON. Each innermost list is a row, or a whole puzzle.

use super::row::{Row, Trust};
use super::tokens;
use crate::formats::cells;

const OPENING: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];
/// More than the largest grid has cells. Any further items of a list are dropped, and it is still too long.
const LONGEST: usize = 1000;

#[derive(Default)]
pub struct Lists {
    open: Option<List>,
}

#[derive(Default)]
struct List {
    line: usize,
    items: Vec<Option<char>>,
    /// The items that are rows in quotes.
    quoted: Vec<Row>,
    /// Its last line ended with a bracket or a comma.
    wants_more: bool,
    has_comma: bool,
    /// It follows a semicolon, which ends a row in some languages.
    has_rows: bool,
}

impl Lists {
    /// Whether a line goes on with a list, or may open one.
    pub fn takes(&self, line: &str) -> bool {
        let goes_on = self.open.as_ref().is_some_and(|list| match list.wants_more {
            // An empty field is a spreadsheet's.
            true => {
                (line.contains(',') && !line.contains(",,"))
                    || line.contains(BRACKETS)
                    || cells::symbol(line).is_some()
                    || line.starts_with(['"', '\''])
                    || (list.has_rows && line.ends_with(';'))
            }
            false => line.starts_with(BRACKETS),
        });
        goes_on || line.contains(OPENING)
    }

    /// The rows that the line completes.
    pub fn read(&mut self, number: usize, line: &str) -> Vec<Row> {
        let mut rows = Vec::new();
        let is_end = |c: char| BRACKETS.contains(&c) || c == ';';
        for piece in line.split_inclusive(is_end) {
            if let Some(list) = &mut self.open {
                list.add(number, piece.trim_end_matches(is_end));
            }
            if piece.ends_with(OPENING) {
                self.open = Some(List { line: number, wants_more: true, ..List::default() });
            } else if piece.ends_with(is_end) {
                let closed = self.close();
                if piece.ends_with(';') && !closed.is_empty() {
                    self.open = Some(List { line: number, has_rows: true, ..List::default() });
                }
                rows.extend(closed);
            }
        }
        // A bracket in a title opens no list. A number on a line of its own is a cell, even if a wrong one.
        let is_number = line.trim_end_matches(',').parse::<u32>().is_ok();
        self.open.take_if(|list| {
            line.ends_with("-(") || (!is_number && list.quoted.is_empty() && list.items.contains(&None))
        });
        if let Some(list) = &mut self.open {
            list.wants_more = line.ends_with([',', ';']) || line.ends_with(OPENING);
        }
        rows
    }

    /// Whether the lines so far end within a list of cells or rows.
    pub fn is_reading(&self) -> bool {
        self.open.as_ref().is_some_and(|list| !list.items.is_empty())
    }

    pub fn close(&mut self) -> Vec<Row> {
        let Some(List { line, items, quoted, has_comma, .. }) = self.open.take() else { return Vec::new() };
        // Words and numbers in brackets are a remark.
        if !has_comma && items.contains(&None) {
            return quoted;
        }
        cells::row(items.into_iter()).map_or(quoted, |symbols| vec![Row::listed(line, symbols)])
    }
}

impl List {
    fn add(&mut self, number: usize, text: &str) {
        self.has_comma |= text.contains(',');
        if self.items.is_empty() && self.has_rows {
            self.line = number;
        }
        let is_quoted = text.contains(['"', '\'']);
        let items = text
            .split(|c| c == ',' || (!is_quoted && (c == ' ' || c == '\t')))
            .map(str::trim)
            .filter(|item| !item.is_empty());
        for item in items.take(LONGEST.saturating_sub(self.items.len())) {
            self.items.push(cells::symbol(item));
            if is_quoted && tokens::finds(item).is_empty() {
                self.quoted
                    .extend(Row::read(number, item).filter(|row| row.width() >= 4 && row.trust != Trust::Foreign));
            }
        }
    }
}
