//! The site's pages. Each template gets a small view of the plan.

mod booklet;
mod chrome;
mod fresh;
mod grid;
mod guide;
mod index;
mod missing;
mod play;
mod puzzle;
mod solver;
mod steps;

pub use booklet::{booklet, print_list};
pub use chrome::Html;
use chrome::{Chrome, Link};
pub use fresh::new_puzzles;
pub use guide::{how_to_play, technique};
pub use index::index;
pub use missing::{not_found, offline_notice};
pub use puzzle::{answer, puzzle};
pub use solver::solver;
