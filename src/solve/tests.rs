use proptest::prelude::*;

use super::plain;
use crate::board::Grid;
use crate::testing::seeded;

/// A full grid with some cells cleared and perhaps one changed, so that it has no, one or many solutions.
fn damaged_grid() -> impl Strategy<Value = Grid> {
    let cleared = proptest::collection::vec(0..81usize, 30..85);
    (any::<u32>(), cleared, proptest::option::of((0..81usize, 1..=9u8))).prop_map(|(seed, cleared, changed)| {
        let mut cells = Grid::filled(&seed.to_string()).cells().to_vec();
        cleared.into_iter().for_each(|cell| cells[cell] = 0);
        changed.into_iter().for_each(|(cell, digit)| cells[cell] = digit);
        Grid::empty().with_cells(cells)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_engine_counts_as_the_plain_solver_does(grid in damaged_grid()) {
        prop_assert_eq!(grid.count_solutions(20), plain::count(&grid, 20));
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
    for (a, b) in [(0, 8), (0, 72), (0, 20), (30, 75)] {
        let mut cells = [0; 81];
        (cells[a], cells[b]) = (5, 5);
        assert_eq!(Grid::empty().with_cells(cells).count_solutions(2), 0);
    }
}
