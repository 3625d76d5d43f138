//! A page of puzzles or of answers, with their captions.

use super::arrangement::Caption;
use super::codes::Code;
use super::{Appearance, Arrangement, Composer};
use crate::catalog::Entry;
use crate::sudoku::figure::{Face, Point};
use crate::sudoku::message;
use crate::typeset::{Align, Content, Item, LEADING, Rect, Target, Type, text};

/// In ems of the small type.
const AFTER_NAME: f32 = 0.7;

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

    /// The name always shows. The page reference shortens to leave room for the label, which is the first to go.
    fn caption(&mut self, Caption { size, rise }: Caption, slot: &Slot, grid: Rect) {
        let (em, Appearance { typeface, words, .. }) = (self.style.small, self.appearance);
        let (baseline, small) = (grid.corner.y - rise, Type::regular(em));
        let name = typeface.cut(&slot.name, true, grid.size.width / size);
        let (start, mut end) = (grid.corner.x + name.width * size + AFTER_NAME * em, grid.right());
        self.extend([text(name, Type::bold(size), grid.corner.x, baseline, Align::Left)]);
        let label = slot.label.clone().map(|label| self.recurring(label));
        if let Some(reference) = slot.answer {
            let (longest_first, page) = match reference {
                Reference::InThisDocument(page) => (["caption-answer", "caption-answer-short", "caption-page"], page),
                Reference::InTheKey(page) => (["caption-key", "caption-key-short", "caption-page"], page),
            };
            let mut leaving = |ems: f32| {
                let mut wordings =
                    longest_first.iter().map(|&id| self.recurring(words.say(message!(id, page = page + 1))));
                wordings.find(|wording| start + (ems + wording.width) * em <= end)
            };
            if let Some(wording) = label.as_ref().and_then(|label| leaving(label.width + 1.0)).or_else(|| leaving(0.0))
            {
                let width = wording.width * em;
                self.extend([text(wording, small, end, baseline, Align::Right)]);
                if matches!(reference, Reference::InThisDocument(_)) {
                    self.link(Rect::new(end - width, baseline - em, width, LEADING * em), Target::Page(page));
                }
                end -= width + em;
            }
        }
        if let Some(label) = label.filter(|label| start + label.width * em <= end) {
            let (x, align) = if slot.answer.is_some() { (start, Align::Left) } else { (end, Align::Right) };
            self.extend([text(label, small, x, baseline, align)]);
        }
    }
}
