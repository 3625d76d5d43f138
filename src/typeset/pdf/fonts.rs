//! A typeface as one document uses it.

use std::collections::HashMap;

use krilla::error::KrillaError;

use crate::job::{Error, Result, phrase, setting};
use crate::typeset::{Line, Typeface};

pub struct Fonts {
    /// The text inside grids, regular and bold, shaped once.
    grid_lines: [HashMap<String, Line>; 2],
}

impl Fonts {
    pub fn new(typeface: &Typeface) -> Result<Self> {
        typeface.check_embedding()?;
        Ok(Self { grid_lines: Default::default() })
    }

    pub fn grid_line(&mut self, typeface: &Typeface, text: &str, bold: bool) -> &Line {
        let lines = &mut self.grid_lines[usize::from(bold)];
        if !lines.contains_key(text) {
            lines.insert(text.into(), typeface.grid_line(text, bold));
        }
        &lines[text]
    }
}

/// Some damage shows only when a font is cut down to the glyphs in use.
pub fn failure(typeface: &Typeface, error: &KrillaError) -> Error {
    if let KrillaError::Font(font, _) = error
        && let Some(fault) = typeface.fault_in(font)
    {
        return fault;
    }
    let way_out = phrase!["if ", setting("font"), " is set, try another"];
    Error::unmet(format!("cannot make the PDF ({error:?})")).advise(way_out)
}
