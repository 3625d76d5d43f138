//! Grids that are written a row to a line, and how a run of rows divides into puzzles.

use std::collections::HashSet;

use super::Record;
use super::cells::{self, LONGER_THAN_A_ROW};
use crate::sudoku::board::{Digit, Grid, Kind, Variant};
use crate::sudoku::line::{self, CELL_VALUES, NOT_A_CELL, size_for};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Text,
    /// Text whose blanks are hyphens. With no digit, it may be a rule instead.
    Hyphens,
    /// A spreadsheet's row. An empty one may be a gap between grids, and it may have spare columns.
    Table,
    List,
}

pub struct Row {
    pub line: usize,
    pub cells: Vec<Digit>,
    /// The first thing in it that is not a cell.
    stray: Option<String>,
    pub notation: Notation,
    pub after_gap: bool,
}

impl Row {
    pub fn from_fields<'a>(line: usize, fields: impl Iterator<Item = &'a str>, notation: Notation) -> Self {
        let mut row = Self { line, cells: Vec::new(), stray: None, notation, after_gap: false };
        for field in fields {
            let cell = cells::cell(field).or_else(|| {
                row.stray.get_or_insert_with(|| field.trim().chars().take(20).collect()).is_empty().then_some(0)
            });
            row.cells.push(cell.unwrap_or(NOT_A_CELL));
        }
        row
    }

    /// A spreadsheet's row, or `None` for a line that has too few cells or holds words.
    pub fn from_table(line: usize, text: &str) -> Option<Self> {
        let separator = ['\t', ';', ','].into_iter().find(|&separator| text.matches(separator).count() >= 3);
        let Some(separator) = separator else {
            // Markdown puts a bar around every cell.
            let row = Self::from_fields(line, text.strip_prefix('|')?.strip_suffix('|')?.split('|'), Notation::Table);
            return (row.stray.is_none() && Kind::SIZES.contains(&row.cells.len())).then_some(row);
        };
        let row = Self::from_fields(line, text.split(separator), Notation::Table);
        let count = |wanted: fn(Digit) -> bool| row.cells.iter().filter(|&&cell| wanted(cell)).count();
        let (strays, digits) = (count(|cell| cell == NOT_A_CELL), count(|cell| (1..=9).contains(&cell)));
        (strays == 0 || (strays == 1 && digits > 1 && row.cells.len() < LONGER_THAN_A_ROW)).then_some(row)
    }

    /// A whole puzzle in even groups, with words or numbers around it: `Monday,53..7....,6..195...`
    pub fn from_groups(line: usize, text: &str) -> Option<Self> {
        let cells_of = |field: &str| {
            let group = || {
                field
                    .trim()
                    .trim_matches('"')
                    .bytes()
                    .map(|byte| Some(CELL_VALUES[usize::from(byte)]).filter(|&cell| cell != NOT_A_CELL))
                    .collect()
            };
            cells::cell(field).map(|cell| vec![cell]).or_else(group).unwrap_or_default()
        };
        let by_column: Vec<Vec<Digit>> = text.split([',', ';', '\t']).map(cells_of).collect();
        let by_word: Vec<Vec<Digit>> =
            text.split([',', ';', '\t', ' ', '|', '/']).filter(|word| !word.is_empty()).map(cells_of).collect();
        let runs = [&by_column, &by_word].into_iter().flat_map(|groups| {
            groups.chunk_by(|a, b| a.len() == b.len()).filter(|run| run.len() > 2).map(<[_]>::concat)
        });
        let is_dense = |cells: &Vec<Digit>| {
            cells.len() >= LONGER_THAN_A_ROW && cells.iter().filter(|cell| (1..=9).contains(*cell)).count() >= 4
        };
        Some(Self {
            line,
            cells: runs.filter(is_dense).max_by_key(Vec::len)?,
            stray: None,
            notation: Notation::Text,
            after_gap: false,
        })
    }

    /// A row of characters among spaces and bars, or `None` for a title.
    pub fn from_text(line: usize, text: &str) -> Option<Self> {
        let is_label = |label: &str| {
            label.to_lowercase().strip_prefix("row").is_some_and(|number| number.trim().parse::<u8>().is_ok())
        };
        let text = text.split_once(':').filter(|(label, _)| is_label(label)).map_or(text, |(_, row)| row);
        let groups: Vec<&str> =
            text.split([' ', '\t', '|', '+', '!', '/', ':', ',', ';', '"']).filter(|group| !group.is_empty()).collect();
        if matches!(groups.len(), 12 | 16 | 144 | 256)
            && groups.iter().all(|group| cells::cell(group).is_some())
            && groups.iter().any(|group| group.len() == 2)
        {
            return Some(Self::from_fields(line, groups.into_iter(), Notation::Text));
        }
        let characters: Vec<char> = groups.iter().flat_map(|group| group.chars()).collect();
        let value =
            |character: &char| u8::try_from(*character).map_or(NOT_A_CELL, |byte| CELL_VALUES[usize::from(byte)]);
        let cells: Vec<Digit> = characters.iter().map(value).collect();
        let most = if cells.len() >= 11 { 16 } else { 9 };
        let (strays, digits) =
            (cells.iter().filter(|&&cell| cell > most).count(), cells.iter().filter(|&&cell| cell <= 9).count());
        let is_date = cells.len() == 10
            && groups.len() == 1
            && text.split(['-', '.']).map(|part| part.trim().len()).filter(|length| matches!(length, 2 | 4)).count()
                == 3;
        let is_numbered = strays == 1 && cells[0] > most && cells.len() < 8;
        let is_misspelt = (Kind::SIZES[1..].contains(&cells.len()) || cells.len() == 81)
            && cells::has_foreign_blank(&groups.concat());
        if !is_misspelt && (digits < 3 || cells.len() < 4 || strays > 1 || is_date || is_numbered) {
            return None;
        }
        let stray = characters.iter().find(|character| value(character) == NOT_A_CELL).map(char::to_string);
        // Groups of uneven length that happen to add up to a whole puzzle are a short one and its rating.
        let is_uneven = cells.len() > 16 && groups.iter().any(|group| group.len() != groups[0].len());
        let stray = stray.or(is_uneven.then(|| " ".into()));
        Some(Self {
            line,
            cells,
            stray,
            notation: if text.contains('-') { Notation::Hyphens } else { Notation::Text },
            after_gap: false,
        })
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == 0)
    }

    /// Whether only the rows around it can tell if it is part of a grid.
    pub fn is_doubtful(&self) -> bool {
        self.notation == Notation::Table || (self.notation == Notation::Hyphens && self.is_empty()) || self.is_heading()
    }

    /// The columns' numbers, over a grid.
    fn is_heading(&self) -> bool {
        self.cells.len() > 4
            && self.cells[0] <= 1
            && self.cells.windows(2).all(|pair| pair[0].wrapping_add(1) == pair[1])
    }

    /// Sixteen cells are a whole 4x4 if no digit is above 4, unless they are among rows of a 16x16.
    pub fn could_be_4x4(&self) -> bool {
        self.cells.len() == 16 && self.cells.iter().all(|&cell| cell <= 4) && !(self.is_empty() && self.is_doubtful())
    }

    pub fn repeats_a_digit(&self) -> bool {
        let mut seen = HashSet::new();
        self.cells.iter().any(|&cell| cell != 0 && !seen.insert(cell))
    }

    fn complaint(&self, size: usize) -> Option<Record> {
        let too_large = self.cells.iter().find(|&&cell| usize::from(cell) > size);
        let cause = match (&self.stray, too_large) {
            (Some(stray), _) => {
                format!("stray character {stray:?}: a cell is a digit, or one of . 0 - _ * x for a blank")
            }
            (None, Some(digit)) => format!("{digit} is not a digit of a {size}x{size} grid"),
            (None, None) => return None,
        };
        Some(Record::bad(self.line, cause))
    }

    /// The row as a whole puzzle.
    pub fn alone(&self, variant: Variant) -> Record {
        let Some(size) = size_for(self.cells.len()) else {
            return Record::bad(self.line, line::ParseError::Length(self.cells.len()).to_string());
        };
        self.complaint(size).unwrap_or_else(|| Record::new(self.line, line::grid(size, self.cells[..].into(), variant)))
    }
}

/// Divides a run of rows into puzzles.
pub fn puzzles(mut rows: Vec<Row>, variant: Variant) -> Vec<Record> {
    let has_hyphens = rows.iter().any(|row| row.notation == Notation::Hyphens && !row.is_empty());
    let is_rule = |row: &Row| row.notation == Notation::Hyphens && row.is_empty();
    let width = usual_width(rows.iter().filter(|row| !row.is_empty()));
    if !has_hyphens || rows.iter().filter(|row| !is_rule(row)).count().is_multiple_of(width) {
        rows.retain(|row| !is_rule(row));
    }
    rows.retain(|row| !is_rule(row) || row.cells.len() == width);
    if !rows.len().is_multiple_of(width) {
        // A heading, or a title that is only a number, such as a year.
        let mut first = true;
        rows.retain(|row| {
            !((std::mem::take(&mut first) || row.after_gap) && (row.is_heading() || row.cells.len() + 3 < width))
        });
    }
    if rows.iter().all(|row| row.is_empty() && row.notation == Notation::Table) {
        return Vec::new();
    }
    if rows.iter().all(Row::could_be_4x4) {
        return rows.iter().map(|row| row.alone(variant)).collect();
    }
    if rows.iter().all(|row| row.notation == Notation::Table) {
        return tables(&rows, variant);
    }
    // Empty lines may come anywhere, so they divide the rows only if the count does not.
    let is_whole = rows.len().is_multiple_of(width) && rows.iter().filter(|row| row.cells.len() != width).count() < 4;
    let parts = rows.chunk_by(|_, next| is_whole || !next.after_gap);
    parts.flat_map(|part| part.chunks(usual_width(part.iter())).map(|rows| grid(rows, variant))).collect()
}

fn usual_width<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> usize {
    let count = |width: usize| rows.clone().filter(|row| row.cells.len() == width).count();
    Kind::SIZES.into_iter().max_by_key(|&width| (count(width), width == 9)).unwrap_or(9)
}

fn grid(rows: &[Row], variant: Variant) -> Record {
    let (size, line) = (usual_width(rows.iter()), rows[0].line);
    if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
        return Record::bad(
            row.line,
            format!(
                "wrong length: {} cells, where a row of this grid has {size} and a whole puzzle {}",
                row.cells.len(),
                size * size
            ),
        );
    }
    if rows.len() != size {
        return Record::bad(line, format!("the grid that starts here has {} of its {size} rows", rows.len()));
    }
    let cells = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    rows.iter()
        .find_map(|row| row.complaint(size))
        .unwrap_or_else(|| Record::new(line, line::grid(size, cells, variant)))
}

/// Finds grids in a spreadsheet, where empty rows and columns may be part of a grid or lie around it.
/// A grid read from the wrong corner nearly always has a clash in a box, which tells the readings apart.
fn tables(rows: &[Row], variant: Variant) -> Vec<Record> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let largest = rows
        .iter()
        .flat_map(|row| &row.cells)
        .filter(|&&cell| cell != NOT_A_CELL)
        .max()
        .map_or(0, |&digit| usize::from(digit));
    let exact = Kind::SIZES.contains(&width) && largest + 1 >= width;
    let size = if exact { width } else { Kind::SIZES.into_iter().find(|&size| size >= largest).unwrap_or(9) };
    if width < size || (exact && rows.len() == size && rows.iter().all(|row| row.cells.len() == size)) {
        return rows.chunks(size).map(|rows| grid(rows, variant)).collect();
    }
    let (mut records, mut rest) = (Vec::new(), rows);
    while let Some(first) = rest.iter().position(|row| !row.is_empty()) {
        let line = rest[first].line;
        let corners = (first.saturating_sub(2)..=first)
            .rev()
            .flat_map(|top| (0..=(width - size).min(32)).map(move |left| (top, left)));
        let cut = |(top, left): (usize, usize)| {
            let rows = rest.get(top..top + size)?;
            let fits = |row: &Row| {
                row.cells.iter().enumerate().all(|(at, &cell)| cell == 0 || (left..left + size).contains(&at))
            };
            let cells = rows
                .iter()
                .flat_map(|row| (left..left + size).map(|at| row.cells.get(at).copied().unwrap_or(0)))
                .collect::<Box<[Digit]>>();
            (rows.iter().all(fits) && cells.iter().all(|&cell| usize::from(cell) <= size))
                .then(|| (top, line::grid(size, cells, variant)))
        };
        let mut readings: Vec<(usize, Result<Grid, String>)> = corners.filter_map(cut).collect();
        let is_sound =
            |(_, grid): &(usize, Result<Grid, String>)| grid.as_ref().is_ok_and(|grid| grid.clashes().next().is_none());
        let sound = readings.iter().filter(|reading| is_sound(reading)).count();
        readings.sort_by_cached_key(|reading| usize::from(!is_sound(reading)));
        let end = (readings.first().map_or(first, |(top, _)| *top) + size).min(rest.len());
        records.push(match readings.into_iter().next() {
            Some(_) if sound > 1 => Record::bad(
                line,
                "empty rows or columns around this grid hide where it starts; delete them, or write 0 in its corners",
            ),
            Some((_, grid)) => Record::new(line, grid),
            None => grid(&rest[first..end], variant),
        });
        rest = &rest[end..];
    }
    records
}
