//! A request turned into named, graded puzzles.

mod entry;
mod exclude;
mod import;
mod request;
mod sections;
mod sequence;
mod sources;

pub use entry::Entry;
pub use exclude::excluded;
pub use import::import;
pub use request::Request;
pub use sections::{Section, WHOLE_SET, kinds, level_title, levels, sections};
pub use sequence::Sequence;
pub use sources::{Flaw, Sourced, Sources, prove};

/// The puzzles of one site or book, in the order dealt or given.
pub struct Catalog {
    pub request: Request,
    pub entries: Vec<Entry>,
}
