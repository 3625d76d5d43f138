//! Random draws that never change. People print books from a seed, so nothing here may depend on
//! the platform or on how some release of `rand` samples and shuffles.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::GENERATOR;
use crate::board::{Digit, Digits};

pub struct Stream(ChaCha8Rng);

impl Stream {
    /// The stream named by a seed, a purpose and a number.
    pub fn new(seed: &str, purpose: &str, number: u64) -> Self {
        let mut hash = Sha256::new();
        hash.update(GENERATOR.to_le_bytes());
        for text in [seed, purpose] {
            hash.update((text.len() as u64).to_le_bytes());
            hash.update(text);
        }
        hash.update(number.to_le_bytes());
        Self(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    /// A number from 0 to `bound - 1`. Bounds are tiny, so the bias is under one in ten million.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: &std::ops::RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// One of a set of digits. A choice of one draws nothing.
    #[inline]
    pub fn digit(&mut self, digits: Digits) -> Option<Digit> {
        if digits.len() < 2 { digits.first() } else { digits.iter().nth(self.below(digits.len())) }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
