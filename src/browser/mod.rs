//! What a page asks of the engine. `web` builds this wing as WebAssembly, and a site's build calls it too, so
//! that a puzzle from a link looks like one of the site's own. `static/js/questions.d.ts` describes the JSON.

mod board;
mod fresh;
mod grid;
mod hint;
mod paste;
mod rate;
mod request;
mod search;
mod steps;
mod style;

pub(crate) use board::Board;
pub(crate) use grid::{Markup, frame, grid, spoken};
pub use request::answer;
pub(crate) use steps::Telling;
pub(crate) use style::Style;

#[cfg(test)]
mod tests;
