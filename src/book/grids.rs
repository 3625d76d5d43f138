//! A page of puzzles or of answers, with their captions.

use super::arrangement::Caption;
use super::codes::Code;
use super::{Arrangement, Composer};
use crate::catalog::Entry;
use crate::sudoku::figure::{Face, Point};
use crate::sudoku::message;
use crate::typeset::{Align, Content, Item, Rect, Target, Type, text};

/// One grid with its caption.
pub struct Slot<'a> {
    pub entry: &'a Entry,
    pub name: String,
    pub label: Option<String>,
    pub answer: Option<Reference>,
    pub code: Option<&'a Code>,
}

/// The page of a puzzle's answer, from 0.
#[derive(Clone, Copy)]
pub enum Reference {
    InThisDocument(usize),
    InTheKey(usize),
}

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
        for (place, slot) in slots.iter().enumerate() {
            let grid = arrangement.grid(place);
            self.caption(arrangement.caption, slot, grid);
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

    /// The name always shows. Then comes the page reference, and the label if there is still room.
    fn caption(&mut self, Caption { size, rise }: Caption, slot: &Slot, grid: Rect) {
        let (style, words) = (self.style, &self.appearance.words);
        let (baseline, small) = (grid.corner.y - rise, Type::regular(style.small));
        let line = self.appearance.typeface.cut(&slot.name, true, grid.size.width / size);
        let (start, mut end) = (grid.corner.x + line.width * size + style.small * 0.7, grid.right());
        self.extend([text(line, Type::bold(size), grid.corner.x, baseline, Align::Left)]);
        if let Some(reference) = slot.answer {
            let (longest_first, page) = match reference {
                Reference::InThisDocument(page) => (["caption-answer", "caption-answer-short", "caption-page"], page),
                Reference::InTheKey(page) => (["caption-key", "caption-key-short", "caption-page"], page),
            };
            let mut wordings = longest_first.into_iter().map(|id| words.say(message!(id, page = page + 1)));
            if let Some(wording) = wordings.find(|wording| start + self.measure(wording, small) <= end) {
                let width = self.line(&wording, small, end, baseline, Align::Right);
                if matches!(reference, Reference::InThisDocument(_)) {
                    let area = Rect::new(end - width, baseline - style.small, width, style.small * 1.3);
                    self.link(area, Target::Page(page));
                }
                end -= width + style.small;
            }
        }
        if let Some(label) = slot.label.as_ref().filter(|label| start + self.measure(label, small) <= end) {
            let (x, align) = if slot.answer.is_some() { (start, Align::Left) } else { (end, Align::Right) };
            self.line(label, small, x, baseline, align);
        }
    }
}
