//! Decides what each line of a text is: a puzzle, a row of one, a spreadsheet's row, or something around them.

use super::lists::Lists;
use super::row::{Row, Trust};
use super::sheet::{Sheet, Slot};
use super::{Splitter, grids, lines, plain, slots, tokens};
use crate::formats::cells::{self, LONGER_THAN_A_ROW};
use crate::formats::found::{Find, Found};
use crate::formats::keys;
use crate::sudoku::board::{Kind, Variant};

/// Rows are divided into grids at the latest after this many, so that memory stays flat. Every size divides it.
const MOST_ROWS_HELD: usize = 144 * 500;

pub struct Scanner {
    /// For puzzles that do not name their own.
    variant: Variant,
    pub found: Vec<Found>,
    pub splitter: Splitter,
    rows: Vec<Row>,
    after_gap: bool,
    lists: Lists,
    sheet: Sheet,
    /// The lines that are left of a game in progress, in an `.sdk` file.
    to_skip: usize,
    last_width: usize,
}

impl Scanner {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            found: Vec::new(),
            splitter: Splitter::default(),
            rows: Vec::new(),
            after_gap: false,
            lists: Lists::default(),
            sheet: Sheet::new(variant),
            to_skip: 0,
            last_width: 9,
        }
    }

    /// Whether the next line may belong with earlier ones.
    pub fn is_holding(&self) -> bool {
        !self.rows.is_empty() || !self.sheet.is_empty() || self.lists.is_reading() || self.to_skip > 0
    }

    pub fn line(&mut self, number: usize, raw: &str) {
        if let Some(cells) = cells::bare(raw.as_bytes()).filter(|_| self.to_skip == 0) {
            return self.take(number, vec![Find::Digits(cells)]);
        }
        let whole = plain(raw);
        let line = whole.trim_matches(' ');
        if let Some(symbols) = lines::in_signs_of_comment(line) {
            return self.row(Row { trust: Trust::Foreign, ..Row::listed(number, symbols) });
        }
        if line.is_empty() || lines::is_comment(line) {
            self.after_gap = true;
            return;
        }
        let finds = tokens::finds(line);
        if self.skips(line, finds.is_empty()) {
            return;
        }
        if let Some(flaw) = lines::unheeded_variant(line, self.variant) {
            return self.take(number, vec![flaw]);
        }
        let undressed = lines::undressed(line);
        let bare = lines::without_comment(&undressed);
        if !finds.is_empty() {
            self.beside_words(number, bare, finds);
        } else if !self.goes_into_lists(number, bare) {
            if let Some(slots) = slots::of_line(bare, &mut self.splitter) {
                return self.sheet_row(number, slots);
            }
            match Row::read(number, bare) {
                row if lines::is_rule(bare, row.as_ref()) => self.after_gap |= bare.is_empty(),
                Some(row) if row.trust == Trust::Marks => self.row(row),
                row => match lines::spaces_for_blanks(&whole).map(|symbols| Row::listed(number, symbols)).or(row) {
                    Some(row) => self.row(row),
                    None => self.title(number),
                },
            }
        }
    }

    fn goes_into_lists(&mut self, number: usize, line: &str) -> bool {
        if !self.lists.takes(line) {
            self.close_list();
            return false;
        }
        let rows = self.lists.read(number, line);
        // Brackets alone stand between the rows of an array.
        let is_taken =
            !rows.is_empty() || self.lists.is_reading() || !line.contains(|c: char| c.is_alphanumeric() || c == '.');
        rows.into_iter().for_each(|row| self.row(row));
        is_taken
    }

    fn close_list(&mut self) {
        self.lists.close().into_iter().for_each(|row| self.row(row));
    }

    /// One title after a row with words beside it is held too, so that many such rows are seen together.
    fn title(&mut self, number: usize) {
        match self.rows.last() {
            Some(last) if last.is_doubtful() && last.width() > 0 => {
                self.row(Row { trust: Trust::Foreign, ..Row::listed(number, Vec::new()) })
            }
            _ => self.finish(),
        }
    }

    /// A row of a workbook.
    pub fn fields(&mut self, number: usize, fields: &[&str]) {
        let line = fields.join("\t");
        if line.contains('\n') {
            return fields.iter().flat_map(|field| field.lines()).for_each(|line| self.line(number, line));
        }
        let line = plain(&line);
        match slots::of_fields(&Vec::from_iter(line.split('\t'))).filter(|_| tokens::finds(&line).is_empty()) {
            Some(slots) => self.sheet_row(number, slots),
            None => self.line(number, line.trim_matches('\t')),
        }
    }

    fn sheet_row(&mut self, number: usize, slots: Vec<Slot>) {
        if let Some(symbols) = slots::whole_puzzle(&slots, self.sheet.ends_with_cells()) {
            return self.take(number, vec![cells::read(&symbols)]);
        }
        self.end_rows();
        self.sheet.push(number, slots, &mut self.found);
    }

    /// A list of cells, from a document.
    pub fn list(&mut self, number: usize, symbols: Vec<char>) {
        self.row(Row::listed(number, symbols));
    }

    fn skips(&mut self, line: &str, has_no_puzzle: bool) -> bool {
        match line {
            "[State]" | "[PencilMarks]" => {
                self.finish();
                self.to_skip = self.last_width;
            }
            _ if self.to_skip == 0 || line.starts_with('[') => {
                self.to_skip = 0;
                return false;
            }
            // All of the game may be on one line.
            _ => self.to_skip = if has_no_puzzle { self.to_skip - 1 } else { 0 },
        }
        true
    }

    /// Takes the puzzles that are words of a line, and any in lists or groups beside them.
    fn beside_words(&mut self, number: usize, line: &str, mut finds: Vec<Find>) {
        if line.contains('[') {
            self.lists.read(number, line).into_iter().for_each(|row| self.row(row));
        } else if finds.iter().all(Find::is_full) && line.contains([' ', '\t', ',', ';']) {
            let others = line.split([' ', '\t', ',', ';']).filter(|word| word.len() < 16).collect::<Vec<_>>().join(" ");
            if let Some(row) = Row::read(number, &others).filter(|row| row.width() >= LONGER_THAN_A_ROW) {
                self.row(row);
            }
        }
        if finds.iter().all(Find::is_full) && keys::names_a_solution(&line.to_lowercase()) {
            finds = finds.into_iter().map(Find::into_solution).collect();
        }
        self.take(number, finds);
    }

    fn take(&mut self, number: usize, finds: Vec<Find>) {
        self.finish();
        self.found.extend(finds.into_iter().map(|find| find.at(number)));
    }

    fn row(&mut self, mut row: Row) {
        row.after_gap = std::mem::take(&mut self.after_gap);
        if row.width() >= LONGER_THAN_A_ROW || (row.could_be_4x4() && cells::repeats(&row.symbols)) {
            self.end_sheet_and_rows();
            self.found.extend(grids::in_groups(&row).map(|find| find.at(row.line)));
            return;
        }
        self.sheet.finish(&mut self.found);
        let width = row.width();
        self.rows.push(row);
        self.last_width = if Kind::SIZES.contains(&width) { width } else { self.last_width };
        // A grid that cannot be mistaken is given at once, as someone may be waiting for its answer.
        let (before, last) = self.rows.split_at(self.rows.len().saturating_sub(width));
        let is_whole = Kind::SIZES.contains(&width)
            && last.len() == width
            && last.iter().all(|row| row.width() == width && !row.is_doubtful())
            && last[1..].iter().all(|row| !row.after_gap)
            && before.iter().rev().take(width).all(|row| row.width() != width);
        if is_whole || self.rows.len() == MOST_ROWS_HELD {
            self.end_rows();
        }
    }

    fn end_rows(&mut self) {
        if !self.rows.is_empty() {
            grids::divide(std::mem::take(&mut self.rows), &mut self.found);
        }
    }

    fn end_sheet_and_rows(&mut self) {
        self.sheet.finish(&mut self.found);
        self.end_rows();
    }

    /// Nothing after this belongs with what came before.
    pub fn finish(&mut self) {
        self.close_list();
        self.end_sheet_and_rows();
    }
}
