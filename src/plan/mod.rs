//! Order, numbers, file names and rectangles, settled before anything is drawn.

pub mod routes;
mod sections;
mod sheets;
mod site;

pub use sections::{Section, sections};
pub use sheets::{Sheet, Tiling, sheets};
pub use site::{Booklet, SitePlan};

use crate::board::Symbols;

/// Points in a millimetre.
pub const MM: f32 = 72.0 / 25.4;

/// How puzzles are shown, on any device.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub title: String,
    pub large_print: bool,
    pub symbols: Symbols,
}
