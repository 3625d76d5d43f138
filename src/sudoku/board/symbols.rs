//! The characters that people see for the digits.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Digit, MAX_SIZE};

/// A picture stands in text as one character, from this one on. No font has them, since they are for private use.
const FIRST_PICTURE: u32 = 0x10_ff00;

/// By default 10 to 16 are A to G, so that every digit is one character and one key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbols(Vec<char>);

impl Symbols {
    /// The stand-ins for so many pictures. Each device draws the picture where it meets one.
    pub fn pictures(count: usize) -> Self {
        Self((FIRST_PICTURE..).take(count.min(MAX_SIZE)).filter_map(char::from_u32).collect())
    }

    /// Which picture a character stands for, from 0.
    pub fn picture_of(character: char) -> Option<usize> {
        u32::from(character).checked_sub(FIRST_PICTURE).map(|index| index as usize).filter(|&index| index < MAX_SIZE)
    }

    pub fn are_pictures(&self) -> bool {
        self.0.first().is_some_and(|&first| Self::picture_of(first).is_some())
    }

    /// Emoji and signs look the same in bold, so givens need something else to tell them from entries.
    pub fn have_no_bold(&self) -> bool {
        !self.are_pictures() && !self.0.iter().all(|symbol| symbol.is_alphanumeric())
    }

    pub fn of(&self, digit: Digit) -> char {
        self.0[usize::from(digit - 1)]
    }

    pub fn all(&self) -> &[char] {
        &self.0
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self(b"123456789ABCDEFG".map(char::from).into())
    }
}

impl FromStr for Symbols {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A variation selector only chooses between two looks of the character before it.
        let symbols: Vec<char> = text.chars().filter(|symbol| !matches!(symbol, '\u{fe0e}' | '\u{fe0f}')).collect();
        let is_unseen =
            |symbol: char| symbol.is_whitespace() || symbol.escape_debug().nth(1) == Some('u') || symbol.is_control();
        if let Some(symbol) = symbols.iter().find(|&&symbol| is_unseen(symbol)) {
            return Err(format!(
                "U+{:04X} cannot be seen on its own; give one plain character for each digit",
                u32::from(*symbol)
            ));
        }
        if symbols.len() > MAX_SIZE {
            return Err(format!("that is {} characters, and the largest grid has {MAX_SIZE}", symbols.len()));
        }
        match symbols.iter().enumerate().find(|(at, symbol)| symbols[..*at].contains(symbol)) {
            Some((_, symbol)) => Err(format!("{symbol:?} comes twice; give each digit its own character")),
            None => Ok(Self(symbols)),
        }
    }
}
