//! Messages and their arguments into sentences, through Fluent.

mod english;
mod own;
mod speaker;
mod template;

pub use english::{ENGLISH, ids_on_screen};
pub use speaker::{Words, grouped};

#[cfg(test)]
mod tests;
