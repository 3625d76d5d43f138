//! Puzzles that are one word of a line, among titles, ratings, solutions, other columns or an address.

use super::fragment;
use super::line::{self, CELL_VALUES, NOT_A_CELL};
use crate::board::{Grid, Variant};

/// A word this long that is nearly all cells is a puzzle, or a mistake for one.
const SHORTEST_SUSPECT: usize = 28;

fn value(byte: u8) -> u8 {
    CELL_VALUES[usize::from(byte)]
}

fn is_suspect(word: &str) -> bool {
    // A hash has many letters, and only the largest grids do.
    let most = if word.len() > 100 { 16 } else { 9 };
    let is_rule = word.bytes().all(|byte| b"-*_+".contains(&byte) || byte == b'.' && word.contains('-'));
    word.len() >= SHORTEST_SUSPECT
        && 10 * word.bytes().filter(|&byte| value(byte) <= most).count() >= 9 * word.chars().count()
        && !is_rule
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
    let read = |word: &&str| fragment::read(word).or_else(|| is_suspect(word).then(|| line::parse(word, variant)));
    let mut found: Vec<_> = words.iter().filter_map(read).collect();
    if found.is_empty() {
        found.extend(words.iter().filter(|word| is_smallest(word)).map(|word| line::parse(word, variant)));
    }
    let is_solution = |grid: &Result<Grid, String>| grid.as_ref().is_ok_and(|grid| !grid.cells().contains(&0));
    if let Some(word) = words.iter().find(|word| is_rounded(word)).filter(|_| found.iter().all(is_solution)) {
        let word: String = word.chars().take(20).collect();
        return vec![Err(format!(
            "a spreadsheet turned the puzzle into the number {word}, and its digits are lost; format the column as text and enter it again"
        ))];
    }
    if !found.iter().all(is_solution) {
        found.retain(|grid| !is_solution(grid));
    }
    // One stray space or comma makes two bad words, and they are one mistake.
    found.dedup_by(|a, b| a.is_err() && b.is_err());
    found
}

/// One cell of a table or an array: a character, a number up to 16, or nothing.
pub fn cell(field: &str) -> Option<u8> {
    let field = field.trim().trim_matches(['"', '\'']).trim();
    match field.strip_suffix(".0").unwrap_or(field).as_bytes() {
        [] | b"null" | b"None" => Some(0),
        &[byte] => Some(value(byte)).filter(|&value| value != NOT_A_CELL),
        &[tens @ (b'0' | b'1'), ones @ b'0'..=b'9'] => {
            Some((tens - b'0') * 10 + ones - b'0').filter(|&value| value <= 16)
        }
        _ => None,
    }
}
