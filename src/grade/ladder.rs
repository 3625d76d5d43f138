//! The ordered table of rules. The first row that finds a step wins, whatever later rows would rate.

use super::rules::chains::{self, Depth};
use super::rules::{
    aligned, bug, cages, fish, intersections, large_wings, sets, singles, strong_links, unique_loops, wings,
};
use super::{Notes, Rating, Step};
use crate::board::Layout;

struct Row {
    /// The lowest rating of any step that the rule finds.
    least: u8,
    sound_for: fn(&Layout) -> bool,
    find: fn(&Notes) -> Option<Step>,
}

const fn row(least: u8, find: fn(&Notes) -> Option<Step>) -> Row {
    Row { least, sound_for: |_| true, find }
}

/// A row that argues from there being one solution: swapping two digits would upset a cage's sum.
const fn uniqueness_row(least: u8, find: fn(&Notes) -> Option<Step>) -> Row {
    Row { least, sound_for: |layout| layout.cages().is_empty(), find }
}

const fn killer_row(least: u8, find: fn(&Notes) -> Option<Step>) -> Row {
    Row { least, sound_for: |layout| !layout.cages().is_empty(), find }
}

const LADDER: &[Row] = &[
    row(10, singles::last_cell),
    killer_row(11, cages::last_cell),
    row(12, singles::hidden),
    killer_row(16, cages::sum),
    row(17, intersections::direct_pointing),
    row(19, intersections::direct_claiming),
    row(20, |notes| sets::direct_hidden(notes, 2)),
    row(23, singles::naked),
    row(25, |notes| sets::direct_hidden(notes, 3)),
    killer_row(25, cages::lone_innie),
    row(26, intersections::pointing),
    killer_row(27, cages::fitting),
    row(28, intersections::claiming),
    killer_row(29, cages::pointing),
    row(30, |notes| sets::naked(notes, 2)),
    killer_row(31, |notes| cages::innies(notes, true)),
    row(32, |notes| fish::find(notes, 2)),
    row(34, |notes| sets::hidden(notes, 2)),
    row(36, |notes| sets::naked(notes, 3)),
    row(38, |notes| fish::find(notes, 3)),
    killer_row(40, |notes| cages::innies(notes, false)),
    row(40, |notes| sets::hidden(notes, 3)),
    row(40, |notes| strong_links::find(notes, 2)),
    row(42, |notes| wings::find(notes, 2)),
    row(44, |notes| wings::find(notes, 3)),
    uniqueness_row(45, unique_loops::find),
    row(50, |notes| sets::naked(notes, 4)),
    row(52, |notes| fish::find(notes, 4)),
    row(54, |notes| sets::hidden(notes, 4)),
    row(54, |notes| strong_links::find(notes, 3)),
    row(55, |notes| large_wings::find(notes, 4)),
    uniqueness_row(56, bug::find),
    row(58, |notes| strong_links::find(notes, 4)),
    row(62, |notes| large_wings::find(notes, 5)),
    row(62, |notes| aligned::find(notes, 2)),
    row(66, |notes| large_wings::find(notes, 6)),
    row(65, chains::linear),
    row(75, |notes| large_wings::find(notes, 7)),
    row(75, |notes| aligned::find(notes, 3)),
    row(75, |notes| chains::branching(notes, Depth::Nishio)),
    row(80, |notes| chains::branching(notes, Depth::Static)),
    row(85, |notes| chains::branching(notes, Depth::Dynamic)),
    row(90, |notes| chains::branching(notes, Depth::DynamicPlus)),
];

/// The step that the scale takes next, or `None` if there is none or it is rated above the ceiling.
pub fn next_step(notes: &Notes, ceiling: Rating) -> Option<Step> {
    // The table is not sorted by rating, so a row above the ceiling still decides if a later one is not.
    let in_reach = LADDER.iter().rposition(|row| row.least <= ceiling.0)?;
    let mut rows = LADDER[..=in_reach].iter().filter(|row| (row.sound_for)(notes.layout()));
    rows.find_map(|row| (row.find)(notes)).filter(|step| step.rating <= ceiling)
}

/// The easiest single, if there is one.
pub fn next_single(notes: &Notes) -> Option<Step> {
    singles::last_cell(notes)
        .or_else(|| cages::last_cell(notes))
        .or_else(|| singles::hidden(notes))
        .or_else(|| singles::naked(notes))
}

/// What each row finds, though the scale would take only the first.
#[cfg(test)]
pub fn every_step<'a>(notes: &'a Notes, ceiling: Rating) -> impl Iterator<Item = Step> + 'a {
    let rows = LADDER.iter().filter(move |row| row.least <= ceiling.0 && (row.sound_for)(notes.layout()));
    rows.filter_map(|row| (row.find)(notes))
}
