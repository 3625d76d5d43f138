//! A search for solutions that a visitor can watch.

use serde::Serialize;

use crate::sudoku::board::{Digit, Grid};
use crate::sudoku::solve;

/// Nobody watches for longer than this many calls.
const MOST_FRAMES: usize = 1000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Search {
    /// Up to 2.
    count: u64,
    gave_up: bool,
    clashes: bool,
    solution: Option<Box<[Digit]>>,
    calls: u64,
    /// The digits that each call ended with, up to the first solution.
    frames: Vec<Vec<Digit>>,
}

pub fn search(grid: &Grid, is_watched: bool) -> Search {
    let (mut calls, mut frames) = (0, Vec::<Vec<Digit>>::new());
    let found = solve::search_watched(grid, &mut |open| {
        calls += 1;
        let is_wanted = is_watched && frames.len() < MOST_FRAMES && frames.last().is_none_or(|last| last.contains(&0));
        if let Some(open) = open.filter(|_| is_wanted) {
            frames.push(open.iter().map(|digits| digits.only().unwrap_or(0)).collect());
        }
    });
    let clashes = !grid.breaches().is_empty();
    Search { count: found.count, gave_up: found.gave_up, clashes, solution: found.solution, calls, frames }
}
