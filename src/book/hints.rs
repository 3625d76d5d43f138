//! Hints short of the answer, and a glossary of the techniques that they name.

mod glossary;
mod lines;
mod list;

pub use glossary::glossary;
pub use list::hints;
