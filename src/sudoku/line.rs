//! One puzzle as one run of characters.

use std::str::FromStr;

use crate::sudoku::board::{Digit, Geometry, Grid, Kind, Layout, Variant};

/// Why text is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// There are too few or too many cells.
    #[error("wrong length: {0} cells, where a 9x9 puzzle has 81 (other sizes have 16, 36, 64, 144 or 256)")]
    Length(usize),
    /// A character is neither a digit of the grid nor a blank.
    #[error(
        "stray character {character:?} at position {position}: a cell is one of the grid's digits, or one of . 0 - _ * x for a blank"
    )]
    Character {
        /// The character.
        character: char,
        /// Its position, from 1.
        position: usize,
    },
}

/// Larger than any digit.
pub const NOT_A_CELL: Digit = u8::MAX;

/// What each byte means as a cell: 0 for a blank, or a digit.
pub static CELL_VALUES: [Digit; 256] = {
    let (mut table, mut byte) = ([NOT_A_CELL; 256], 0);
    while byte < 128u8 {
        table[byte as usize] = match byte.to_ascii_uppercase() {
            b'.' | b'0' | b'-' | b'_' | b'*' | b'X' => 0,
            digit @ b'1'..=b'9' => digit - b'0',
            letter @ b'A'..=b'G' => letter - b'A' + 10,
            _ => NOT_A_CELL,
        };
        byte += 1;
    }
    table
};

pub fn size_for(cells: usize) -> Option<usize> {
    Kind::SIZES.into_iter().find(|size| size * size == cells)
}

/// How many digits a board of so many cells has.
fn digits_for(cells: usize) -> Option<usize> {
    size_for(cells).or((cells == Geometry::Samurai.cell_count()).then_some(Geometry::Samurai.grid_side()))
}

/// The cells of a square grid, or of a samurai.
pub fn cells(text: &str) -> Result<Box<[Digit]>, ParseError> {
    let cells: Box<[Digit]> = text.bytes().map(|byte| CELL_VALUES[usize::from(byte)]).collect();
    let largest = usize::from(cells.iter().fold(0, |largest, &digit| digit.max(largest)));
    if digits_for(cells.len()).is_some_and(|size| largest <= size) {
        return Ok(cells);
    }
    let count = text.chars().count();
    let is_stray = |character: char| {
        !character.is_ascii() || usize::from(CELL_VALUES[character as usize]) > digits_for(count).unwrap_or(16)
    };
    let stray = (1..).zip(text.chars()).find(|&(_, character)| is_stray(character));
    Err(stray.map_or(ParseError::Length(count), |(position, character)| ParseError::Character { character, position }))
}

/// As [`cells`], with a stray character's row and column where the length allows.
pub fn explained_cells(text: &str) -> Result<Box<[Digit]>, String> {
    cells(text).map_err(|error| match (&error, size_for(text.chars().count())) {
        (ParseError::Character { character: digit @ '1'..='9', .. }, Some(size)) => {
            format!("wrong length: {} cells are read as {size}x{size}, which has no {digit}; a 9x9 has 81", size * size)
        }
        (ParseError::Character { position, .. }, Some(size)) => {
            let place = format!("row {}, column {}", (position - 1) / size + 1, (position - 1) % size + 1);
            error.to_string().replacen(&format!("position {position}"), &place, 1)
        }
        (ParseError::Length(count), _) if *count > 300 => format!("{error}; a samurai has 369"),
        _ => error.to_string(),
    })
}

/// The kind of a variant that has so many cells. Those of a samurai need no name to be known by.
pub fn kind(cells: usize, variant: Variant) -> Result<Kind, String> {
    let is_samurai = cells == Geometry::Samurai.cell_count();
    let variant = if is_samurai && variant == Variant::Classic { Variant::Samurai } else { variant };
    let (name, size) = (variant.name(), cells.isqrt());
    Kind::all().find(|kind| kind.variant() == variant && kind.cell_count() == cells).ok_or_else(|| match variant {
        Variant::Samurai => {
            format!("it has {cells} cells, and a samurai has 369, in one line or in 21 rows; or choose another variant")
        }
        _ if is_samurai => format!("it has the 369 cells of a samurai, which cannot be {name} too"),
        _ => format!("it is {size}x{size}, and there is no {name} of that size; choose another variant"),
    })
}

/// A grid of a variant whose rules need nothing but its size.
pub fn grid(cells: Box<[Digit]>, variant: Variant) -> Result<Grid, String> {
    let kind =
        if (cells.len(), variant) == (81, Variant::Classic) { Kind::CLASSIC } else { kind(cells.len(), variant)? };
    let layout = Layout::standard(kind).ok_or_else(|| {
        let name = variant.name();
        let others = match variant {
            Variant::Jigsaw | Variant::Killer => "a puzzles.json, a SudokuPad link or a Tatham game id",
            _ => "its markings beside it as a puzzles.json has them, or a SudokuPad link",
        };
        format!("digits alone cannot describe this {name} puzzle; give {others}")
    })?;
    Ok(Grid::new(layout, cells))
}

/// Reads a classic grid of any size. Blanks are `.`, `0`, `-`, `_`, `*` or `x`, and 10 to 16 are `A` to `G`.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cells = cells(text.trim())?;
        let wrong_length = ParseError::Length(cells.len());
        size_for(cells.len()).and_then(|_| grid(cells, Variant::Classic).ok()).ok_or(wrong_length)
    }
}
