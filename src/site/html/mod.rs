//! The site's pages. Each template gets a small view of the plan.

mod archive;
mod booklet;
mod chrome;
mod frames;
mod fresh;
mod grid;
mod guide;
mod home;
mod index;
mod missing;
mod own;
mod play;
mod puzzle;
mod solver;
mod steps;

pub use archive::{archive, month};
pub use booklet::{booklet, print_list};
use chrome::{Chrome, Link};
pub use chrome::{Html, rendered};
pub use fresh::new_puzzles;
pub use guide::{how_to_play, technique};
pub use home::{days_script, home, month_script};
pub use index::index;
pub use missing::{not_found, offline_notice};
pub use own::own_page;
pub use puzzle::{answer, puzzle, today};
pub use solver::solver;
