//! The line above a grid: its name, how hard it is, and where its answer is.

use super::Composer;
use super::arrangement::Caption;
use super::codes::Code;
use crate::catalog::Entry;
use crate::sudoku::{Message, message};
use crate::typeset::{Align, LEADING, Line, Rect, Target, Type, text};

/// In ems of the small type.
const AFTER_NAME: f32 = 0.7;
const AFTER_LABEL: f32 = 1.0;

const REFERENCE_FORMS: usize = 3;

/// One grid with its caption.
pub struct Slot<'a> {
    pub entry: &'a Entry,
    pub name: String,
    /// Ways to say how hard it is, the fullest first.
    pub labels: Vec<String>,
    pub answer: Option<Reference>,
    pub code: Option<&'a Code>,
}

/// The page of a puzzle's answer, from 0.
#[derive(Clone, Copy)]
pub enum Reference {
    InThisDocument(usize),
    InTheKey(usize),
}

/// Which of its labels each caption on a page has, and which wording of its reference. All read alike.
#[derive(Clone, Copy)]
pub struct Form {
    label: Option<usize>,
    reference: Option<usize>,
}

impl Reference {
    /// The longest first.
    fn wording(self, form: usize) -> Message {
        let (ids, page): ([_; REFERENCE_FORMS], _) = match self {
            Self::InThisDocument(page) => (["caption-answer", "caption-answer-short", "caption-page"], page),
            Self::InTheKey(page) => (["caption-key", "caption-key-short", "caption-page"], page),
        };
        message!(ids[form], page = page + 1)
    }
}

impl Composer<'_> {
    /// The name always shows. The reference shortens to leave room for the label, which is the first to go.
    pub(super) fn caption_form(&mut self, Caption { size, .. }: Caption, slots: &[Slot], side: f32) -> Form {
        let em = self.style.small;
        let room = |slot: &Slot| (side - self.measure(&slot.name, Type::bold(size))) / em - AFTER_NAME;
        let rooms = Vec::from_iter(slots.iter().map(room));
        let labels = slots.iter().map(|slot| slot.labels.len()).max().unwrap_or(0);
        for label in (0..labels).map(Some).chain([None]) {
            for reference in (0..REFERENCE_FORMS).map(Some) {
                let form = Form { label, reference };
                if slots.iter().zip(&rooms).all(|(slot, &room)| self.caption_width(slot, form) <= room) {
                    return form;
                }
            }
        }
        Form { label: None, reference: None }
    }

    /// In ems, without the name.
    fn caption_width(&mut self, slot: &Slot, form: Form) -> f32 {
        match self.label_and_reference(slot, form) {
            [Some(label), Some(reference)] => label.width + AFTER_LABEL + reference.width,
            [Some(only), None] | [None, Some(only)] => only.width,
            [None, None] => 0.0,
        }
    }

    fn label_and_reference(&mut self, slot: &Slot, Form { label, reference }: Form) -> [Option<Line>; 2] {
        let label = label.and_then(|form| slot.labels.get(form).or(slot.labels.last())).cloned();
        let reference =
            slot.answer.zip(reference).map(|(answer, form)| self.appearance.words.say(answer.wording(form)));
        [label, reference].map(|words| words.map(|words| self.recurring(words)))
    }

    pub(super) fn caption(&mut self, Caption { size, rise }: Caption, slot: &Slot, form: Form, grid: Rect) {
        let (em, baseline) = (self.style.small, grid.corner.y - rise);
        let name = self.appearance.typeface.cut(&slot.name, true, grid.size.width / size);
        let (start, end) = (grid.corner.x + name.width * size + AFTER_NAME * em, grid.right());
        self.extend([text(name, Type::bold(size), grid.corner.x, baseline, Align::Left)]);
        let [label, reference] = self.label_and_reference(slot, form);
        if let Some(reference) = reference {
            let width = reference.width * em;
            self.extend([text(reference, Type::regular(em), end, baseline, Align::Right)]);
            if let Some(Reference::InThisDocument(page)) = slot.answer {
                self.link(Rect::new(end - width, baseline - em, width, LEADING * em), Target::Page(page));
            }
        }
        if let Some(label) = label {
            let (x, align) = if slot.answer.is_some() { (start, Align::Left) } else { (end, Align::Right) };
            self.extend([text(label, Type::regular(em), x, baseline, align)]);
        }
    }
}
