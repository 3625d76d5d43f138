//! The built-in designs.

mod bold;
mod classic;
mod minimal;
mod mosaic;
mod ornaments;
mod tiles;

use super::design::Design;
use crate::book::CoverStyle;

pub fn design(style: CoverStyle) -> &'static dyn Design {
    match style {
        CoverStyle::Classic => &classic::Classic,
        CoverStyle::Bold => &bold::Bold,
        CoverStyle::Tiles => &tiles::Tiles,
        CoverStyle::Minimal => &minimal::Minimal,
    }
}
