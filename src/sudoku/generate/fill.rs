//! Full grids, by randomized backtracking.

use super::{Stream, regions};
use crate::sudoku::board::{Digit, Digits, Grid, Kind, Layout, Variant};
use crate::sudoku::solve;

/// A finished grid of any other kind than the classic 9x9, with its regions or markings. `None` is bad luck: some regions
/// cannot be filled, and starting again is quicker than searching on.
pub fn solution(kind: Kind, stream: &mut Stream) -> Option<Grid> {
    let layout = match kind.variant() {
        Variant::Jigsaw => Layout::jigsaw(kind, &regions::regions(kind, stream)),
        // Markings are read off the finished grid, so it is filled as a classic.
        _ => Layout::standard(kind).unwrap_or_else(|| Layout::plain(kind.as_classic())),
    };
    let cells = solve::fill(&layout, 2 * kind.cell_count() as u64, |open| stream.digit(open))?;
    let grid = Grid::new(layout, cells);
    match kind.constraint().filter(|_| kind.variant().is_marked()) {
        Some(constraint) => Some(Grid::new(Layout::marked(kind, constraint.mark(&grid, stream)?), grid.cells())),
        None => Some(grid),
    }
}

/// Each cell's row, column and box.
static UNITS: [[u8; 3]; 81] = {
    let (mut table, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        table[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    table
};

/// Fills the cells in reading order, each with a random digit that fits, and backs up at a dead end.
pub fn classic(stream: &mut Stream) -> Grid {
    let (mut cells, mut untried): ([Digit; 81], _) = ([0; 81], [Digits::NONE; 81]);
    let (mut cell, mut fitting) = (0, Digits::all(9));
    let mut used = [Digits::NONE; 32];
    let units = |cell: usize| UNITS[cell].map(|unit| usize::from(unit) % 32);
    loop {
        if let Some(digit) = stream.digit(fitting) {
            (cells[cell], untried[cell]) = (digit, fitting - Digits::of(digit));
            if cell == 80 {
                return Grid::new(Layout::classic(), cells);
            }
            units(cell).iter().for_each(|&unit| used[unit] |= Digits::of(digit));
            cell += 1;
            fitting = units(cell).iter().fold(Digits::all(9), |digits, &unit| digits - used[unit]);
        } else {
            cell -= 1;
            units(cell).iter().for_each(|&unit| used[unit] -= Digits::of(cells[cell]));
            fitting = untried[cell];
        }
    }
}
