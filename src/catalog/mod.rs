//! A selection turned into named, graded puzzles.

mod class;
mod collection;
mod daily;
mod date_names;
mod days;
mod entry;
mod exclude;
mod ignored;
mod import;
mod known;
mod levels;
pub mod patterns;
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
pub use date_names::DateForm;
pub use entry::{Entry, Needs};
pub use known::Known;
pub use levels::Levels;
pub use proof::{Flaw, prove};
pub use remarks::Remarks;
pub use request::Request;
pub use sections::{Section, WHOLE_SET, are_daily, kinds, level_title, levels, rise, sections};
pub use seed::fresh as fresh_seed;
pub use selection::{SectionSpec, Selection};
pub use sources::{Sourced, Sources, files_in};
