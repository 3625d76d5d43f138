use std::collections::HashSet;

use proptest::prelude::*;

use super::lanes::Engine;
use super::{Stub, classic, completions, plain, search_within};
use crate::sudoku::board::{Grid, Group, Kind, Layout, Variant};
use crate::sudoku::testing::{any_puzzle, puzzle, seeded};

/// A full grid with some cells cleared and perhaps one changed, so that it has no, one or many solutions.
fn damaged_grid() -> impl Strategy<Value = Grid> {
    let cleared = proptest::collection::vec(0..81usize, 30..85);
    (any::<u32>(), cleared, proptest::option::of((0..81usize, 1..=9u8))).prop_map(|(seed, cleared, changed)| {
        let mut cells = Grid::filled(&seed.to_string()).cells().to_vec();
        cleared.into_iter().for_each(|cell| cells[cell] = 0);
        if let Some((cell, digit)) = changed {
            cells[cell] = digit;
        }
        Grid::empty().with_cells(cells)
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    /// More grids than lanes, so that lanes finish at different times and are used again.
    #[test]
    fn every_engine_counts_as_the_plain_solver_does(grids in proptest::collection::vec(damaged_grid(), 1..40)) {
        let expected: Vec<u64> = grids.iter().map(|grid| plain::count(grid, 20)).collect();
        for (name, engine) in Engine::available() {
            let found = classic::count(engine, &grids.iter().map(Grid::cells).collect::<Vec<_>>(), 20, true);
            prop_assert_eq!(&found.iter().map(|found| found.count).collect::<Vec<_>>(), &expected, "{}", name);
            for (grid, found) in grids.iter().zip(found) {
                prop_assert!(found.solution.is_none_or(|cells| grid.with_cells(cells).is_solved()), "{}", name);
            }
        }
        prop_assert_eq!(grids.iter().map(|grid| search_within(grid, 20, u64::MAX).count).collect::<Vec<_>>(), expected);
    }

    /// With no other grid, the lanes share its branches.
    #[test]
    fn every_engine_lists_one_grids_solutions_once_each(grid in damaged_grid()) {
        let expected = plain::count(&grid, 200);
        for (name, engine) in Engine::available() {
            let mut found = HashSet::new();
            let count = classic::list(engine, grid.cells(), 200, &mut |cells| _ = found.insert(cells.to_vec()));
            prop_assert_eq!((count, found.len() as u64), (expected, expected), "{}", name);
            prop_assert!(found.into_iter().all(|cells| grid.with_cells(cells).is_solved()), "{}", name);
        }
    }

    #[test]
    fn every_engine_finds_just_the_completions_that_counting_does(puzzle in any_puzzle(), dropped in 0..17usize) {
        let givens = puzzle.givens().without(Group::of(puzzle.givens().filled_cells().iter().nth(dropped).unwrap()));
        let empty = Vec::from_iter((0..81).filter(|&cell| givens.cells()[cell] == 0));
        let groups = Vec::from_iter(empty[..20].chunks(1).chain(empty[20..26].chunks(2)).map(|cells| Group::from_iter(cells.to_vec())));
        let mut expected = HashSet::new();
        for &group in &groups {
            for number in 0..9u8.pow(group.len() as u32) {
                let mut cells = givens.cells().to_vec();
                group.iter().zip([number % 9, number / 9]).for_each(|(cell, digit)| cells[cell] = digit + 1);
                if search_within(&givens.with_cells(&*cells), 2, u64::MAX).count == 1 {
                    expected.insert(cells);
                }
            }
        }
        let stubs = [Stub { givens: givens.clone(), groups }];
        for (name, engine) in Engine::available() {
            let found = completions::complete(engine, &stubs).0;
            let cells = HashSet::from_iter(found.iter().map(|one| givens.with(one.group, &one.solution).cells().to_vec()));
            prop_assert_eq!((found.len(), &cells), (expected.len(), &expected), "{}", name);
        }
    }

    #[test]
    fn a_solution_keeps_the_rules_and_the_givens(grid in damaged_grid()) {
        if let Ok(solution) = grid.solve() {
            prop_assert!(solution.is_solved());
            prop_assert!(grid.cells().iter().zip(solution.cells()).all(|(&given, &digit)| given == 0 || given == digit));
        }
    }
}

#[test]
fn clashing_givens_have_no_solution() {
    for (a, b) in [(0, 1), (0, 8), (0, 9), (0, 72), (0, 20), (30, 75)] {
        let mut cells = [0; 81];
        (cells[a], cells[b]) = (5, 5);
        assert_eq!(Grid::empty().with_cells(cells).count_solutions(2), 0);
        for (name, engine) in Engine::available() {
            assert_eq!(classic::count(engine, &[&cells], 2, false)[0].count, 0, "{name}");
            assert_eq!(classic::list(engine, &cells, 2, &mut |_| ()), 0, "{name}");
        }
    }
}

#[test]
fn every_kind_is_unique_and_counted_as_the_plain_solver_does() {
    for kind in Kind::all() {
        // The plain solver has no patience for the sparsest large grids.
        for range in crate::sudoku::grade::level_ranges(kind).take(if kind.side() > 9 { 2 } else { 3 }) {
            let puzzle = puzzle(kind, Some(range.level), 0);
            assert!(puzzle.solution().is_solved() && plain::count(puzzle.givens(), 2) == 1, "{puzzle:?}");
            if range.clues.is_some() {
                let (mut fewer, mut changed) = (puzzle.givens().cells().to_vec(), puzzle.givens().cells().to_vec());
                fewer[..kind.size() * 2].fill(0);
                changed[0] = puzzle.solution().cells()[0] % kind.size() as u8 + 1;
                for grid in [fewer, changed].map(|cells| puzzle.givens().with_cells(cells)) {
                    assert_eq!(grid.count_solutions(5), plain::count(&grid, 5), "{grid:?}");
                }
            }
        }
    }
}

#[test]
fn empty_small_grids_have_their_known_numbers_of_solutions() {
    let count = |size, variant| {
        let layout = Layout::plain(Kind::new(size, variant).unwrap());
        Grid::new(layout, vec![0; size * size]).count_solutions(u64::MAX)
    };
    assert_eq!([count(4, Variant::Classic), count(4, Variant::X), count(6, Variant::X)], [288, 48, 8640]);
}

#[test]
fn running_out_of_budget_is_no_proof() {
    let layout = Layout::plain(Kind::new(16, Variant::Classic).unwrap());
    assert!(search_within(&Grid::new(layout, [0; 256]), 2, 3).gave_up);
}
