//! A plain backtracker that shares nothing with the engines: their oracle in tests.

use crate::sudoku::board::{Digit, Grid, Layout, MAX_SIZE};

pub fn count(grid: &Grid, limit: u64) -> u64 {
    let (layout, mut cells) = (grid.layout(), grid.cells().to_vec());
    let keeps_rules = |cell: usize| cells[cell] == 0 || fitting(layout, &cells, cell).contains(&cells[cell]);
    if (0..cells.len()).all(keeps_rules) { extend(layout, &mut cells, limit) } else { 0 }
}

/// The digits that the other cells allow in one.
fn fitting(layout: &Layout, cells: &[Digit], cell: usize) -> Vec<Digit> {
    let mut is_taken = [false; MAX_SIZE + 1];
    for unit in layout.units_of(cell) {
        for other in layout.unit(unit).cells().filter(|&other| other != cell) {
            is_taken[usize::from(cells[other])] = true;
        }
    }
    let mut digits = Vec::from_iter((1..=layout.size() as Digit).filter(|&digit| !is_taken[usize::from(digit)]));
    for cage in layout.cages().iter().filter(|cage| cage.cells.contains(cell)) {
        let others = Vec::from_iter(cage.cells.iter().filter(|&other| other != cell).map(|other| cells[other]));
        let placed = others.iter().map(|&digit| usize::from(digit)).sum::<usize>();
        let empty = others.iter().filter(|&&digit| digit == 0).count();
        digits.retain(|&digit| {
            let sum = placed + usize::from(digit);
            !others.contains(&digit) && (sum + empty..=sum + empty * layout.size()).contains(&cage.sum)
        });
    }
    digits
}

fn extend(layout: &Layout, cells: &mut [Digit], limit: u64) -> u64 {
    let mut tightest: Option<(usize, Vec<Digit>)> = None;
    for cell in (0..cells.len()).filter(|&cell| cells[cell] == 0) {
        let digits = fitting(layout, cells, cell);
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
