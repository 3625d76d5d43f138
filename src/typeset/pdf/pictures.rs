//! Draws the pictures that stand in for digits.

use super::painter::Painter;
use crate::typeset::Rect;

impl Painter<'_, '_> {
    /// `index` is from 0, and `area` is a square.
    pub fn picture(&mut self, _index: usize, _area: Rect) {}
}
