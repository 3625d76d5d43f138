use crate::sudoku::board::{CellSet, Digit, Kind, Variant};
use crate::sudoku::explain::Example;
use crate::sudoku::grade::{self, Level};
use crate::sudoku::testing::puzzle;

/// Every line starts at the digit and keeps to a row or a column, and together they leave one empty cell.
fn assert_lines_leave_one_cell(Example { layout, values, scan, .. }: &Example) {
    let (size, mut reached) = (layout.size(), CellSet::NONE);
    for line in &scan.lines {
        let start = line.cells[0];
        assert_eq!(values[start], scan.placed.digit);
        assert!(
            line.cells.iter().all(|cell| cell / size == start / size)
                || line.cells.iter().all(|cell| cell % size == start % size)
        );
        reached |= line.cells.iter().copied().collect();
    }
    let left: Vec<_> = (scan.area - reached).iter().filter(|&cell| values[cell] == 0).collect();
    assert_eq!(left, [scan.placed.cell]);
}

#[test]
fn an_examples_lines_rule_out_every_other_empty_cell_of_its_box() {
    for kind in Kind::all().filter(|kind| kind.side() <= 9) {
        for level in grade::level_ranges(kind).map(|range| range.level).filter(|&level| level <= Level::Hard) {
            let puzzle = puzzle(kind, Some(level), 0);
            let (at_start, later) = (Example::at_start(&puzzle), Example::later(&puzzle).unwrap());
            assert!(at_start.iter().all(|example| example.values == puzzle.givens().cells()));
            for example in at_start.iter().chain([&later]) {
                assert_lines_leave_one_cell(example);
                let (solution, placed) = (puzzle.solution().cells(), example.scan.placed);
                let is_right = |(&value, &answer): (&Digit, &Digit)| value == 0 || value == answer;
                assert!(solution[placed.cell] == placed.digit && example.values.iter().zip(solution).all(is_right));
                assert_eq!(example.scan.area, example.layout.unit(example.layout.box_of(placed.cell)).set);
            }
        }
    }
}

#[test]
fn a_killer_with_no_givens_has_an_example_that_gives_little_away() {
    let puzzle = puzzle(Kind::new(9, Variant::Killer).unwrap(), Some(Level::Hard), 0);
    let example = Example::later(&puzzle).unwrap();
    assert!(Example::at_start(&puzzle).is_none() && example.has_lines_both_ways());
    assert_eq!(example.values.iter().filter(|&&value| value != 0).count(), 4);
}

#[test]
fn the_example_of_a_cage_is_as_its_words_say() {
    let example = Example::of_a_cage();
    assert_lines_leave_one_cell(&example);
    let (cages, placed) = (example.layout.cages(), example.scan.placed);
    assert_eq!((cages[0].value, cages[0].cells, placed.cell, placed.digit), (3, [0, 1].into_iter().collect(), 1, 2));
    assert_eq!(cages.iter().map(|cage| cage.value).sum::<usize>(), 40);
}
