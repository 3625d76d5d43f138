//! What each printer asks of a book and its cover.

mod cover_sheet;
mod rules;
mod tables;

pub use cover_sheet::CoverSheet;
pub use rules::Rules;
pub use tables::{HOME, rules_for};
