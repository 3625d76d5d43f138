//! Cages over a finished grid.

use arrayvec::ArrayVec;

use crate::sudoku::board::{Cell, CellSet, Digits, Grid, Marking};
use crate::sudoku::generate::Stream;

/// The most cells in a cage that is generated.
pub const LARGEST: usize = 5;
/// The sizes that cages aim at. With larger ones, few sets of cages have one solution.
const SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];

/// Connected cages of two to five cells with no digit twice, or `None` if a cell is left alone.
pub fn cages(solution: &Grid, stream: &mut Stream) -> Option<Vec<Marking>> {
    let (geometry, digits) = (solution.layout().geometry(), solution.cells());
    let fits =
        |cage: CellSet, cell: Cell| !cage.iter().map(|cell| digits[cell]).collect::<Digits>().contains(digits[cell]);
    let mut order: Vec<Cell> = (0..digits.len()).collect();
    stream.shuffle(&mut order);
    let mut free: CellSet = order.iter().copied().collect();
    let mut cages: Vec<CellSet> = Vec::new();
    // Starting where there is least room leaves the fewest cells cut off.
    let around = Vec::from_iter((0..digits.len()).map(|cell| ArrayVec::<_, 4>::from_iter(geometry.neighbours(cell))));
    let room = |free: &CellSet, cell: Cell| around[cell].iter().filter(|&&other| free.contains(other)).count();
    while let Some(start) =
        order.iter().copied().filter(|&cell| free.contains(cell)).min_by_key(|&cell| room(&free, cell))
    {
        let mut cage = CellSet::of(start);
        free.remove(start);
        for _ in 1..SIZES[stream.below(SIZES.len())] {
            let beside = cage.iter().flat_map(|cell| geometry.neighbours(cell));
            let choices: CellSet = beside.filter(|&cell| free.contains(cell) && fits(cage, cell)).collect();
            let Some(cell) = choices.iter().nth(stream.below(choices.len())) else { break };
            cage.insert(cell);
            free.remove(cell);
        }
        if cage.len() > 1 {
            cages.push(cage);
            continue;
        }
        let can_take = |other: &&mut CellSet| {
            other.len() < LARGEST && fits(**other, start) && geometry.neighbours(start).any(|cell| other.contains(cell))
        };
        cages.iter_mut().filter(can_take).min_by_key(|other| other.len())?.insert(start);
    }
    Some(
        cages
            .into_iter()
            .map(|cells| Marking::new(cells.iter(), cells.iter().map(|cell| usize::from(digits[cell])).sum()))
            .collect(),
    )
}
