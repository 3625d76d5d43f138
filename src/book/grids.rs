//! A page of puzzles or of answers.

use super::{Arrangement, Composer, Slot};
use crate::sudoku::figure::{Face, Point};
use crate::typeset::{Align, Content, Item, Type};

#[derive(Default)]
pub struct Footer {
    items: Vec<Item<'static>>,
    /// The height of its lines, and that with the space above them.
    lines: f32,
    pub height: f32,
}

impl<'a> Composer<'a> {
    /// Fills the current page with grids.
    pub fn grids(&mut self, face: Face, arrangement: &Arrangement, slots: &[Slot<'a>], footer: &Footer) {
        let style = self.style;
        self.line_up(arrangement.measure(&style));
        let form = self.caption_form(arrangement.caption, slots, arrangement.side());
        for (place, slot) in slots.iter().enumerate() {
            let grid = arrangement.grid(place);
            self.caption(arrangement.caption, slot, form, grid);
            let content = Content::Grid { puzzle: &slot.entry.puzzle, face, side: arrangement.side() };
            self.add(grid.corner.x, grid.corner.y, content);
            if let Some(code) = slot.code {
                let corner = Point::new(grid.right() + arrangement.beside, grid.bottom() + arrangement.below);
                self.code(code, &slot.entry.id, corner, arrangement.beside > 0.0);
            }
        }
        let top = style.height_for_grids() - footer.lines;
        self.extend(footer.items.iter().map(|item| item.clone().moved(0.0, top)));
    }

    /// Small print for the foot of each page, such as the rules on sheets that have no other place for them.
    pub fn footer(&self, texts: &[String]) -> Footer {
        let (style, mut footer) = (self.style, Footer::default());
        for text in texts {
            let paragraph = self.wrap(text, Type::regular(style.small), style.width());
            let top = footer.lines;
            footer.lines += paragraph.height();
            footer.items.extend(paragraph.items(style.width() / 2.0, top, Align::Centre));
            footer.height = footer.lines + style.small;
        }
        footer
    }
}
