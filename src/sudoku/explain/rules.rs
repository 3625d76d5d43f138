//! What a player is asked to do.

use super::list;
use crate::sudoku::board::{Kind, Symbols, Variant};
use crate::sudoku::grade::Level;

pub fn rules(kind: Kind, symbols: &Symbols) -> String {
    let used = &symbols.all()[..kind.size()];
    let runs = used.chunk_by(|a, b| a.is_ascii_alphanumeric() && u32::from(*a) + 1 == u32::from(*b));
    let run = |run: &[char]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(char::to_string).collect(),
    };
    let units = match kind.variant() {
        Variant::Classic | Variant::Killer => "row, column and box",
        Variant::X => "row, column, box and shaded diagonal",
        Variant::Windoku => "row, column, box and shaded window",
        Variant::Jigsaw => "row, column and outlined region",
    };
    let mut rules = format!("Fill the grid so that every {units} holds {} once each.", list(runs.flat_map(run), "and"));
    if kind.variant() == Variant::Killer {
        rules += " The digits in a dashed cage are all different, and add up to its small number.";
        if used != &Symbols::default().all()[..kind.size()] {
            rules += &format!(" They count as 1 to {}, in that order.", kind.size());
        }
    }
    rules
}

/// What it takes to solve the puzzles of a level.
pub fn level_needs(kind: Kind, level: Level) -> &'static str {
    match (kind.variant(), level) {
        (Variant::Killer, Level::Easy) => "Scan the boxes, and finish the cages by taking away.",
        (Variant::Killer, Level::Medium) => "Fewer givens: work out which digits can make each sum.",
        (Variant::Killer, Level::Hard) => "No givens. Use combinations, and what each row, column and box adds up to.",
        (Variant::Killer, Level::Expert) => "Longer sums across several rows or columns, and wings.",
        (Variant::Jigsaw, Level::Easy) => "Scanning the regions is all it takes.",
        (_, Level::Easy) => "Scanning the boxes is all it takes.",
        (_, Level::Medium) if kind.size() <= 6 => "Fewer clues, so look along the rows and columns too.",
        (_, Level::Medium) => "Look along the rows and columns too.",
        (_, Level::Hard) if kind.size() == 6 => "Time for pencil marks: locked candidates, pairs and wings.",
        (_, Level::Hard) => "Time for pencil marks: locked candidates, pairs, triples and fish.",
        (_, Level::Expert) => "Skyscrapers, wings and unique rectangles.",
        (_, Level::Diabolical) => "Large wings and chains. Clear the afternoon.",
    }
}
