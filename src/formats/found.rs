//! What a parser finds, before it is known what belongs with what.

use crate::sudoku::board::{Digit, Grid, Variant};
use crate::sudoku::line;
use crate::sudoku::solve::search_within;

#[derive(Debug)]
pub enum Find {
    /// The cells of a grid that does not say its rules.
    Digits(Box<[Digit]>),
    Grid(Grid),
    /// A full grid that the file calls a solution.
    Solution(Box<[Digit]>),
    /// Each cell's region, for a puzzle nearby.
    Regions(Vec<usize>),
    /// Why something that is meant as a puzzle is not one.
    Flaw(String),
    /// Why something that may be a puzzle cannot be read. Beside a puzzle that can, it is taken to be about that one.
    Doubt(String),
}

impl Find {
    pub fn at(self, line: usize) -> Found {
        Found { line, find: self }
    }

    pub fn cells(&self) -> Option<&[Digit]> {
        match self {
            Self::Digits(cells) | Self::Solution(cells) => Some(cells),
            Self::Grid(grid) => Some(grid.cells()),
            _ => None,
        }
    }

    pub fn is_full(&self) -> bool {
        self.cells().is_some_and(|cells| !cells.contains(&0))
    }

    pub fn is_puzzle(&self) -> bool {
        self.cells().is_some_and(|cells| cells.contains(&0))
    }

    /// For what the file calls a solution.
    pub fn into_solution(self) -> Self {
        match self {
            Self::Digits(cells) if !cells.contains(&0) => Self::Solution(cells),
            other => other,
        }
    }

    /// Digits alone count as classic.
    pub fn has_one_solution(&self) -> bool {
        match self {
            Self::Grid(grid) => has_one_solution(grid),
            Self::Digits(cells) => {
                line::grid(cells.clone(), Variant::Classic).is_ok_and(|grid| has_one_solution(&grid))
            }
            _ => false,
        }
    }

    pub fn is_doubt(&self) -> bool {
        matches!(self, Self::Doubt(_))
    }
}

impl From<Result<Grid, String>> for Find {
    fn from(grid: Result<Grid, String>) -> Self {
        grid.map_or_else(Self::Flaw, Self::Grid)
    }
}

#[derive(Debug)]
pub struct Found {
    pub line: usize,
    pub find: Find,
}

/// Whether `later` keeps every digit of `givens`, as a solution or a game in progress does.
pub fn continues(later: &[Digit], givens: &[Digit]) -> bool {
    later.len() == givens.len() && givens.iter().zip(later).all(|(&given, &digit)| given == 0 || given == digit)
}

/// Whether that is quickly shown. It tells a right reading of a file from a wrong one.
pub fn has_one_solution(grid: &Grid) -> bool {
    const GUESSES: u64 = 2000;
    search_within(grid, 2, GUESSES).only().is_ok()
}
