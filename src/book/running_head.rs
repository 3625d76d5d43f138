//! The line at the top of a page: its number and its part at the outer end, and the book's title at the inner.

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
        let from_outer = |ems: f32| if is_on_right { end - ems * size } else { start + ems * size };
        let (outer, inner) = if is_on_right { (Align::Right, Align::Left) } else { (Align::Left, Align::Right) };

        let (number, width) = (typeface.line(&(page + 1).to_string(), true), (end - start) / size);
        let part = typeface.cut(&self.part, false, width - number.width - GAP);
        let (indent, room) = (number.width + GAP, width - number.width - part.width - 3.0 * GAP);
        let mut items = vec![
            text(number, Type::bold(size), from_outer(0.0), baseline, outer),
            text(part, regular, from_outer(indent), baseline, outer),
            Item { at: Point::new(start, RULE * size - style.head), content: Content::Rule { length: end - start } },
        ];
        let title = typeface.cut(&appearance.title, false, room.max(SHORTEST_TITLE));
        if title.width <= room {
            items.push(text(title, regular, from_outer(width), baseline, inner));
        }
        items
    }
}
