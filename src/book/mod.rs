//! A book: its pages, its cover, and the rules of its printer.

mod appearance;
mod body;
mod build;
mod choices;
mod codes;
mod composer;
mod cover;
mod destination;
mod fitting;
mod front;
mod grids;
mod hints;
mod how_to_play;
mod illustration;
mod isbn;
mod key_step;
mod manuscript;
mod options;
mod pagination;
mod printer;
mod sheets;
pub mod spec;
mod style;

pub use appearance::{Appearance, AppearanceSettings};
pub use build::build_book;
pub use choices::{Answers, Binding, CoverStyle, Hidden, Paper, Printer};
pub use composer::Composer;
pub use grids::{Arrangement, Extras, Reference, Slot};
use manuscript::Book;
use options::BookOptions;
pub use sheets::{Sheet, Tiling, puzzles_per_sheet, sheets};
pub use spec::BookSpec;
pub use style::Style;
