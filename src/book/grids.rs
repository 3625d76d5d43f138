//! Pages of puzzles and of answers: how many fit, and where each goes.

use super::codes::Code;
use super::spec::PUZZLES_PER_PAGE;
use super::{Composer, Style, Tiling};
use crate::catalog::Entry;
use crate::job::{Error, Phrase, Result, phrase, setting};
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::figure::{self, Face, Point};
use crate::sudoku::message;
use crate::typeset::{A4, Align, Content, INCH, MM, Paragraph, Rect, Size, Target, Type, text};

const ANSWERS_PER_PAGE: [usize; 10] = [1, 2, 4, 6, 9, 12, 15, 16, 20, 24];

/// What to suggest when a page is too small.
const LARGER_PAGES: [(&str, Size); 5] = [
    ("6x9", Size::new(6.0 * INCH, 9.0 * INCH)),
    ("7x10", Size::new(7.0 * INCH, 10.0 * INCH)),
    ("a4", A4),
    ("8.5x11.69", Size::new(8.5 * INCH, 11.69 * INCH)),
    ("297x420mm", Size::new(297.0 * MM, 420.0 * MM)),
];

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

/// What a page holds besides its grids.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// The room for a QR code with its id: the width beside a grid, or the height below one.
    pub code: Option<Size>,
    /// The height of the rules at the foot of the page.
    pub footer: f32,
}

#[derive(Clone, Copy)]
pub struct Arrangement {
    pub count: usize,
    tiling: Tiling,
    /// What each slot needs beyond its grid.
    beside: f32,
    below: f32,
    height: f32,
}

impl Arrangement {
    pub fn new(style: &Style, face: Face, count: usize, extras: Extras) -> Self {
        let (height, gap) = (style.height() - extras.footer, Self::gap(style, face));
        let with = |beside: f32, below: f32| {
            let extra = Size::new(beside, Self::caption(style, face) + below);
            let tiling = Tiling::fit(Size::new(style.width(), height), count, extra, gap);
            Self { count, tiling, beside, below, height }
        };
        let Some(code) = extras.code else { return with(0.0, 0.0) };
        let (beside, below) = (with(code.width, 0.0), with(0.0, code.height));
        if beside.tiling.side > below.tiling.side { beside } else { below }
    }

    fn gap(style: &Style, face: Face) -> f32 {
        style.gap() * if face == Face::Puzzle { 1.0 } else { 0.65 }
    }

    fn caption(style: &Style, face: Face) -> f32 {
        if face == Face::Puzzle { style.caption() } else { style.small + 6.0 }
    }

    /// The number asked for if it is legible, or else as many as are comfortable.
    pub fn choose(style: &Style, kind: Kind, face: Face, asked: Option<usize>, extras: Extras) -> Result<Self> {
        let (name, counts) = match face {
            Face::Puzzle => ("per-page", &PUZZLES_PER_PAGE[..]),
            Face::Answer => ("answers-per-page", &ANSWERS_PER_PAGE[..]),
        };
        let with = |count: usize| Self::new(style, face, count, extras);
        // A caption needs some width too, which only matters for the smallest grids.
        let least =
            (figure::least_cell(kind, face, style.limits.type_size) * kind.size() as f32).max(style.small * 6.5);
        let most_with = |side: f32| counts.iter().map(|&count| with(count)).rfind(|fit| fit.tiling.side >= side);
        let Some(fullest) = most_with(least) else {
            let cause = format!("a {kind} grid with {} pt type does not fit this page", style.limits.type_size);
            return Err(
                Error::unmet(cause).advise(phrase!["To make room, ", ways_to_make_room(style, face, extras, least)])
            );
        };
        match asked.map(with) {
            Some(fit) if fit.tiling.side >= least => Ok(fit),
            Some(fit) => Err(Error::unmet(format!(
                "{kind} grids would need type below {} pt on this page",
                style.limits.type_size
            ))
            .blame(setting(name).to(fit.count))
            .advise(phrase!["The nearest that works is ", setting(name).to(fullest.count)])),
            None => Ok(most_with(least.max(comfortable_side(style, kind, face))).unwrap_or(with(1))),
        }
    }
}

/// What would give one grid a side of `least`.
fn ways_to_make_room(style: &Style, face: Face, extras: Extras, least: f32) -> Phrase {
    let holds_one = |&(_, sheet): &(&str, Size)| {
        let page = if style.folded { sheet.folded() } else { sheet };
        let (outside, inside) = (style.outside.max(0.6 * INCH), style.inside.max(0.6 * INCH));
        // With room to spare for the rules at its foot.
        let extras = Extras { footer: extras.footer.max(6.0 * style.small), ..extras };
        Arrangement::new(&Style { page, outside, inside, ..*style }, face, 1, extras).tiling.side >= least
    };
    let larger = LARGER_PAGES.into_iter().find(holds_one).map(|(name, _)| phrase!["use ", setting("page").to(name)]);
    let options = [(style.folded, "fold"), (style.large_print, "large-print"), (extras.code.is_some(), "base-url")];
    let without =
        options.into_iter().filter(|(is_set, _)| *is_set).map(|(_, name)| phrase!["leave out ", setting(name)]);
    Phrase::join(larger.into_iter().chain(without).collect(), ", or ")
}

/// A puzzle needs room to write in, and small grids are for small hands.
fn comfortable_side(style: &Style, kind: Kind, face: Face) -> f32 {
    let cell = match (face, kind.size()) {
        (Face::Answer, _) => 11.6,
        (Face::Puzzle, 4) => 38.0,
        (Face::Puzzle, 6) => 32.0,
        (Face::Puzzle, _) if kind.variant() == Variant::Killer => 26.5,
        (Face::Puzzle, _) => 24.0,
    };
    cell * kind.size() as f32 * if style.large_print && face == Face::Puzzle { 1.4 } else { 1.0 }
}

impl<'a> Composer<'a> {
    /// Fills the current page with grids.
    pub fn grids(&mut self, face: Face, arrangement: &Arrangement, slots: &[Slot<'a>], footer: Option<Paragraph>) {
        let Arrangement { tiling: Tiling { columns, rows, side }, beside, below, height, .. } = *arrangement;
        let (style, caption) = (self.style, Arrangement::caption(&self.style, face));
        // Spare room widens the gaps a little, and the rest goes around the block.
        let spread = |room: f32, count: usize, length: f32| {
            let spare = room - count as f32 * length;
            let gap = (spare / (count.max(2) - 1) as f32).min(2.0 * Arrangement::gap(&style, face));
            ((spare - gap * (count - 1) as f32) / 2.0, length + gap)
        };
        let (left, across) = spread(style.width(), columns, side + beside);
        let (top, down) = spread(height, rows, side + caption + below);
        for (at, slot) in slots.iter().enumerate() {
            let (x, y) = (left + (at % columns) as f32 * across, 0.8 * top + (at / columns) as f32 * down + caption);
            self.caption(face, slot, Rect::square(x, y, side));
            self.add(x, y, Content::Grid { puzzle: &slot.entry.puzzle, face, side });
            if let Some(code) = slot.code {
                let corner = Point::new(x + side + beside, y + side + below);
                self.code(code, &slot.entry.id, corner, beside > 0.0);
            }
        }
        if let Some(footer) = footer {
            let top = style.height() - footer.height();
            self.extend(footer.items(style.width() / 2.0, top, Align::Centre));
        }
    }

    /// The rules for the foot of a page, on sheets that have no other place for them.
    pub fn footer(&self, kind: Kind) -> Paragraph {
        self.wrap(&self.appearance.rules(kind), Type::regular(self.style.small), self.style.width())
    }

    /// The name always shows. Then comes the page reference, and the label if there is still room.
    fn caption(&mut self, face: Face, slot: &Slot, grid: Rect) {
        let (style, words) = (self.style, &self.appearance.words);
        let (size, above_frame) = if face == Face::Puzzle { (style.subheading(), 6.0) } else { (style.small, 4.5) };
        let (baseline, small) = (grid.corner.y - above_frame, Type::regular(style.small));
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
