//! What diagonals, windows and constraints tell a player who looks for one digit.

use super::dice::{EVERYONE, Players, Roll};
use super::table::Table;
use crate::sudoku::board::{Cell, CellSet, Digit, Digits, MAX_SIZE, Marking};
use crate::sudoku::constraint::Constraint;
use crate::sudoku::constraint::killer::combinations;

/// Rules out wrong places for the digit, and gives those who see its true one in each box. It is `None` where rows,
/// columns and boxes are the only rules.
pub fn look(table: &mut Table, digit: Digit, roll: &Roll) -> Option<[Players; MAX_SIZE]> {
    let layout = table.layout;
    let other_units = &layout.units()[layout.extra_units()];
    if other_units.is_empty() && layout.constraint().is_none() {
        return None;
    }
    let mut seen = [0; MAX_SIZE];
    if let Some(constraint) = layout.constraint().filter(|_| layout.cages().is_empty()) {
        rule_out(table, constraint, digit);
    }
    for cage in layout.cages() {
        let allowed = sum_allows(table, cage, digit);
        for cell in cage.cells.iter() {
            *table.open(cell, digit) &= allowed;
        }
        if let Some(place) = keep_apart(table, cage.cells, digit) {
            let others = (cage.cells - CellSet::of(place)).iter().fold(0, |any, cell| any | table.empty[cell]);
            // What is left of a sum is as plain as a digit's last place in a box.
            seen[layout.box_of(place)] |= !others & roll.in_box;
        }
    }
    for unit in other_units {
        if let Some(place) = keep_apart(table, unit.set, digit) {
            let elsewhere = unit.cells().fold(0, |any, cell| any | (*table.open(cell, digit) & table.empty[cell]));
            seen[layout.box_of(place)] |= !elsewhere & roll.in_row;
        }
    }
    Some(seen)
}

/// What a constraint shuts the digit out of by itself, or with one cell that a player has filled.
fn rule_out(table: &mut Table, constraint: &dyn Constraint, digit: Digit) {
    let (layout, solution) = (table.layout, table.solution);
    for bar in layout.bars().iter().filter(|bar| bar.digits.contains(digit)) {
        bar.cells.iter().for_each(|cell| *table.open(cell, digit) = 0);
    }
    for &group in layout.apart() {
        keep_apart(table, group, digit);
    }
    for relation in layout.relations() {
        for known in relation.path() {
            let open = |cell| if cell == known { Digits::of(solution[cell]) } else { layout.digits() };
            let (kept, unaware) = (constraint.narrowed(relation, &open), table.empty[known]);
            for (cell, _) in relation.path().zip(kept).filter(|(_, kept)| !kept.contains(digit)) {
                *table.open(cell, digit) &= unaware;
            }
        }
    }
}

/// Rules the digit out of some cells for those who have put it in one of them, and gives that one.
fn keep_apart(table: &mut Table, cells: CellSet, digit: Digit) -> Option<Cell> {
    let place = cells.iter().find(|&cell| table.solution[cell] == digit)?;
    let lacking = table.empty[place];
    for cell in cells.iter() {
        *table.open(cell, digit) &= lacking;
    }
    Some(place)
}

/// Those for whom some way to make the sum has both the digit and all that they have put in the cage.
fn sum_allows(table: &Table, cage: &Marking, digit: Digit) -> Players {
    let mut allowed = 0;
    for &digits in combinations(cage.cells.len(), cage.value) {
        if digits.contains(digit) && (digits - table.layout.digits()).is_empty() {
            let against = cage.cells.iter().filter(|&cell| !digits.contains(table.solution[cell]));
            allowed |= against.fold(EVERYONE, |unaware, cell| unaware & table.empty[cell]);
        }
    }
    allowed
}
