//! Jigsaw regions: start from the boxes, and trade cells along their borders.

use super::Stream;
use crate::sudoku::board::{Cell, Kind, Layout};

/// Trades tried for each cell: enough that no trace of the boxes is left.
const TRADES_PER_CELL: usize = 24;

/// The region of each cell. Every region is connected, and none is thin or ragged.
pub fn regions(kind: Kind, stream: &mut Stream) -> Vec<u8> {
    let (size, mut regions) = (kind.size(), Layout::boxes(kind));
    // One bit for each cell, with a spare column so that a shift never wraps round a row.
    let (stride, bit) = (size + 1, |cell: Cell| 1u128 << (cell + cell / size));
    let grown = |cells: u128| cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride;
    let is_pleasing = |cells: u128| {
        let joins = (cells & cells >> 1).count_ones() + (cells & cells >> stride).count_ones();
        let reached = (1..size).fold(cells & cells.wrapping_neg(), |reached, _| grown(reached) & cells);
        // A connected shape with as many joins as cells has a solid block in it.
        reached == cells && joins as usize >= size - usize::from(size == 6)
    };
    let mut shapes = vec![0u128; size];
    regions.iter().enumerate().for_each(|(cell, &region)| shapes[usize::from(region)] |= bit(cell));

    for _ in 0..TRADES_PER_CELL * kind.cell_count() {
        let given = stream.below(kind.cell_count());
        let Some(beside) = kind.geometry().neighbours(given).nth(stream.below(4)) else { continue };
        let (from, to) = (usize::from(regions[given]), usize::from(regions[beside]));
        let offered = shapes[to] & grown(shapes[from] ^ bit(given));
        if from == to || offered == 0 {
            continue;
        }
        let place = (0..stream.below(offered.count_ones() as usize))
            .fold(offered, |rest, _| rest & (rest - 1))
            .trailing_zeros() as usize;
        let taken = place - place / stride;
        let traded = bit(given) | bit(taken);
        if is_pleasing(shapes[from] ^ traded) && is_pleasing(shapes[to] ^ traded) {
            (shapes[from], shapes[to]) = (shapes[from] ^ traded, shapes[to] ^ traded);
            regions.swap(given, taken);
        }
    }
    regions
}
