//! Puzzles that are one word of a line, among titles, ratings, solutions and other columns.

use percent_encoding::percent_decode_str;

use super::links::{self, Link};
use crate::formats::apps::tatham;
use crate::formats::cells::{self, LONGER_THAN_A_ROW, value};
use crate::formats::found::Find;
use crate::sudoku::line::{CELL_VALUES, size_for};
use crate::sudoku::link;

/// No form of a puzzle is shorter, and nor is a rounded number.
const SHORTEST: usize = 5;

#[derive(Default)]
struct Finds {
    all: Vec<Find>,
    /// Words that may be a 4x4, or a row of a 16x16.
    smallest: Vec<Vec<char>>,
    fragment: Option<Find>,
    has_rounded: bool,
    has_bare_puzzle: bool,
}

/// The puzzles on a line, if it has any.
pub fn finds(line: &str) -> Vec<Find> {
    let mut finds = Finds::default();
    for token in line.split([' ', '\t', '"', '\'', '`', '<', '>', '(', ')', '[', ']', '{', '}']) {
        finds.token(token);
    }
    let Finds { all: mut finds, smallest, fragment, has_rounded, has_bare_puzzle } = finds;
    // A row of a 16x16 has no digit twice. Alone on its line, the rows around it must decide.
    let is_puzzle =
        |symbols: &Vec<char>| cells::repeats(symbols) || (line.len() > 16 && cells::digits_in(symbols) >= 4);
    if finds.is_empty() && smallest.iter().any(is_puzzle) {
        finds.extend(smallest.iter().map(|symbols| cells::read(symbols)));
    }
    // With no words around it, it is left to the rows too.
    if finds.iter().all(Find::is_full)
        && (!finds.is_empty() || line.contains(|c: char| c.is_alphabetic() && value(c) > 16))
    {
        finds.extend(fragment);
    }
    if has_rounded && finds.iter().all(Find::is_full) {
        let cause = "a spreadsheet turned the puzzle into a rounded number, and its digits are lost; format the column as text and enter it again";
        return vec![Find::Flaw(cause.into())];
    }
    if !finds.iter().all(Find::is_full) {
        finds.retain(|find| !(find.is_full() || (find.is_doubt() && has_bare_puzzle)));
    }
    // One stray space or comma makes two bad words, and they are one mistake.
    finds.dedup_by(|a, b| matches!((a, b), (Find::Flaw(_), Find::Flaw(_))));
    finds
}

impl Finds {
    fn token(&mut self, token: &str) {
        if token.len() < SHORTEST {
            return;
        }
        // Game ids have commas in them, so they are taken out first.
        let decoded = percent_decode_str(token).decode_utf8_lossy();
        let (mut rest, mut has_id) = (&*decoded, false);
        while let Some((place, grid)) = tatham::find(rest) {
            // What stands just before it is the rest of its link.
            self.columns(rest[..place.start].rsplit_once([',', ';', '|']).unwrap_or_default().0);
            self.all.push(grid.into());
            (rest, has_id) = (&rest[place.end..], true);
        }
        // A link is decoded after it has been taken apart.
        self.columns(if has_id || !token.contains("://") { rest } else { token });
    }

    fn columns(&mut self, text: &str) {
        for column in text.split([',', ';', '|']).filter(|column| column.len() >= SHORTEST) {
            let count = self.all.len();
            match Link::read(column) {
                Some(link) => {
                    self.column(column.split_once("://").unwrap_or_default().0);
                    let smallest = self.smallest.len();
                    link.parts.iter().flat_map(|part| part.split([',', ';', '|'])).for_each(|part| self.column(part));
                    // Many addresses have a number of 16 digits.
                    let is_sound =
                        |find: &Find| link.is_about_puzzles() || (find.is_puzzle() && find.has_one_solution());
                    self.all
                        .extend(self.smallest.drain(smallest..).map(|symbols| cells::read(&symbols)).filter(is_sound));
                    if self.all.len() == count {
                        self.all.extend(link.doubt());
                    }
                }
                None => {
                    self.column(column);
                    if self.all.len() == count {
                        self.all.extend(links::unknown_packing(column));
                    }
                    self.has_bare_puzzle |= self.all[count..].iter().any(|find| matches!(find, Find::Digits(_)));
                }
            }
        }
    }

    fn column(&mut self, column: &str) {
        if let Some(find) = links::packed(column).or_else(|| hodoku(column)) {
            return self.all.push(find);
        }
        // `?` and `#` may be its blanks.
        let words: Vec<&str> = if is_in_other_symbols(column) {
            vec![column]
        } else {
            column.split(['=', '&', '?', '#', '/', ':']).collect()
        };
        for word in words {
            // Markdown's bold.
            let word = word
                .strip_prefix("**")
                .and_then(|word| word.strip_suffix("**"))
                .filter(|word| word.len() == 81)
                .unwrap_or(word);
            if let Some(grid) = link::read(word) {
                self.all.push(grid.into());
            } else if is_suspect(word) || is_in_other_symbols(word) {
                self.all.push(cells::read(&Vec::from_iter(word.chars())));
            } else if is_smallest(word) {
                self.smallest.push(word.chars().collect());
            } else if let Some(givens) =
                [word, word.split('-').next().unwrap_or(word)].into_iter().find(|word| is_fragment(word))
            {
                self.fragment = Some(cells::read(&Vec::from_iter(givens.chars())));
            } else if tatham::is_coded(word) {
                let cause = "this looks like a game id from Tatham's Solo, but lacks its size, such as 3x3: before it";
                self.all.push(Find::Doubt(cause.into()));
            } else {
                self.has_rounded |= is_rounded(word);
            }
        }
    }
}

/// A long word that is nearly all cells is a puzzle, or a mistake for one.
fn is_suspect(word: &str) -> bool {
    if word.len() < LONGER_THAN_A_ROW {
        return false;
    }
    let values = || word.bytes().map(|byte| CELL_VALUES[usize::from(byte)]);
    // A hash has many letters, and only the largest grids do. A piece of one of those has far more blanks.
    let is_large =
        word.len() > 130 || (word.len() > 64 && 3 * values().filter(|&value| value == 0).count() > word.len());
    let (most, length) = (if is_large { 16 } else { 9 }, word.chars().count());
    let is_empty_grid =
        || size_for(length).is_some() && ['.', '0'].iter().any(|&blank| word.trim_matches(blank).is_empty());
    let is_uuid = || word.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && !word.contains('.');
    length >= LONGER_THAN_A_ROW
        && 10 * values().filter(|&value| value <= most).count() >= 9 * length
        && (values().any(|value| (1..=most).contains(&value)) || is_empty_grid())
        && !(length == 36 && is_uuid())
}

/// A word as long as a grid, with hardly more symbols than the grid has digits, and no separator of rows.
fn is_in_other_symbols(word: &str) -> bool {
    let Some(size) = size_for(word.chars().count()).filter(|&size| size > 4) else { return false };
    let has_stray = word.chars().any(|symbol| usize::from(value(symbol)) > size);
    has_stray && !word.contains(['/', '+', '!', ':']) && (4..=size + 1).contains(&cells::distinct(word.chars()).len())
}

/// A 4x4 is short enough to be mistaken for other things, so it must be exactly right.
fn is_smallest(word: &str) -> bool {
    word.len() == 16 && word.chars().all(|symbol| value(symbol) <= 4) && !word.chars().all(cells::is_blank)
}

/// A 4x4 with one slip, or a piece of a larger puzzle. It is no row of a 16x16, and no date with its time.
fn is_fragment(word: &str) -> bool {
    let count = |is_counted: fn(u8) -> bool| word.chars().filter(|&symbol| is_counted(value(symbol))).count();
    (15..LONGER_THAN_A_ROW).contains(&word.len())
        && (word.len() != 16 || count(|value| value > 16) == 1)
        && count(|value| value > 9) <= 1
        && count(|value| value == 0) >= 6
        && count(|value| (1..=9).contains(&value)) >= 3
        && !word.starts_with("202")
}

/// A spreadsheet shows a line of digits as `5.3007E+80`, and saves it so.
fn is_rounded(word: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    word.split_once(['E', 'e']).is_some_and(|(digits, power)| {
        is_number(digits) && power.strip_prefix('+').and_then(|power| power.parse::<u32>().ok()) >= Some(11)
    })
}

/// A line of HoDoKu's library, `:0000:x:cells:::`, where `+` marks a digit that is no given.
fn hodoku(line: &str) -> Option<Find> {
    let cells = line.strip_prefix(':')?.split(':').nth(2).filter(|cells| cells.len() > 81)?;
    let mut parts = cells.split('+');
    let mut symbols: Vec<char> = parts.next()?.chars().collect();
    parts.for_each(|part| symbols.extend(['.'].into_iter().chain(part.chars().skip(1))));
    Some(cells::read(&symbols))
}
