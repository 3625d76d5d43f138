//! Measures what is really drawn, so that a printer's rules are checked on the result and not on the intent.

use crate::typeset::{Colour, Rect, Size};

/// Lengths are in points.
#[derive(Clone, Debug)]
pub struct Audit {
    pub size: Size,
    on_right: bool,
    pub inside_margin: f32,
    /// The least of the outside, top and bottom margins.
    pub outer_margin: f32,
    pub thinnest_line: f32,
    pub smallest_type: f32,
    /// The palest grey fill short of white, where 0 is black.
    pub palest_grey: u8,
    pub has_colour: bool,
    /// Of the coarsest picture.
    pub least_dpi: Option<f32>,
    /// The text and the pictures on the last page, which is all of a cover.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub area: Rect,
    pub is_text: bool,
}

impl Audit {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            on_right: true,
            inside_margin: f32::MAX,
            outer_margin: f32::MAX,
            thinnest_line: f32::MAX,
            smallest_type: f32::MAX,
            palest_grey: 0,
            has_colour: false,
            least_dpi: None,
            marks: Vec::new(),
        }
    }

    pub(super) fn start_page(&mut self, index: usize) {
        self.on_right = index.is_multiple_of(2);
        self.marks.clear();
    }

    pub(super) fn mark_text(&mut self, area: Rect) {
        self.marks.push(Mark { area, is_text: true });
    }

    pub(super) fn mark_picture(&mut self, area: Rect) {
        self.marks.push(Mark { area, is_text: false });
    }

    pub(super) fn ink(&mut self, area: Rect) {
        let (left, right) = (area.corner.x, self.size.width - area.right());
        let (inside, outside) = if self.on_right { (left, right) } else { (right, left) };
        self.inside_margin = self.inside_margin.min(inside);
        self.outer_margin = self.outer_margin.min(outside).min(area.corner.y).min(self.size.height - area.bottom());
    }

    pub(super) fn line(&mut self, width: f32) {
        self.thinnest_line = self.thinnest_line.min(width);
    }

    pub(super) fn fill(&mut self, colour: Colour) {
        match colour {
            Colour::Grey(u8::MAX) => {}
            Colour::Grey(grey) => self.palest_grey = self.palest_grey.max(grey),
            Colour::Rgb(..) => self.has_colour = true,
        }
    }

    pub(super) fn image(&mut self, dpi: f32, is_in_colour: bool) {
        self.least_dpi = Some(self.least_dpi.map_or(dpi, |least| least.min(dpi)));
        self.has_colour |= is_in_colour;
    }

    pub(super) fn text(&mut self, size: f32) {
        self.smallest_type = self.smallest_type.min(size);
    }
}
