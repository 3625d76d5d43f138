//! The units in which a digit is at one of two ends, each a cell or a group of cells.

use crate::sudoku::board::{CellSet, Digit, Layout, UnitKind, bit_count, bits};
use crate::sudoku::grade::{Candidates, Link};

/// Every link of a digit in one grid: boxes, rows, columns, then other units.
pub fn of_digit(candidates: &Candidates, digit: Digit, grid: usize) -> Vec<Link> {
    let layout = candidates.layout();
    let mut links = Vec::with_capacity(2 * layout.size());
    for unit in layout
        .units_in_link_order()
        .filter(|&unit| bit_count(candidates.positions(unit, digit)) > 1 && layout.is_in_grid(unit, grid))
    {
        let places = candidates.places(digit) & layout.unit(unit).set;
        let mut add = |end: CellSet, other: CellSet| links.push(Link { unit, ends: [end, other] });
        match layout.unit(unit).kind {
            UnitKind::Box | UnitKind::Window => split_box(layout, grid, places, &mut add),
            _ => split_line(layout, places, &mut add),
        }
    }
    links
}

fn split_line(layout: &Layout, places: CellSet, add: &mut impl FnMut(CellSet, CellSet)) {
    let Some(first) = places.first() else { return };
    let end = if places.len() == 2 { CellSet::of(first) } else { places & layout.unit(layout.box_of(first)).set };
    let other = places - end;
    if other.first().is_some_and(|cell| other.is_within(layout.unit(layout.box_of(cell)).set)) {
        add(end, other);
    }
}

fn split_box(layout: &Layout, grid: usize, places: CellSet, add: &mut impl FnMut(CellSet, CellSet)) {
    let (geometry, corner) = (layout.geometry(), layout.geometry().corners()[grid]);
    let (rows, columns) =
        places.iter().map(|cell| geometry.place(cell)).fold((0u16, 0u16), |(rows, columns), place| {
            (rows | 1 << (place.row - corner.row), columns | 1 << (place.column - corner.column))
        });
    if rows.is_power_of_two() || columns.is_power_of_two() {
        return;
    }
    let lines = |kind, numbers: u16| {
        let first = layout.lines(kind, grid).start;
        bits(numbers).map(move |number| places & layout.unit(first + number).set)
    };
    for across in lines(UnitKind::Row, rows) {
        if let Some(down) = lines(UnitKind::Column, columns).find(|&down| across | down == places) {
            // An arm with one cell stands alone, and the centre goes with the other arm.
            return match ((across - down).len(), (down - across).len()) {
                (1, _) => add(across - down, down),
                (_, 1) => add(across, down - across),
                _ => add(across, down),
            };
        }
    }
    for (kind, numbers) in [(UnitKind::Row, rows), (UnitKind::Column, columns)] {
        if let Some(end) = lines(kind, numbers).next().filter(|_| numbers.count_ones() == 2) {
            add(end, places - end);
        }
    }
}
