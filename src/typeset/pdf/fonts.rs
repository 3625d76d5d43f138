//! A typeface as one document uses it.

use std::collections::HashMap;

use crate::job::{Error, Result, setting};
use crate::typeset::{Font, Line, Typeface};

pub struct Fonts {
    /// By [`Font`].
    pub embedded: Vec<krilla::text::Font>,
    /// The text inside grids, regular and bold, shaped once.
    pub grid_lines: [HashMap<String, Line>; 2],
}

impl Fonts {
    pub fn new(typeface: &Typeface) -> Result<Self> {
        let unusable = || Error::input("it cannot be embedded").blame(setting("font")).advise("try another");
        let load = |font| typeface.embeddable(font).ok_or_else(unusable);
        let embedded = [Font::Regular, Font::Bold, Font::Own].into_iter().map(load).collect::<Result<_>>()?;
        Ok(Self { embedded, grid_lines: Default::default() })
    }
}
