//! Every player's copy of a puzzle. Nobody errs, so a copy is known by which of its cells are empty.

use super::dice::{EVERYONE, Players};
use crate::sudoku::board::{Cell, Digit, Layout, MAX_CELLS, MAX_SIZE};
use crate::sudoku::solve::Puzzle;

pub struct Table<'a> {
    pub layout: &'a Layout,
    pub solution: &'a [Digit],
    /// For each cell, those who have yet to fill it.
    pub empty: [Players; MAX_CELLS],
    /// For each cell and each wrong digit, those who had not ruled it out when they last looked.
    wrong: Vec<[Players; MAX_SIZE]>,
}

impl<'a> Table<'a> {
    /// No wrong digit is open yet.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (layout, mut empty) = (&**puzzle.givens().layout(), [0; MAX_CELLS]);
        for (empty, &given) in empty.iter_mut().zip(puzzle.givens().cells()) {
            *empty = if given == 0 { EVERYONE } else { 0 };
        }
        let wrong = vec![[0; MAX_SIZE]; layout.cell_count()];
        Self { layout, solution: puzzle.solution().cells(), empty, wrong }
    }

    /// Those for whom a wrong digit is still open in a cell.
    #[inline]
    pub fn open(&mut self, cell: Cell, digit: Digit) -> &mut Players {
        &mut self.wrong[cell][usize::from(digit - 1) % MAX_SIZE]
    }

    /// Those for whom only the right digit is.
    #[inline]
    pub fn has_one_digit(&self, cell: Cell) -> Players {
        !self.wrong[cell].iter().fold(0, |any, open| any | open)
    }
}
