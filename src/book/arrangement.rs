//! How many grids go on a page, how large, and where.

use std::ops::Range;

use super::spec::PUZZLES_PER_PAGE;
use super::{Style, Tiling};
use crate::job::{Error, Phrase, Result, phrase, setting};
use crate::sudoku::board::Kind;
use crate::sudoku::figure::{self, Face};
use crate::typeset::{A4, INCH, MM, Rect, Size};

const ANSWERS_PER_PAGE: [usize; 10] = [1, 2, 4, 6, 9, 12, 15, 16, 20, 24];

/// What to suggest when a page is too small.
const LARGER_PAGES: [(&str, Size); 5] = [
    ("6x9", Size::new(6.0 * INCH, 9.0 * INCH)),
    ("7x10", Size::new(7.0 * INCH, 10.0 * INCH)),
    ("a4", A4),
    ("8.5x11.69", Size::new(8.5 * INCH, 11.69 * INCH)),
    ("297x420mm", Size::new(297.0 * MM, 420.0 * MM)),
];

/// In ems of a caption: its capitals, and its descenders.
const ASCENT: f32 = 0.76;
const DESCENT: f32 = 0.24;
/// In points: from the descenders to the grid's edge, where half of its frame lies.
const CLEARANCE: f32 = 3.6;
/// In ems: the least width of a caption, and of a running head that lines up with the grids.
const NARROWEST_CAPTION: f32 = 6.5;
const NARROWEST_HEAD: f32 = 16.0;
/// In points, between the rows of a full page. A caption parts them too.
const TIGHT_ROWS: f32 = 8.0;
/// Of the gap between puzzles.
const ANSWER_GAP: f32 = 0.65;

/// What a page holds besides its grids.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// The room for a QR code with its id: the width beside a grid, or the height below one.
    pub code: Option<Size>,
    /// The heights of what comes above all the grids, and below them.
    pub header: f32,
    pub footer: f32,
}

/// The line above a grid.
#[derive(Clone, Copy)]
pub struct Caption {
    /// The type size of the grid's name.
    pub size: f32,
    /// From its baseline down to the grid.
    pub rise: f32,
}

impl Caption {
    pub fn new(style: &Style, face: Face) -> Self {
        let size = if face == Face::Puzzle { style.subheading() } else { style.small };
        Self { size, rise: DESCENT * size + CLEARANCE }
    }

    pub fn height(self) -> f32 {
        ASCENT * self.size + self.rise
    }
}

#[derive(Clone, Copy)]
pub struct Arrangement {
    pub count: usize,
    pub caption: Caption,
    tiling: Tiling,
    /// What each grid has to its right and below it.
    pub beside: f32,
    pub below: f32,
    area: Rect,
    /// The least space between columns, and between rows.
    gap: Size,
    /// The page's margin, which the space between columns may grow to match.
    margin: f32,
}

impl Arrangement {
    /// The grids are as large as the page allows.
    pub fn new(style: &Style, face: Face, count: usize, extras: Extras) -> Self {
        let gap = Self::gap(style, face);
        Self::with_gap(style, face, count, extras, Size::new(gap, if count > 4 { TIGHT_ROWS } else { gap }))
    }

    /// The side that the grids would have with room to breathe.
    fn side_at_ease(style: &Style, face: Face, count: usize, extras: Extras) -> f32 {
        let gap = Self::gap(style, face);
        Self::with_gap(&style.at_ease(), face, count, extras, Size::new(gap, gap)).side()
    }

    fn with_gap(style: &Style, face: Face, count: usize, extras: Extras, gap: Size) -> Self {
        let height = style.height_for_grids() - extras.header - extras.footer;
        let (area, caption) = (Rect::new(0.0, extras.header, style.width(), height), Caption::new(style, face));
        let with = |beside: f32, below: f32| {
            // Each grid takes a gap with it, and the last ones' lie outside the area.
            let extra = Size::new(beside + gap.width, caption.height() + below + gap.height);
            let tiling = Tiling::fit(Size::new(area.size.width + gap.width, height + gap.height), count, extra, 0.0);
            Self { count, caption, tiling, beside, below, area, gap, margin: style.outside }
        };
        let Some(code) = extras.code else { return with(0.0, 0.0) };
        let (beside, below) = (with(code.width, 0.0), with(0.0, code.height));
        if beside.side() > below.side() { beside } else { below }
    }

    fn gap(style: &Style, face: Face) -> f32 {
        style.gap() * if face == Face::Puzzle { 1.0 } else { ANSWER_GAP }
    }

    /// The number asked for if it is legible, or else as many as are comfortable. A samurai has a page to itself.
    pub fn choose(style: &Style, kind: Kind, face: Face, asked: Option<usize>, extras: Extras) -> Result<Self> {
        let (name, counts) = match face {
            Face::Puzzle => ("per-page", &PUZZLES_PER_PAGE[..]),
            Face::Answer => ("answers-per-page", &ANSWERS_PER_PAGE[..]),
        };
        let with = |count: usize| Self::new(style, face, count, extras);
        let side_for = |type_size: f32| {
            (figure::least_cell(kind, face, type_size) * kind.side() as f32).max(style.small * NARROWEST_CAPTION)
        };
        let (smallest, least) = (style.limits.type_size, side_for(style.limits.type_size));
        let Some(fullest) = counts.iter().map(|&count| with(count)).rfind(|fit| fit.side() >= least) else {
            let cause = format!("a {kind} grid with {smallest} pt type does not fit this page");
            let way_out = phrase!["To make room, ", ways_to_make_room(style, face, extras, least)];
            return Err(Error::unmet(cause).advise(way_out));
        };
        // A number that suits a book's other kinds must not be refused for its samurai.
        let asked = match face {
            _ if !kind.geometry().has_several_grids() => asked,
            Face::Puzzle => Some(1),
            Face::Answer => asked.map(|count| count.min(fullest.count)),
        };
        match asked.map(with) {
            Some(fit) if fit.side() >= least => Ok(fit),
            Some(fit) => Err(Error::unmet(format!("{kind} grids would need type below {smallest} pt on this page"))
                .blame(setting(name).to(fit.count))
                .advise(phrase!["The nearest that works is ", setting(name).to(fullest.count)])),
            None => {
                let side = side_for(style.fine).max(comfortable_side(style, kind, face));
                let is_at_ease = |&count: &usize| Self::side_at_ease(style, face, count, extras) >= side;
                Ok(with(counts.iter().copied().rfind(is_at_ease).unwrap_or(1)))
            }
        }
    }

    pub fn side(&self) -> f32 {
        self.tiling.side
    }

    /// The columns are as far apart as they are from the paper's edges, where there is room for that.
    fn column_gap(&self) -> f32 {
        let columns = self.tiling.columns as f32;
        let spare = self.area.size.width - columns * (self.side() + self.beside);
        ((spare + 2.0 * self.margin) / (columns + 1.0)).max(self.gap.width).min(spare / (columns - 1.0).max(1.0))
    }

    /// From the left of the first column to the right of the last.
    fn span(&self) -> Range<f32> {
        let gap = self.column_gap();
        let width = self.tiling.columns as f32 * (self.side() + self.beside + gap) - gap;
        (self.area.size.width - width) / 2.0..(self.area.size.width + width) / 2.0
    }

    /// What the rest of the page lines up with: the grids, unless they are too narrow for words.
    pub fn measure(&self, style: &Style) -> Range<f32> {
        Some(self.span())
            .filter(|span| span.end - span.start >= NARROWEST_HEAD * style.small)
            .unwrap_or(0.0..style.width())
    }

    /// Where a grid goes, by its place on the page from 0.
    pub fn grid(&self, place: usize) -> Rect {
        let Tiling { columns, rows, side } = self.tiling;
        let row = self.caption.height() + side + self.below + self.gap.height;
        let share = (self.area.size.height + self.gap.height - rows as f32 * row) / (rows + 1) as f32;
        let x = self.span().start + (place % columns) as f32 * (side + self.beside + self.column_gap());
        let y = self.area.corner.y + share + (place / columns) as f32 * (row + share) + self.caption.height();
        Rect::square(x, y, side)
    }
}

/// What would give one grid a side of `least`.
fn ways_to_make_room(style: &Style, face: Face, extras: Extras, least: f32) -> Phrase {
    let holds_one = |&(_, sheet): &(String, Size)| {
        let page = if style.folded { sheet.folded() } else { sheet };
        let (outside, inside) = (style.outside.max(0.55 * INCH), style.inside.max(0.6 * INCH));
        // With room to spare for the rules at its foot.
        let extras = Extras { footer: extras.footer.max(6.0 * style.small), ..extras };
        Arrangement::new(&Style { page, outside, inside, ..*style }, face, 1, extras).side() >= least
    };
    let larger = style
        .printer
        .pages(&LARGER_PAGES)
        .into_iter()
        .find(holds_one)
        .map(|(name, _)| phrase!["use ", setting("page").to(name)]);
    let options = [(style.folded, "fold"), (style.large_print, "large-print"), (extras.code.is_some(), "base-url")];
    let without =
        options.into_iter().filter(|(is_set, _)| *is_set).map(|(_, name)| phrase!["leave out ", setting(name)]);
    let ways: Vec<_> = larger.into_iter().chain(without).collect();
    if ways.is_empty() { phrase!["use a smaller ", setting("size")] } else { Phrase::join(ways, ", or ") }
}

/// A puzzle needs room to write in, and small grids are for small hands.
fn comfortable_side(style: &Style, kind: Kind, face: Face) -> f32 {
    let cell = match (face, kind.size()) {
        (Face::Answer, _) if style.has_pictures => 16.0,
        (Face::Answer, _) => 11.6,
        (Face::Puzzle, 4) => 38.0,
        (Face::Puzzle, 6) => 32.0,
        (Face::Puzzle, _) if kind.variant().is_marked() => 26.5,
        (Face::Puzzle, _) => 24.0,
    };
    cell * kind.side() as f32 * if style.large_print && face == Face::Puzzle { 1.4 } else { 1.0 }
}
