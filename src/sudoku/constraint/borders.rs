//! What dots and signs share: each sits on the side between two cells.

use super::Label;
use crate::sudoku::board::{Cell, CellSet, Geometry, Kind, Marking};
use crate::sudoku::figure::Point;
use crate::sudoku::message;

/// The ways to a cell's neighbours: up, left, right and down.
const SIDES: [[isize; 2]; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

pub fn check(kind: Kind, markings: &[Marking], noun: &str) -> Result<(), String> {
    let is_on_a_side = |marking: &Marking| {
        marking.cells.len() == 2 && kind.geometry().neighbours(marking.cell(0)).any(|cell| cell == marking.cell(1))
    };
    match markings.iter().position(|marking| !is_on_a_side(marking)) {
        Some(at) => Err(format!("{noun} {} is not between two cells that share a side; cells count from 0", at + 1)),
        None => Ok(()),
    }
}

/// The middle of the side that a marking is on.
pub fn middle(marking: &Marking, geometry: Geometry) -> Point {
    let [a, b] = [0, 1].map(|end| Point::in_cell(marking.cell(end), geometry, 0.5, 0.5));
    a.towards(b, 0.5)
}

/// For each cell, the code on its right side plus three times the code below it. A code is 1 or 2, and 0 is nothing.
pub fn pack(geometry: Geometry, markings: &[Marking], code: fn(&Marking) -> usize) -> String {
    let mut digits = vec![b'0'; geometry.cell_count()];
    for marking in markings {
        let (a, b) = (marking.cell(0), marking.cell(1));
        digits[a.min(b)] += code(marking) as u8 * if a.abs_diff(b) == 1 { 1 } else { 3 };
    }
    digits.into_iter().map(char::from).collect()
}

/// Each side that has something on it, with its code.
pub fn unpack(geometry: Geometry, runs: &[Vec<usize>]) -> impl Iterator<Item = ([Cell; 2], usize)> {
    geometry.borders().filter_map(move |[a, b]| {
        let digit = runs.first()?.get(a)?;
        Some(([a, b], if b == a + 1 { digit % 3 } else { digit / 3 % 3 })).filter(|(_, code)| *code != 0)
    })
}

/// `ids` has two sorts of message, each for the four [`SIDES`]. `sort` chooses one for an end of a marking.
pub fn labels(
    geometry: Geometry,
    markings: &[Marking],
    ids: [[&'static str; 4]; 2],
    sort: fn(&Marking, usize) -> usize,
) -> Vec<Label> {
    let mut labels =
        Vec::from_iter(ids.as_flattened().iter().map(|id| Label { cells: CellSet::NONE, text: message!(id) }));
    for marking in markings {
        for end in 0..2 {
            let way = geometry.offset(marking.cell(end), marking.cell(1 - end));
            let side = SIDES.iter().position(|&side| side == way).unwrap_or(0);
            labels[sort(marking, end) * SIDES.len() + side].cells.insert(marking.cell(end));
        }
    }
    labels
}
