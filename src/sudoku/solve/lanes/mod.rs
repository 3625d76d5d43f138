//! The classic 9x9 engine. It runs several searches at once, one in each lane of a vector.
//!
//! A board is 27 words: one for each digit in each band of three rows.
//!
//! ```text
//!   bit  0  1  2 |  3  4  5 |  6  7  8      A word holds the cells of its band where its digit may
//!       10 11 12 | 13 14 15 | 16 17 18      go. Each run of three bits is a triad: the cells that a
//!       20 21 22 | 23 24 25 | 26 27 28      row shares with a box. Bits 9, 19 and 29 catch carries.
//! ```
//!
//! A vector holds the same word of several boards, so a round of deductions has no branches and no
//! shuffles, and the same source serves every processor. Only choosing a guess and backing up go lane by lane.

mod board;
mod givens;
mod guess;
mod round;
mod search;

use std::sync::LazyLock;

pub use board::Board;
use fearless_simd::{Level, dispatch};
pub use givens::Givens;
pub use search::{LANES, Questions};

use crate::sudoku::board::Digit;

/// The engine, compiled for one set of vector instructions.
#[derive(Clone, Copy, Debug)]
pub struct Engine(Level);

impl Engine {
    /// Those that this processor can run, with their names, slowest first. The portable one uses
    /// what every processor of its family has, such as SSE2 or NEON.
    pub fn available() -> Vec<(&'static str, Self)> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let wider = [
            ("avx2", Level::new().as_avx2().map(Level::Avx2)),
            ("avx512", Level::new().as_avx512().map(Level::Avx512)),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let wider = [];
        let levels = [("portable", Some(Level::baseline()))].into_iter().chain(wider);
        levels.filter_map(|(name, level)| Some((name, Self(level?)))).collect()
    }

    /// The fastest, unless `GEN_SITE_ENGINE` names another that is available.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Engine> = LazyLock::new(|| {
            let asked = std::env::var("GEN_SITE_ENGINE").unwrap_or_default();
            Engine::available()
                .into_iter()
                .find(|(name, _)| *name == asked)
                .map_or(Engine(Level::new()), |(_, engine)| engine)
        });
        *CHOSEN
    }

    /// The board of a grid as it is written.
    pub fn board(self, cells: &[Digit]) -> Board {
        dispatch!(self.0, simd => Board::of_cells(simd, cells))
    }

    /// Answers every question.
    pub fn run(self, questions: &mut dyn Questions) {
        dispatch!(self.0, simd => search::run(simd, questions));
    }
}
