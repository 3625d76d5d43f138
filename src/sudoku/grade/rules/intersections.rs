//! Pointing and claiming: a digit's places in one unit all lie in another.

use crate::sudoku::board::{Candidate, Crossing, Digit, Digits, UnitKind};
use crate::sudoku::grade::{Candidates, Reason, Step, Technique};

/// A digit confined to a crossing of its base unit, with places to lose in the cover unit.
#[derive(Clone, Copy)]
pub struct Locked {
    pub crossing: Crossing,
    pub digit: Digit,
}

pub fn pointing(candidates: &Candidates) -> Option<Step> {
    instances(candidates, true).first()?.step(candidates)
}

pub fn claiming(candidates: &Candidates) -> Option<Step> {
    instances(candidates, false).first()?.step(candidates)
}

pub fn direct_pointing(candidates: &Candidates) -> Option<Step> {
    instances(candidates, true).iter().find_map(|locked| locked.direct(candidates, Technique::DirectPointing))
}

pub fn direct_claiming(candidates: &Candidates) -> Option<Step> {
    instances(candidates, false).iter().find_map(|locked| locked.direct(candidates, Technique::DirectClaiming))
}

/// Every instance whose base is a box, or every other one, in the order of the scale.
pub fn instances(candidates: &Candidates, in_box: bool) -> Vec<Locked> {
    let layout = candidates.layout();
    let box_count = layout.units_of_kind(UnitKind::Box).end;
    let from_boxes = layout.crossings().partition_point(|crossing| usize::from(crossing.base) < box_count);
    let (boxes, others) = layout.crossings().split_at(from_boxes);
    let mut found = Vec::new();
    for &crossing in if in_box { boxes } else { others } {
        let (base, cover) =
            (candidates.all_positions(crossing.base.into()), candidates.all_positions(crossing.cover.into()));
        // A digit that is locked has places to lose. Without a branch, this compiles to a few vector instructions.
        let to_lose = |(&base, &cover): (&u16, &u16)| {
            let is_locked = (base & !crossing.in_base == 0) & (base & base.wrapping_sub(1) != 0);
            cover & !crossing.in_cover & u16::from(is_locked).wrapping_neg()
        };
        if base.iter().zip(cover).fold(0, |any, masks| any | to_lose(masks)) != 0 {
            let digits = (1..).zip(base.iter().zip(cover)).filter(|&(_, masks)| to_lose(masks) != 0);
            found.extend(digits.map(|(digit, _)| Locked { crossing, digit }));
        }
    }
    let kind = |unit: u8| layout.unit(unit.into()).kind as u8;
    found.sort_by_key(|locked| (kind(locked.crossing.base), kind(locked.crossing.cover), locked.digit));
    found
}

impl Locked {
    pub fn step(&self, candidates: &Candidates) -> Option<Step> {
        let (layout, base, cover) = (candidates.layout(), self.crossing.base.into(), self.crossing.cover.into());
        let technique = if layout.unit(base).kind == UnitKind::Box { Technique::Pointing } else { Technique::Claiming };
        let removed = candidates.among(layout.unit(cover).set - layout.unit(base).set, Digits::of(self.digit));
        Step::removing(
            technique,
            removed,
            Reason::Confined { digit: self.digit, bases: vec![base], covers: vec![cover] },
        )
    }

    /// The hidden single that the eliminations would leave in another unit like the base.
    fn direct(&self, candidates: &Candidates, technique: Technique) -> Option<Step> {
        let (layout, base) = (candidates.layout(), usize::from(self.crossing.base));
        let cover = layout.unit(self.crossing.cover.into()).set;
        layout.units_of_kind(layout.unit(base).kind).filter(|&unit| unit != base).find_map(|unit| {
            let places = candidates.places(self.digit) & layout.unit(unit).set;
            if !places.meets(cover) || (places - cover).len() != 1 {
                return None;
            }
            let candidate = Candidate::new((places - cover).first()?, self.digit);
            Some(Step::placing(technique, candidate, Reason::Direct { first: self.step(candidates)?.into(), unit }))
        })
    }
}
