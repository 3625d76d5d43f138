//! Plain text, a line at a time.

mod delimited;
mod grids;
mod leftover;
mod lines;
mod links;
mod lists;
mod plain;
mod row;
mod samurai;
mod scanner;
mod sheet;
mod slots;
mod tokens;

pub use delimited::Splitter;
pub use lines::{is_comment, whole_line};
pub use plain::plain;
pub use scanner::Scanner;
pub use tokens::finds;
