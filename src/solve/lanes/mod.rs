//! The classic 9x9 engine. It runs several searches at once, one in each lane of a vector.
//!
//! A board is 27 words: one for each digit in each band of three rows.
//!
//! ```text
//!   bit  0  1  2 |  3  4  5 |  6  7  8      A word holds the cells of its band where its digit may
//!        9 10 11 | 12 13 14 | 15 16 17      go. Each run of three bits is a triad: the cells that a
//!       18 19 20 | 21 22 23 | 24 25 26      row shares with a box.
//! ```
//!
//! A vector holds the same word of several boards, so a round of deductions has no branches and no
//! shuffles, and the same source serves every processor. Only guessing and backing up go lane by lane.

mod givens;
mod round;
mod search;
mod vector;

use std::sync::LazyLock;

pub use givens::Givens;
pub use search::Questions;

use crate::board::{Digit, bits};

/// By digit, then by band.
pub type Board = [[u32; 3]; 9];

const BAND: u32 = (1 << 27) - 1;

/// The digits of a solved board.
pub fn digits(board: &Board) -> Box<[Digit]> {
    let mut cells = [0; 81];
    for (digit, words) in (1..).zip(board) {
        for (band, &word) in words.iter().enumerate() {
            bits(word).for_each(|cell| cells[band * 27 + cell] = digit);
        }
    }
    cells.into()
}

/// The instructions that the engine is compiled for. Only one that this processor has can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Engine(Path);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Engine {
    /// Those that this processor can run, with their names, slowest first.
    pub fn available() -> Vec<(&'static str, Self)> {
        #[allow(unused_mut)]
        let mut paths = vec![("portable", Self(Path::Portable))];
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt") {
            paths.push(("avx2", Self(Path::Avx2)));
            if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vl") {
                paths.push(("avx512", Self(Path::Avx512)));
            }
        }
        paths
    }

    /// The fastest, unless `GEN_SITE_ENGINE` names another that is available.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Engine> = LazyLock::new(|| {
            let (all, asked) = (Engine::available(), std::env::var("GEN_SITE_ENGINE").unwrap_or_default());
            all.iter()
                .find(|(name, _)| *name == asked)
                .or(all.last())
                .map_or(Engine(Path::Portable), |(_, engine)| *engine)
        });
        *CHOSEN
    }

    /// Answers every question.
    #[allow(unsafe_code)]
    pub fn run(self, questions: &mut dyn Questions) {
        match self.0 {
            Path::Portable => search::run::<4>(questions),
            // SAFETY: this path is made only by `available`, which found the features that the function enables.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { run_avx2(questions) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 => unsafe { run_avx512(questions) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn run_avx2(questions: &mut dyn Questions) {
    search::run::<8>(questions);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vl,avx2,bmi1,popcnt")]
fn run_avx512(questions: &mut dyn Questions) {
    search::run::<16>(questions);
}
