//! Where everything lies on a cover: back, spine and front on one sheet. Lengths are in points.

use super::Rules;
use crate::typeset::{INCH, Rect, Size};

const BARCODE: Size = Size::new(2.0 * INCH, 1.2 * INCH);

#[derive(Clone, Copy, Debug)]
pub struct CoverSheet {
    pub size: Size,
    /// What shows on the finished book. Colour runs on past these, to the sheet's edge.
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    /// Where text may go.
    pub safe_back: Rect,
    pub safe_spine: Option<Rect>,
    pub safe_front: Rect,
    /// Kept clear on the back, for the publisher's barcode or the printer's.
    pub barcode: Rect,
}

impl CoverSheet {
    pub fn new(rules: &Rules, trim: Size, pages: usize, spine: f32) -> Self {
        let rules = &rules.cover;
        let [bleed, margin, hinge, fold] =
            [rules.bleed, rules.margin, rules.hinge, rules.fold].map(|inches| inches * INCH);
        let (width, height) = (trim.width + rules.overhang.width * INCH, trim.height + rules.overhang.height * INCH);
        let (back, front) =
            (Rect::new(bleed, bleed, width, height), Rect::new(bleed + width + spine, bleed, width, height));
        let safe = |left: f32, width: f32| Rect::new(left, bleed + margin, width, height - 2.0 * margin);
        let has_spine_text = pages >= rules.spine_text_from && spine > 2.0 * fold;
        let (right, bottom) = (back.right() - rules.barcode.width * INCH, back.bottom() - rules.barcode.height * INCH);
        Self {
            size: Size::new(front.right() + bleed, front.bottom() + bleed),
            back,
            spine: Rect::new(back.right(), bleed, spine, height),
            front,
            safe_back: safe(bleed + margin, width - margin - hinge),
            safe_spine: has_spine_text.then(|| safe(back.right() + fold, spine - 2.0 * fold)),
            safe_front: safe(front.corner.x + hinge, width - margin - hinge),
            barcode: Rect::new(right - BARCODE.width, bottom - BARCODE.height, BARCODE.width, BARCODE.height),
        }
    }
}
