//! What a design supplies.

use super::block::Block;
use super::palette::Palette;
use super::studio::Studio;
use super::theme::Theme;
use super::wording::Share;
use crate::job::Result;
use crate::typeset::Item;

pub trait Design {
    fn theme(&self, palette: &Palette) -> Theme;

    fn backdrop<'a>(&self, studio: &Studio<'a, '_>) -> Backdrop<'a>;

    fn front<'a>(&self, studio: &Studio<'a, '_>) -> Result<Vec<Item<'a>>>;

    /// For the back: how many puzzles each level has. `scale` is for its type, up to 1.
    fn chart<'a>(&self, studio: &Studio<'a, '_>, shares: &[Share], scale: f32, width: f32) -> Block<'a>;
}

/// What runs along the head of the sheet, across the folds.
pub struct Backdrop<'a> {
    pub items: Vec<Item<'a>>,
    /// Words on the back and the spine start below this.
    pub bottom: f32,
}
