//! The units in which a digit is at one of two ends, each a cell or a group of cells.

use crate::sudoku::board::{Digit, Layout, Unit, UnitKind, bit_count};
use crate::sudoku::grade::Candidates;

/// A link, with each end as a mask of positions in its unit.
#[derive(Clone, Copy)]
pub struct Split {
    pub unit: usize,
    pub ends: [u16; 2],
}

/// Every link of a digit in one grid: boxes, rows, columns, then other units.
pub fn of_digit(candidates: &Candidates, digit: Digit, grid: usize, links: &mut Vec<Split>) {
    let layout = candidates.layout();
    links.clear();
    layout.units_in_link_order().for_each(|index| {
        let (unit, places) = (layout.unit(index), candidates.positions(index, digit));
        if bit_count(places) > 1 && layout.is_in_grid(index, grid) {
            let mut add = |end: u16, other: u16| links.push(Split { unit: index, ends: [end, other] });
            match unit.kind {
                UnitKind::Box | UnitKind::Window => split_box(layout, unit, places, &mut add),
                _ => split_line(unit, places, &mut add),
            }
        }
    });
}

fn first(positions: u16) -> usize {
    positions.trailing_zeros() as usize
}

fn split_line(unit: &Unit, places: u16, add: &mut impl FnMut(u16, u16)) {
    let in_box = |places: u16| places & unit.sharing(UnitKind::Box, first(places));
    let end = if bit_count(places) == 2 { 1 << first(places) } else { in_box(places) };
    let other = places & !end;
    if other != 0 && in_box(other) == other {
        add(end, other);
    }
}

fn split_box(layout: &Layout, unit: &Unit, places: u16, add: &mut impl FnMut(u16, u16)) {
    // The places in the same line as the first of some.
    let line = |kind, some: u16| places & unit.sharing(kind, first(some));
    if line(UnitKind::Row, places) == places || line(UnitKind::Column, places) == places {
        return;
    }
    let mut lower = places;
    while lower != 0 {
        let across = line(UnitKind::Row, lower);
        let down = line(UnitKind::Column, places & !across);
        if across | down == places {
            // An arm with one cell stands alone, and the centre goes with the other arm.
            return match (bit_count(across & !down), bit_count(down & !across)) {
                (1, _) => add(across & !down, down),
                (_, 1) => add(across, down & !across),
                _ => add(across, down),
            };
        }
        lower &= !across;
    }
    for kind in [UnitKind::Row, UnitKind::Column] {
        let mut ends = [line(kind, places), places & !line(kind, places)];
        if line(kind, ends[1]) == ends[1] {
            if kind == UnitKind::Column {
                ends.sort_by_key(|&end| layout.geometry().place(unit.cell(first(end))).column);
            }
            add(ends[0], ends[1]);
        }
    }
}
