//! The measures of a page: margins and type sizes, in points.

use super::printer::{HOME, Rules};
use crate::typeset::{Column, INCH, Limits, Size, Type};

const FINE_PRINT: f32 = 7.0;
const LARGE_PRINT: f32 = 18.0;
const LARGE_PRINT_LINE: f32 = 0.85;
const CHILDRENS_TYPE: f32 = 1.2;

/// From this width a page gets larger type, and below the other it gets narrower margins.
const ROOMY_PAGE: f32 = 7.0 * INCH;
const POCKET_PAGE: f32 = 5.0 * INCH;
const OUTSIDE: f32 = 0.5 * INCH;
const POCKET_OUTSIDE: f32 = 0.4 * INCH;
const EDGE: f32 = 0.375 * INCH;
const EASY_OUTSIDE: f32 = 0.6 * INCH;
const EASY_EDGE: f32 = 0.56 * INCH;
/// Text stops short of where grids may go.
const BELOW_TEXT: f32 = 0.2 * INCH;
/// Room for a pencil beyond the binding's least margin, unless that is wide already.
const PENCIL_ROOM: f32 = 0.2 * INCH;
const WIDE_GUTTER: f32 = 0.9 * INCH;
/// A grid's frame is centred on its edge, so half of it lies outside.
const FRAME: f32 = 2.5;
/// In ems. Past about 80 characters a line is hard to follow.
const LONGEST_LINE: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub page: Size,
    pub inside: f32,
    pub outside: f32,
    /// Above the running head, and below the lowest grid.
    pub edge: f32,
    /// The height of the running head, with its rule and the space below.
    pub head: f32,
    /// The smallest type that is chosen by default. The limits may allow less to one who asks.
    pub fine: f32,
    pub small: f32,
    pub body: f32,
    pub heading: f32,
    pub printer: &'static Rules,
    pub limits: Limits,
    pub large_print: bool,
    /// Whether grids hold pictures, which need more room than digits.
    pub has_pictures: bool,
    /// Whether the page is half of a sheet.
    pub folded: bool,
}

impl Style {
    /// `gutter` is the least inside margin that the binding needs.
    pub fn new(page: Size, large_print: bool, printer: &'static Rules, gutter: f32) -> Self {
        let least_margin = printer.outer_margin * INCH + FRAME;
        let outside = least_margin.max(if page.width < POCKET_PAGE { POCKET_OUTSIDE } else { OUTSIDE });
        let (small, body, heading) = match (large_print, page.width >= ROOMY_PAGE) {
            (true, _) => (LARGE_PRINT, LARGE_PRINT, 26.0),
            (false, true) => (9.0, 11.0, 22.0),
            (false, false) => (8.0, 10.0, 19.0),
        };
        let fine = if large_print { LARGE_PRINT } else { FINE_PRINT };
        let limits = match large_print {
            true => Limits { line: printer.limits.line.max(LARGE_PRINT_LINE), type_size: fine, ..printer.limits },
            false => printer.limits,
        };
        let inside = (gutter + PENCIL_ROOM).min(WIDE_GUTTER).max(gutter + FRAME).max(outside);
        let (edge, head) = (EDGE.max(least_margin), small * 1.2 + 8.0);
        let (has_pictures, folded) = (false, false);
        Self {
            page,
            inside,
            outside,
            edge,
            head,
            fine,
            small,
            body,
            heading,
            printer,
            limits,
            large_print,
            has_pictures,
            folded,
        }
    }

    /// For loose sheets that are printed at home.
    pub fn of_sheets(page: Size, large_print: bool) -> Self {
        Self::new(page, large_print, &HOME, 0.0)
    }

    /// Larger type, and no running head.
    pub fn for_children(self) -> Self {
        let [small, body, heading] = [self.small, self.body, self.heading].map(|size| size * CHILDRENS_TYPE);
        let larger = if self.large_print { self } else { Self { small, body, heading, ..self } };
        Self { edge: self.outside, head: 0.0, ..larger }
    }

    /// With wider margins. By default a page gets as many grids as fit these, so that it does not look crammed.
    pub fn at_ease(self) -> Self {
        let outside = if self.page.width >= ROOMY_PAGE { self.outside.max(EASY_OUTSIDE) } else { self.outside };
        Self { inside: self.inside.max(outside), outside, edge: EASY_EDGE + self.small, ..self }
    }

    pub fn width(&self) -> f32 {
        self.page.width - self.inside - self.outside
    }

    /// From the page's top edge to the start of its content.
    pub fn top(&self) -> f32 {
        self.edge + self.head
    }

    /// Of a page of text.
    pub fn height(&self) -> f32 {
        self.height_for_grids() - BELOW_TEXT
    }

    pub fn height_for_grids(&self) -> f32 {
        self.page.height - self.top() - self.edge
    }

    /// The width of a paragraph in type of some size.
    pub fn measure(&self, size: f32) -> f32 {
        self.width().min(LONGEST_LINE * size)
    }

    /// For the publisher's own pages. They are only read, so a wide page gets larger type.
    pub fn column(&self) -> Column {
        let size = if self.large_print {
            self.body
        } else {
            self.subheading().min(self.width() / LONGEST_LINE).max(self.body)
        };
        Column {
            size: Size::new(self.width().min(1.1 * LONGEST_LINE * size), self.height()),
            body: Type::regular(size),
            heading: self.heading,
            caption: self.small,
            is_upright: self.large_print,
        }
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
