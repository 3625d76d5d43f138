//! One puzzle as one run of characters.

use std::str::FromStr;

use crate::board::{Digit, Grid, Layout};

/// Why text is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// There are too few or too many cells.
    #[error("wrong length: {0} cells, where a 9x9 puzzle has 81")]
    Length(usize),
    /// A character is neither a digit of the grid nor a blank.
    #[error(
        "stray character {character:?} at position {position}: a cell is a digit, or one of . 0 - _ * x for a blank"
    )]
    Character {
        /// The character.
        character: char,
        /// Its position, from 1.
        position: usize,
    },
}

fn cell_value(character: char) -> Option<Digit> {
    match character {
        '.' | '0' | '-' | '_' | '*' | 'x' | 'X' => Some(0),
        '1'..='9' => Some(character as u8 - b'0'),
        _ => None,
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell = |(position, character)| cell_value(character).ok_or(ParseError::Character { character, position });
        let cells: Vec<Digit> = (1..).zip(text.trim().chars()).map(cell).collect::<Result<_, _>>()?;
        if cells.len() == 81 { Ok(Self::new(Layout::classic(), cells)) } else { Err(ParseError::Length(cells.len())) }
    }
}
