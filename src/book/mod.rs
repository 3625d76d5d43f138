//! A book: its pages, its cover, and the rules of its printer.

mod appearance;
mod body;
mod codes;
mod composer;
mod cover;
mod front;
mod grids;
mod hints;
mod illustration;
pub mod kdp;
mod key_step;
mod manuscript;
mod options;
mod pagination;
mod sheets;
mod style;

pub use appearance::Appearance;
pub use composer::Composer;
pub use cover::cover;
pub use grids::{Arrangement, Extras, PUZZLES_PER_PAGE, Reference, Slot};
pub use manuscript::Book;
pub use options::{Answers, BookOptions};
pub use pagination::typeset;
pub use sheets::{Sheet, Tiling, puzzles_per_sheet, sheets};
pub use style::Style;
