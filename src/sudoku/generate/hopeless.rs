//! Patterns and techniques that no search could meet, with the reason.

use super::refusal::{FEWEST_CLUES, Needless, PatternFault, Refusal};
use super::{Criteria, Pattern};
use crate::sudoku::board::{Kind, UnitKind, Variant};
use crate::sudoku::grade::Technique;

pub fn check(kind: Kind, criteria: &Criteria) -> Result<(), Refusal> {
    if let Some(pattern) = &criteria.pattern {
        check_pattern(kind, pattern, criteria).map_err(Refusal::Pattern)?;
    }
    match criteria.technique.and_then(|technique| Some((technique, needless(kind, technique)?))) {
        Some((technique, why)) => Err(Refusal::NeverHardest(technique, why)),
        None => Ok(()),
    }
}

fn check_pattern(kind: Kind, pattern: &Pattern, criteria: &Criteria) -> Result<(), PatternFault> {
    if pattern.side() != kind.side() {
        return Err(PatternFault::OtherSize { side: pattern.side() });
    }
    if let Some(place) = pattern.places().find(|&place| kind.geometry().cell_at(place).is_none()) {
        return Err(PatternFault::OffBoard(place));
    }
    let givens = pattern.places().count();
    // Where digits are only names, any two that are not given could trade places.
    let fewest = match kind {
        Kind::CLASSIC => FEWEST_CLUES,
        _ if kind.variant().is_marked() => 1,
        _ => kind.size() - 1,
    };
    if givens < fewest {
        return Err(PatternFault::TooFew { givens, fewest });
    }
    if givens == kind.cell_count() {
        return Err(PatternFault::Full);
    }
    if criteria.clues.as_ref().is_some_and(|range| !range.contains(&givens)) {
        return Err(PatternFault::AgainstClues { givens });
    }
    if kind.variant() == Variant::Classic {
        let (rows, columns) = kind.box_shape();
        check_lines(UnitKind::Row, kind.size(), rows, &|row| pattern.places().any(|place| place.row == row))?;
        check_lines(UnitKind::Column, kind.size(), columns, &|at| pattern.places().any(|place| place.column == at))?;
    }
    Ok(())
}

fn check_lines(
    kind: UnitKind,
    size: usize,
    per_box: usize,
    has_given: &dyn Fn(usize) -> bool,
) -> Result<(), PatternFault> {
    let empty = Vec::from_iter((0..size).filter(|&line| !has_given(line)));
    match empty.array_windows().find(|[a, b]| a / per_box == b / per_box) {
        Some(&lines) => Err(PatternFault::EmptyLines(kind, lines)),
        None => Ok(()),
    }
}

fn needless(kind: Kind, technique: Technique) -> Option<Needless> {
    let smallest = match technique {
        Technique::HiddenPair
        | Technique::NakedTriple
        | Technique::Swordfish
        | Technique::VwxyzWing
        | Technique::UvwxyzWing => 6,
        Technique::HiddenTriple | Technique::NakedQuad | Technique::Jellyfish | Technique::TuvwxyzWing => 8,
        Technique::HiddenQuad => 9,
        _ => 4,
    };
    // With three boxes or fewer in a line, what a line claims from one box leaves another pointing.
    let has_plain_boxes = !matches!(kind.variant(), Variant::X | Variant::Windoku | Variant::Jigsaw | Variant::Samurai);
    if kind.size() == 4 && kind.variant() == Variant::Classic && !technique.is_single() {
        Some(Needless::SinglesFinish)
    } else if kind.size() < smallest {
        Some(Needless::GridTooSmall { size: smallest })
    } else if technique == Technique::DirectClaiming && has_plain_boxes && kind.box_shape().1 <= 3 {
        Some(Needless::Preceded(Technique::DirectPointing))
    } else {
        None
    }
}
