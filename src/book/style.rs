//! The measures of a page: margins and type sizes, in points.

use super::kdp;
use crate::typeset::{INCH, Limits};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub page: (f32, f32),
    pub inside: f32,
    pub outside: f32,
    /// Above the running head, and below the page number.
    pub edge: f32,
    pub small: f32,
    pub body: f32,
    pub heading: f32,
    pub limits: Limits,
    pub large_print: bool,
    /// Whether the page is half of a sheet.
    pub folded: bool,
}

impl Style {
    /// `gutter` is the least inside margin that the binding needs.
    pub fn new(page: (f32, f32), large_print: bool, for_printer: bool, gutter: f32) -> Self {
        let roomy = page.0 >= 7.0 * INCH;
        let outside = match page.0 {
            _ if roomy => 0.6,
            width if width < 5.0 * INCH => 0.4,
            _ => 0.5,
        } * INCH;
        let (small, body, heading) = match (large_print, roomy) {
            (true, _) => (18.0, 18.0, 26.0),
            (false, true) => (9.0, 11.0, 22.0),
            (false, false) => (8.0, 10.0, 19.0),
        };
        let line = if large_print || for_printer { kdp::THINNEST_LINE } else { 0.4 };
        let limits = Limits { line, type_size: if large_print { 18.0 } else { kdp::SMALLEST_TYPE } };
        let inside = if gutter > 0.0 { outside.max(gutter + 0.2 * INCH) } else { outside };
        Self {
            page,
            inside,
            outside,
            edge: outside.min(0.5 * INCH),
            small,
            body,
            heading,
            limits,
            large_print,
            folded: false,
        }
    }

    pub fn width(&self) -> f32 {
        self.page.0 - self.inside - self.outside
    }

    /// From the page's top edge to the start of its content.
    pub fn top(&self) -> f32 {
        self.edge + self.small * 1.4 + 12.0
    }

    pub fn height(&self) -> f32 {
        self.page.1 - self.top() - self.edge - self.small - 10.0
    }

    pub fn caption(&self) -> f32 {
        self.body * 1.2 + 6.0
    }

    pub fn gap(&self) -> f32 {
        (self.page.0 * 0.035).clamp(12.0, 22.0)
    }
}
