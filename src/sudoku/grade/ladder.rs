//! The ordered table of rules. The first row that finds a step wins, whatever later rows would rate.

use super::rules::chains::{self, Depth};
use super::rules::{
    aligned, bug, cages, fish, intersections, large_wings, sets, singles, strong_links, unique_loops, wings,
};
use super::{Candidates, Rating, Step};
use crate::sudoku::board::Layout;

struct Row {
    /// The lowest rating of any step that the rule finds.
    least: u8,
    sound_for: fn(&Layout) -> bool,
    find: fn(&Candidates) -> Option<Step>,
}

const fn row(least: u8, find: fn(&Candidates) -> Option<Step>) -> Row {
    Row { least, sound_for: |_| true, find }
}

/// A row that argues from there being one solution: swapping two digits would upset a cage's sum.
const fn uniqueness_row(least: u8, find: fn(&Candidates) -> Option<Step>) -> Row {
    Row { least, sound_for: |layout| layout.cages().is_empty(), find }
}

const fn killer_row(least: u8, find: fn(&Candidates) -> Option<Step>) -> Row {
    Row { least, sound_for: |layout| !layout.cages().is_empty(), find }
}

const LADDER: &[Row] = &[
    row(10, singles::last_cell),
    killer_row(11, cages::last_cell),
    row(12, singles::hidden),
    killer_row(16, cages::sum),
    row(17, intersections::direct_pointing),
    row(19, intersections::direct_claiming),
    row(20, |candidates| sets::direct_hidden(candidates, 2)),
    row(23, singles::naked),
    row(25, |candidates| sets::direct_hidden(candidates, 3)),
    killer_row(25, cages::lone_innie),
    row(26, intersections::pointing),
    killer_row(27, cages::fitting),
    row(28, intersections::claiming),
    killer_row(29, cages::pointing),
    row(30, |candidates| sets::naked(candidates, 2)),
    killer_row(31, |candidates| cages::innies(candidates, true)),
    row(32, |candidates| fish::find(candidates, 2)),
    row(34, |candidates| sets::hidden(candidates, 2)),
    row(36, |candidates| sets::naked(candidates, 3)),
    row(38, |candidates| fish::find(candidates, 3)),
    killer_row(40, |candidates| cages::innies(candidates, false)),
    row(40, |candidates| sets::hidden(candidates, 3)),
    row(40, |candidates| strong_links::find(candidates, 2)),
    row(42, |candidates| wings::find(candidates, 2)),
    row(44, |candidates| wings::find(candidates, 3)),
    uniqueness_row(45, unique_loops::find),
    row(50, |candidates| sets::naked(candidates, 4)),
    row(52, |candidates| fish::find(candidates, 4)),
    row(54, |candidates| sets::hidden(candidates, 4)),
    row(54, |candidates| strong_links::find(candidates, 3)),
    row(55, |candidates| large_wings::find(candidates, 4)),
    uniqueness_row(56, bug::find),
    row(58, |candidates| strong_links::find(candidates, 4)),
    row(62, |candidates| large_wings::find(candidates, 5)),
    row(62, |candidates| aligned::find(candidates, 2)),
    row(66, |candidates| large_wings::find(candidates, 6)),
    row(65, chains::linear),
    row(75, |candidates| large_wings::find(candidates, 7)),
    row(75, |candidates| aligned::find(candidates, 3)),
    row(75, |candidates| chains::branching(candidates, Depth::Nishio)),
    row(80, |candidates| chains::branching(candidates, Depth::Static)),
    row(85, |candidates| chains::branching(candidates, Depth::Dynamic)),
    row(90, |candidates| chains::branching(candidates, Depth::DynamicPlus)),
];

/// The step that the scale takes next, or `None` if there is none or it is rated above the ceiling.
pub fn next_step(candidates: &Candidates, ceiling: Rating) -> Option<Step> {
    // The table is not sorted by rating, so a row above the ceiling still decides if a later one is not.
    let in_reach = LADDER.iter().rposition(|row| row.least <= ceiling.0)?;
    let mut rows = LADDER[..=in_reach].iter().filter(|row| (row.sound_for)(candidates.layout()));
    rows.find_map(|row| (row.find)(candidates)).filter(|step| step.rating <= ceiling)
}

/// The easiest single, if there is one.
pub fn next_single(candidates: &Candidates) -> Option<Step> {
    singles::last_cell(candidates)
        .or_else(|| cages::last_cell(candidates))
        .or_else(|| singles::hidden(candidates))
        .or_else(|| singles::naked(candidates))
}

/// What each row finds, though the scale would take only the first.
#[cfg(test)]
pub fn every_step<'a>(candidates: &'a Candidates, ceiling: Rating) -> impl Iterator<Item = Step> + 'a {
    let rows = LADDER.iter().filter(move |row| row.least <= ceiling.0 && (row.sound_for)(candidates.layout()));
    rows.filter_map(|row| (row.find)(candidates))
}
