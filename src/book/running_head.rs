//! The line at the top of a page: its number at the outer end, and its part and the book's title at the inner.

use std::ops::Range;

use super::{Appearance, Style};
use crate::sudoku::figure::Point;
use crate::typeset::{Align, Content, Item, Type, text};

/// In ems: from the top of the line to its baseline and to its rule, and between its parts.
const BASELINE: f32 = 0.82;
const RULE: f32 = 1.3;
const GAP: f32 = 1.2;
/// In ems. A title that would be cut shorter than this is left out.
const SHORTEST_TITLE: f32 = 6.0;

#[derive(Clone)]
pub struct RunningHead {
    pub part: String,
    /// Across the page. It lines up with what is below it.
    pub span: Range<f32>,
}

impl RunningHead {
    /// `page` is from 0.
    pub fn items<'a>(&self, page: usize, style: &Style, appearance: &Appearance) -> Vec<Item<'a>> {
        let (typeface, size, Range { start, end }) = (&appearance.typeface, style.small, self.span.clone());
        let (regular, baseline) = (Type::regular(size), BASELINE * size - style.head);
        let is_on_right = page.is_multiple_of(2);
        let from_inner = |ems: f32| if is_on_right { start + ems * size } else { end - ems * size };
        let (inner, outer) = if is_on_right { (Align::Left, Align::Right) } else { (Align::Right, Align::Left) };

        let (number, width) = (typeface.line(&(page + 1).to_string(), false), (end - start) / size);
        let part = typeface.cut(&self.part, true, width - number.width - GAP);
        let indent = if self.part.is_empty() { 0.0 } else { part.width + GAP };
        let room = width - indent - number.width - 2.0 * GAP;
        let mut items = vec![
            text(number, regular, from_inner(width), baseline, outer),
            text(part, Type::bold(size), from_inner(0.0), baseline, inner),
            Item { at: Point::new(start, RULE * size - style.head), content: Content::Rule { length: end - start } },
        ];
        let title = typeface.cut(&appearance.title, false, room.max(SHORTEST_TITLE));
        if title.width <= room {
            items.push(text(title, regular, from_inner(indent), baseline, inner));
        }
        items
    }
}
