//! The characters that people see for the digits.

use super::{DIGIT_CHARS, Digit, MAX_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols([char; MAX_SIZE]);

impl Symbols {
    pub fn of(&self, digit: Digit) -> char {
        self.0[usize::from(digit - 1)]
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self(DIGIT_CHARS.map(char::from))
    }
}
