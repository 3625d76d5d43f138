//! Simulated players. Each goes through the digits in order, again and again, and looks in every box that lacks the
//! digit. A move that is there is seen only with some chance, so a puzzle with few plain moves takes many looks.

use super::dice::{Dice, Rolls};
use super::hunt::{Hunt, Views};
use super::table::Table;
use crate::sudoku::solve::Puzzle;

/// The solves stop when one cell in so many is left. The last ones fall at once, and the unluckiest players would
/// only add noise.
const LEFT_AT_THE_END: u64 = 6;

/// How many looks the players take between them. A samurai counts as its grids, with the shared boxes done.
pub fn looks(puzzle: &Puzzle, dice: &Dice) -> u64 {
    let (givens, solution, layout) = (puzzle.givens(), puzzle.solution(), puzzle.givens().layout());
    if !layout.geometry().has_several_grids() {
        return looks_in_grid(puzzle, dice);
    }
    let known = |cell| if layout.is_shared(cell) { solution } else { givens }.cells()[cell];
    let helped = givens.with_cells(Vec::from_iter((0..layout.cell_count()).map(known)));
    let alone = |grid| Puzzle::proved(helped.plain_grid(grid), solution.plain_grid(grid));
    layout.geometry().grids().map(|grid| looks_in_grid(&alone(grid), dice)).sum()
}

fn looks_in_grid(puzzle: &Puzzle, dice: &Dice) -> u64 {
    let (mut table, mut views, mut rolls) = (Table::new(puzzle), Views::default(), Rolls::new(dice));
    let mut hunts = Hunt::for_each_digit(puzzle, &mut table);
    let mut left: u64 = hunts.iter().map(Hunt::left).sum();
    let (enough, mut looks) = (left / LEFT_AT_THE_END, 0);
    loop {
        for hunt in &mut hunts {
            if left <= enough {
                return looks;
            }
            let before = hunt.left();
            if before > 0 {
                hunt.look(&mut table, &mut views, &mut rolls);
                looks += before;
                left -= before - hunt.left();
            }
        }
    }
}
