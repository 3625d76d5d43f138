//! The measures of a page: margins and type sizes, in points.

use super::printer::{HOME, Rules};
use crate::typeset::{INCH, Limits, Size};

const FINE_PRINT: f32 = 7.0;
const LARGE_PRINT: f32 = 18.0;
const LARGE_PRINT_LINE: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub page: Size,
    pub inside: f32,
    pub outside: f32,
    /// Above the running head, and below the page number.
    pub edge: f32,
    /// The smallest type that is chosen by default. The limits may allow less to one who asks.
    pub fine: f32,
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
    pub fn new(page: Size, large_print: bool, printer: &Rules, gutter: f32) -> Self {
        let roomy = page.width >= 7.0 * INCH;
        let outside = match page.width {
            _ if roomy => 0.6,
            width if width < 5.0 * INCH => 0.4,
            _ => 0.5,
        } * INCH;
        let (small, body, heading) = match (large_print, roomy) {
            (true, _) => (18.0, 18.0, 26.0),
            (false, true) => (9.0, 11.0, 22.0),
            (false, false) => (8.0, 10.0, 19.0),
        };
        let fine = if large_print { LARGE_PRINT } else { FINE_PRINT };
        let limits = match large_print {
            true => Limits { line: printer.limits.line.max(LARGE_PRINT_LINE), type_size: fine, ..printer.limits },
            false => printer.limits,
        };
        let inside = if gutter > 0.0 { outside.max(gutter + 0.2 * INCH) } else { outside };
        Self {
            page,
            inside,
            outside,
            edge: outside.min(0.5 * INCH),
            fine,
            small,
            body,
            heading,
            limits,
            large_print,
            folded: false,
        }
    }

    /// For loose sheets that are printed at home.
    pub fn of_sheets(page: Size, large_print: bool) -> Self {
        Self::new(page, large_print, &HOME, 0.0)
    }

    pub fn width(&self) -> f32 {
        self.page.width - self.inside - self.outside
    }

    /// From the page's top edge to the start of its content.
    pub fn top(&self) -> f32 {
        self.edge + self.small * 1.4 + 12.0
    }

    pub fn height(&self) -> f32 {
        self.page.height - self.top() - self.edge - self.small - 10.0
    }

    pub fn caption(&self) -> f32 {
        self.subheading() + 6.0
    }

    /// The type of the hints, which come many to a page.
    pub fn hint_type(&self) -> f32 {
        self.small.max(self.body - 1.5)
    }

    /// The type of the narrow column beside a diagram.
    pub fn column_type(&self) -> f32 {
        self.small.max(self.body - 1.0)
    }

    /// The type of a puzzle's number, and of a heading within a chapter.
    pub fn subheading(&self) -> f32 {
        self.body * 1.2
    }

    pub fn gap(&self) -> f32 {
        (self.page.width * 0.035).clamp(12.0, 22.0)
    }
}
