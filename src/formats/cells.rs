//! What characters and fields mean as cells.

use crate::sudoku::line::{CELL_VALUES, NOT_A_CELL};

/// This many cells on a line are meant as a whole puzzle.
pub const LONGER_THAN_A_ROW: usize = 28;

pub fn value(byte: u8) -> u8 {
    CELL_VALUES[usize::from(byte)]
}

/// Whether some text is cells but for one character over and over, such as `?` for a blank.
pub fn has_foreign_blank(text: &str) -> bool {
    let foreign: Vec<char> = text
        .chars()
        .filter(|&character| u8::try_from(character).map_or(true, |byte| value(byte) == NOT_A_CELL))
        .collect();
    foreign.len() > 1
        && foreign.iter().all(|character| *character == foreign[0])
        && text.bytes().any(|byte| (1..=9).contains(&value(byte)))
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
