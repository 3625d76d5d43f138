//! Puzzles that are one word of a line, among titles, ratings, solutions, other columns or an address.

use super::cells::{LONGER_THAN_A_ROW, has_foreign_blank, value};
use crate::sudoku::board::{Grid, Variant};
use crate::sudoku::{line, link};

/// A long word that is nearly all cells is a puzzle, or a mistake for one.
fn is_suspect(word: &str) -> bool {
    // A hash has many letters, and only the largest grids do.
    let (most, length) = (if word.len() > 100 { 16 } else { 9 }, word.chars().count());
    let has_digit = word.bytes().any(|byte| (1..=most).contains(&value(byte)));
    let is_empty_grid =
        line::size_for(length).is_some() && [b'.', b'0'].iter().any(|blank| word.bytes().all(|byte| byte == *blank));
    let is_uuid = word.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && !word.contains('.');
    length >= LONGER_THAN_A_ROW
        && 10 * word.bytes().filter(|&byte| value(byte) <= most).count() >= 9 * length
        && (has_digit || is_empty_grid)
        && !is_uuid
}

/// A 4x4 is short enough to be mistaken for other things, so it must be exactly right.
fn is_smallest(word: &str) -> bool {
    word.len() == 16 && word.bytes().all(|byte| value(byte) <= 4) && word.bytes().any(|byte| value(byte) > 0)
}

/// A spreadsheet shows a line of digits as `5.3007E+80`, and saves it so.
fn is_rounded(word: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    word.split_once(['E', 'e']).is_some_and(|(digits, power)| {
        is_number(digits) && power.strip_prefix('+').and_then(|power| power.parse::<u32>().ok()) >= Some(11)
    })
}

/// The puzzles on a line, if it has any. With `names_variant`, a word of the line may be a variant's name.
pub fn puzzles(line: &str, usual: Variant, names_variant: bool) -> Vec<Result<Grid, String>> {
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || ",;|\"'=&?#/:()[]{}<>".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let named = || Variant::ALL.into_iter().find(|variant| words.contains(&variant.name())).filter(|_| names_variant);
    let variant = named().unwrap_or(usual);
    let read = |word: &&str| link::read(word).or_else(|| is_suspect(word).then(|| line::parse(word, variant)));
    let mut found: Vec<_> = words.iter().filter_map(read).collect();
    let misspelt = |word: &&str| {
        word.len() >= LONGER_THAN_A_ROW && line::size_for(word.chars().count()).is_some() && has_foreign_blank(word)
    };
    if let Some(word) = line.split([' ', '\t', ',', ';', '"']).find(misspelt).filter(|word| !word.contains(['|', '/']))
    {
        return vec![line::parse(word, variant)];
    }
    if found.is_empty() {
        found.extend(words.iter().filter(|word| is_smallest(word)).map(|word| line::parse(word, variant)));
    }
    let is_solution = |grid: &Result<Grid, String>| grid.as_ref().is_ok_and(|grid| !grid.cells().contains(&0));
    if words.iter().any(|word| is_rounded(word)) && found.iter().all(is_solution) {
        return vec![Err("a spreadsheet turned the puzzle into a rounded number, and its digits are lost; format the column as text and enter it again".into())];
    }
    if !found.iter().all(is_solution) {
        found.retain(|grid| !is_solution(grid));
    }
    // One stray space or comma makes two bad words, and they are one mistake.
    found.dedup_by(|a, b| a.is_err() && b.is_err());
    found
}
