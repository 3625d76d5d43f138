//! What every job shares: the values of its settings, its threads, and how it reports and fails.

mod error;
pub mod fields;
pub mod parallel;
mod phrase;
mod report;
mod text_file;
pub mod values;

pub use error::{Error, ErrorKind, IoContext, Result};
pub(crate) use phrase::phrase;
pub use phrase::{Phrase, Setting, setting};
pub use report::{Event, Listener, Measure, Report, Tally};
pub use text_file::{read_text, read_words};
