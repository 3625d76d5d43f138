//! A selection turned into named, graded puzzles.

mod class;
mod collection;
mod entry;
mod exclude;
mod ignored;
mod import;
mod levels;
mod proof;
mod refusal;
mod remarks;
mod request;
mod run;
mod sections;
mod seed;
mod selection;
mod sequence;
mod sources;
mod stock;

pub use class::ClassRequest;
pub use collection::{Catalog, Stream, check_symbols, stream};
pub use entry::Entry;
pub use levels::Levels;
pub use proof::{Flaw, prove};
pub use remarks::Remarks;
pub use request::Request;
pub use sections::{Section, WHOLE_SET, kinds, level_title, levels, sections};
pub use selection::{SectionSpec, Selection};
pub use sources::{Sourced, Sources, files_in};
