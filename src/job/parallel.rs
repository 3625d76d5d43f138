//! Work spread over the caller's rayon pool. It all goes through one function that is not generic, since
//! rayon's iterators would be compiled again, at length, for each closure.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Result;

pub fn threads() -> usize {
    rayon_core::current_num_threads()
}

/// Calls `work` with each number below `count`. They start in order, so put long work first.
pub fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).for_each(work);
    };
    rayon_core::scope(|scope| {
        for _ in 1..threads().min(count) {
            scope.spawn(|_| take_turns());
        }
        take_turns();
    });
}

pub fn on_every_thread(work: &(dyn Fn() + Sync)) {
    for_each(threads(), &|_| work());
}

/// The results come in the order of the items.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let results: Vec<_> = items.iter().map(|_| Mutex::new(None)).collect();
    for_each(items.len(), &|at| {
        let result = work(&items[at]);
        *results[at].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    });
    results.into_iter().filter_map(|result| result.into_inner().unwrap_or_else(PoisonError::into_inner)).collect()
}

/// Stops early, with the error of the first item that fails.
pub fn try_map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    let (positions, first_failed) = (Vec::from_iter(0..items.len()), AtomicUsize::new(usize::MAX));
    let attempt = |&at: &usize| {
        let result = (at < first_failed.load(Ordering::Relaxed)).then(|| work(&items[at]))?;
        if result.is_err() {
            first_failed.fetch_min(at, Ordering::Relaxed);
        }
        Some(result)
    };
    map(&positions, attempt).into_iter().flatten().collect()
}
