//! Puzzles that an earlier build made for the same streams, and that need not be made again.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::{Sources, prove};
use crate::formats::InputFormat;
use crate::job::{Event, Listener, Result};
use crate::sudoku::board::Variant;
use crate::sudoku::generate::{Made, Maker, Refusal};
use crate::sudoku::solve::Puzzle;

/// By id.
#[derive(Default)]
pub struct Known(Mutex<HashMap<String, Puzzle>>);

impl Known {
    /// The caller must be sure that the list's ids stand for the same streams as its own.
    pub fn read(list: &Path) -> Result<Self> {
        let mut puzzles = HashMap::new();
        for batch in Sources::new(&[list.into()], InputFormat::Json, Variant::Classic)? {
            let batch = batch?;
            let proofs = prove(&batch);
            let named = batch.into_iter().zip(proofs).filter_map(|(sourced, proof)| sourced.record.id.zip(proof.ok()));
            puzzles.extend(named);
        }
        Ok(Self(puzzles.into()))
    }

    /// As [`Maker::make`], where each number has its id. A puzzle that was known comes without its grade.
    pub fn make(
        &self,
        maker: &Maker,
        seed: &str,
        wanted: &[(u64, String)],
        on: Listener,
    ) -> std::result::Result<Vec<Made>, Refusal> {
        let mut puzzles = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found: Vec<_> = wanted.iter().map(|(_, id)| puzzles.remove(id)).collect();
        drop(puzzles);
        let lacking = wanted.iter().zip(&found).filter(|(_, found)| found.is_none()).map(|((number, _), _)| *number);
        let mut made =
            maker.make(seed, &Vec::from_iter(lacking), &|attempts| on(Event::Attempts(attempts)))?.into_iter();
        let either = |found: Option<Puzzle>| found.map(|puzzle| Made { puzzle, grade: None }).or_else(|| made.next());
        Ok(found.into_iter().filter_map(either).collect())
    }
}
