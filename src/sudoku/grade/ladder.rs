//! The ordered table of rules. The first row that finds a step wins, whatever later rows would rate.

use std::sync::OnceLock;

use super::rules::chains::{self, Depth};
use super::rules::{aligned, bug, fish, intersections, large_wings, sets, singles, strong_links, unique_loops, wings};
use super::{Candidates, Rating, Rule, Step, Technique};
use crate::sudoku::board::Variant;

const GENERAL: &[Rule] = &[
    Rule::single(10, singles::last_cell),
    Rule::single(12, singles::hidden),
    Rule::new(17, intersections::direct_pointing),
    Rule::new(19, intersections::direct_claiming),
    Rule::new(20, |candidates| sets::direct_hidden(candidates, 2)),
    Rule::single(23, singles::naked),
    Rule::new(25, |candidates| sets::direct_hidden(candidates, 3)),
    Rule::new(26, intersections::pointing),
    Rule::new(28, intersections::claiming),
    Rule::new(30, |candidates| sets::naked(candidates, 2)),
    Rule::new(32, |candidates| fish::find(candidates, 2)),
    Rule::new(34, |candidates| sets::hidden(candidates, 2)),
    Rule::new(36, |candidates| sets::naked(candidates, 3)),
    Rule::new(38, |candidates| fish::find(candidates, 3)),
    Rule::new(40, |candidates| sets::hidden(candidates, 3)),
    Rule::new(40, |candidates| strong_links::find(candidates, 2)),
    Rule::new(42, |candidates| wings::find(candidates, 2)),
    Rule::new(44, |candidates| wings::find(candidates, 3)),
    Rule::of_uniqueness(45, unique_loops::find),
    Rule::new(50, |candidates| sets::naked(candidates, 4)),
    Rule::new(52, |candidates| fish::find(candidates, 4)),
    Rule::new(54, |candidates| sets::hidden(candidates, 4)),
    Rule::new(54, |candidates| strong_links::find(candidates, 3)),
    Rule::new(55, |candidates| large_wings::find(candidates, 4)),
    Rule::of_uniqueness(56, bug::find),
    Rule::new(58, |candidates| strong_links::find(candidates, 4)),
    Rule::new(62, |candidates| large_wings::find(candidates, 5)),
    Rule::new(62, |candidates| aligned::find(candidates, 2)),
    Rule::new(66, |candidates| large_wings::find(candidates, 6)),
    Rule::new(65, chains::linear),
    Rule::new(75, |candidates| large_wings::find(candidates, 7)),
    Rule::new(75, |candidates| aligned::find(candidates, 3)),
    Rule::new(75, |candidates| chains::branching(candidates, Depth::Nishio)),
    Rule::new(80, |candidates| chains::branching(candidates, Depth::Static)),
    Rule::new(85, |candidates| chains::branching(candidates, Depth::Dynamic)),
    Rule::new(90, |candidates| chains::branching(candidates, Depth::DynamicPlus)),
];

/// The general rules that are sound for a variant, with those of its constraint among them.
fn ladder(candidates: &Candidates) -> &'static [Rule] {
    static LADDERS: [OnceLock<Vec<Rule>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    let variant = candidates.layout().kind().variant();
    LADDERS[variant as usize].get_or_init(|| {
        let mut rules =
            Vec::from_iter(GENERAL.iter().copied().filter(|rule| variant.is_swap_safe() || !rule.needs_swaps));
        for own in variant.constraint().map_or(&[][..], |constraint| constraint.rules()) {
            let earlier = rules.iter().take_while(|rule| rule.least < own.least + u8::from(!own.is_first)).count();
            rules.insert(earlier, *own);
        }
        rules
    })
}

/// The step that the scale takes next, or `None` if there is none or it is rated above the ceiling.
pub fn next_step(candidates: &Candidates, ceiling: Rating) -> Option<Step> {
    let ladder = ladder(candidates);
    // The table is not sorted by rating, so a row above the ceiling still decides if a later one is not.
    let in_reach = ladder.iter().rposition(|rule| rule.least <= ceiling.0)?;
    ladder[..=in_reach].iter().find_map(|rule| (rule.find)(candidates)).filter(|step| step.rating <= ceiling)
}

/// The easiest single, if there is one.
pub fn next_single(candidates: &Candidates) -> Option<Step> {
    ladder(candidates).iter().filter(|rule| rule.is_single).find_map(|rule| (rule.find)(candidates))
}

/// Whether its row of the ladder would take a step of this technique, if the rows before it found none.
pub fn is_present(candidates: &Candidates, technique: Technique) -> bool {
    let mut rows = ladder(candidates).iter().filter(|rule| rule.least == technique.row());
    rows.any(|rule| (rule.find)(candidates).is_some_and(|step| step.technique == technique))
}

/// What each row finds, though the scale would take only the first.
#[cfg(test)]
pub fn every_step<'a>(candidates: &'a Candidates, ceiling: Rating) -> impl Iterator<Item = Step> + 'a {
    ladder(candidates).iter().filter(move |rule| rule.least <= ceiling.0).filter_map(|rule| (rule.find)(candidates))
}
