//! Puzzles to and from files. The content decides the format, never a file's name.
//!
//! Each format has its own parser, and all of them give [`found::Found`]s: digits, a solution, a map of
//! regions, or a flaw. `pairing` then puts those together as [`Record`]s.

mod apps;
mod asides;
mod cells;
mod choice;
mod description;
mod embedded;
mod finder;
mod found;
mod keys;
mod markings;
mod pairing;
mod reader;
mod record;
mod rules;
mod search;
mod source;
mod table;
mod text;
mod tree;
#[cfg(feature = "publish")]
mod workbook;
mod write;

pub use apps::manifest::{BOOK_KEY, FORMAT, is_book_list};
pub use choice::InputFormat;
pub use found::has_one_solution;
pub use reader::Reader;
pub use record::Record;
pub use rules::tall_boxes;
pub use write::{OPENSUDOKU, framed, opensudoku_game, sudokupad};

#[cfg(test)]
mod tests;
