//! What every job shares: the values of its settings, its threads, and how it reports and fails.

pub mod dates;
mod error;
pub mod fields;
pub mod parallel;
mod phrase;
mod report;
pub mod table;
pub mod values;
mod whole_file;

pub use error::{Error, ErrorKind, IoContext, Result};
pub(crate) use phrase::phrase;
pub use phrase::{Phrase, Setting, setting};
pub use report::{Event, Listener, Measure, Report, Tally, Totals};
pub use whole_file::{read_bytes, read_start, read_text, read_words};
