//! A plain backtracker that shares nothing with the engines: their oracle in tests.

use crate::sudoku::board::{Digit, Grid, Layout};

pub fn count(grid: &Grid, limit: u64) -> u64 {
    let (layout, mut cells) = (grid.layout(), grid.cells().to_vec());
    let keeps_rules = (0..cells.len()).all(|cell| cells[cell] == 0 || fits(layout, &cells, cell, cells[cell]));
    if keeps_rules { extend(layout, &mut cells, limit) } else { 0 }
}

fn fits(layout: &Layout, cells: &[Digit], cell: usize, digit: Digit) -> bool {
    let repeats = |other: usize| other != cell && cells[other] == digit;
    if layout.units_of(cell).any(|unit| layout.unit(unit).cells().any(repeats)) {
        return false;
    }
    layout.cages().iter().filter(|cage| cage.cells.contains(cell)).all(|cage| {
        let others = cage.cells.iter().filter(|&other| other != cell);
        let sum = others.clone().map(|other| usize::from(cells[other])).sum::<usize>() + usize::from(digit);
        let empty = others.filter(|&other| cells[other] == 0).count();
        !cage.cells.iter().any(repeats) && (sum + empty..=sum + empty * layout.size()).contains(&cage.sum)
    })
}

fn extend(layout: &Layout, cells: &mut [Digit], limit: u64) -> u64 {
    let mut tightest: Option<(usize, Vec<Digit>)> = None;
    for cell in (0..cells.len()).filter(|&cell| cells[cell] == 0) {
        let digits: Vec<_> = (1..=layout.size() as Digit).filter(|&digit| fits(layout, cells, cell, digit)).collect();
        let is_forced = digits.len() < 2;
        if tightest.as_ref().is_none_or(|(_, fewest)| digits.len() < fewest.len()) {
            tightest = Some((cell, digits));
        }
        if is_forced {
            break;
        }
    }
    let Some((cell, digits)) = tightest else { return 1 };
    let mut found = 0;
    for digit in digits {
        cells[cell] = digit;
        found += extend(layout, cells, limit - found);
        cells[cell] = 0;
        if found == limit {
            break;
        }
    }
    found
}
