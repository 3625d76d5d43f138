//! Killer cages over a finished grid.

use std::ops::RangeInclusive;

use super::Stream;
use crate::sudoku::board::{Cage, Cell, CellSet, Digits, Grid, Layout, neighbours};
use crate::sudoku::grade::{self, Rating};
use crate::sudoku::solve::{self, Puzzle};

const LARGEST: usize = 5;
/// The sizes that cages aim at. With larger ones, few sets of cages have one solution.
const SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];
/// The guesses allowed for proving that cages alone have one solution.
const BUDGET: u64 = 60;

/// Connected cages of two to five cells with no digit twice, or `None` if a cell is left alone.
pub fn cages(solution: &Grid, stream: &mut Stream) -> Option<Vec<Cage>> {
    let (size, digits) = (solution.size(), solution.cells());
    let fits =
        |cage: CellSet, cell: Cell| !cage.iter().map(|cell| digits[cell]).collect::<Digits>().contains(digits[cell]);
    let mut order: Vec<Cell> = (0..digits.len()).collect();
    stream.shuffle(&mut order);
    let mut free: CellSet = order.iter().copied().collect();
    let mut cages: Vec<CellSet> = Vec::new();
    // Starting where there is least room leaves the fewest cells cut off.
    let room = |free: CellSet, cell: Cell| neighbours(cell, size).filter(|&other| free.contains(other)).count();
    while let Some(start) =
        order.iter().copied().filter(|&cell| free.contains(cell)).min_by_key(|&cell| room(free, cell))
    {
        let mut cage = CellSet::of(start);
        free.remove(start);
        for _ in 1..SIZES[stream.below(SIZES.len())] {
            let beside = cage.iter().flat_map(|cell| neighbours(cell, size));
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
            other.len() < LARGEST && fits(**other, start) && neighbours(start, size).any(|cell| other.contains(cell))
        };
        cages.iter_mut().filter(can_take).min_by_key(|other| other.len())?.insert(start);
    }
    Some(
        cages
            .into_iter()
            .map(|cells| Cage { sum: cells.iter().map(|cell| usize::from(digits[cell])).sum(), cells })
            .collect(),
    )
}

/// The killer with no givens, if its cages have one solution. While it is too easy, neighbouring
/// cages are joined, since a larger cage says less about its cells.
pub fn without_givens(solution: Grid, ratings: Option<&RangeInclusive<Rating>>, stream: &mut Stream) -> Option<Puzzle> {
    let mut puzzle = prove(solution)?;
    let Some(ratings) = ratings else { return Some(puzzle) };
    let rate = |puzzle: &Puzzle| grade::grade_up_to(puzzle.givens(), *ratings.end())?.rating();
    let (mut rating, size) = (rate(&puzzle)?, puzzle.givens().size());
    let mut borders: Vec<_> = (0..size * size)
        .flat_map(|cell| neighbours(cell, size).filter(move |&other| other > cell).map(move |other| (cell, other)))
        .collect();
    stream.shuffle(&mut borders);
    for (a, b) in borders {
        if rating >= *ratings.start() {
            break;
        }
        if let Some(harder) = join(puzzle.solution(), a, b).and_then(prove)
            && let Some(harder_rating) = rate(&harder)
        {
            (puzzle, rating) = (harder, harder_rating);
        }
    }
    Some(puzzle)
}

fn prove(solution: Grid) -> Option<Puzzle> {
    let empty = solution.with_cells(vec![0; solution.cells().len()]);
    let found = solve::search_within(&empty, 2, BUDGET);
    (found.count == 1 && !found.gave_up).then(|| Puzzle::proved(empty, solution))
}

/// The grid with the cages of two cells made one, if they are two and that makes a good cage.
fn join(solution: &Grid, a: Cell, b: Cell) -> Option<Grid> {
    let (pair, mut cages): (Vec<Cage>, Vec<Cage>) =
        solution.layout().cages().iter().cloned().partition(|cage| cage.cells.contains(a) || cage.cells.contains(b));
    let [first, second] = &pair[..] else { return None };
    let cells = first.cells | second.cells;
    let digits: Digits = cells.iter().map(|cell| solution.cells()[cell]).collect();
    cages.push(Cage { sum: first.sum + second.sum, cells });
    (cells.len() <= LARGEST && digits.len() == cells.len())
        .then(|| Grid::new(Layout::killer(solution.layout().kind(), cages), solution.cells()))
}
