//! A step's diagram with some text: beside it where there is room, or else above it.

use super::key_step::KeyStep;
use super::{Composer, Style};
use crate::sudoku::board::Layout;
use crate::sudoku::figure::{self, Detail, Face};
use crate::typeset::{Align, Content, Type};

/// In ems of the body type: the gap between a diagram and its text, and the column that the text gets
/// beside a diagram with every candidate, beside a sparer one, and at the very least.
const GAP: f32 = 1.3;
const COLUMN_BESIDE_FULL: f32 = 17.0;
const COLUMN_BESIDE_SPARE: f32 = 13.5;
const NARROWEST_COLUMN: f32 = 13.0;

/// In ems of the smallest type: the strip outside the frame that holds the rows' and columns' numbers.
const LABELS: f32 = 1.5;

/// The part of a cell that a candidate's type takes in a spare diagram: at ease, packed, and on a page too small for that.
const MARK_AT_EASE: f32 = 0.31;
const MARK_PACKED: f32 = 0.38;
const MARK_CRAMPED: f32 = 0.52;
/// Keeps rounding from taking a candidate's type below the smallest allowed.
const TYPE_SAFETY: f32 = 1.01;

/// In ems of the text: the space after a paragraph, and how much of a long text stays with its heading.
const AFTER_PARAGRAPH: f32 = 0.5;
const KEPT_WITH_HEADING: f32 = 5.0;
/// Text and a diagram below it stay together if they take less than this part of a page.
const KEPT_TOGETHER: f32 = 0.85;

/// In points: the space after a heading, and how far above the frame the text beside it starts.
const AFTER_HEADING: f32 = 3.0;
const ABOVE_FRAME: f32 = 3.0;
const ROUNDING: f32 = 0.01;

struct Measures {
    side: f32,
    labels: f32,
    detail: Detail,
}

impl Measures {
    /// As large as leaves room for the text beside it.
    fn new(style: &Style, layout: &Layout) -> Self {
        let (least, width, size) = (style.fine, style.width(), layout.size() as f32);
        let (labels, floor) = (least * LABELS, figure::least_cell(layout.kind(), Face::Puzzle, least));
        let full = least / figure::mark_size(layout) * TYPE_SAFETY;
        if !style.large_print && full * size + labels + COLUMN_BESIDE_FULL * style.body <= width {
            return Self { side: full.max(floor) * size, labels, detail: Detail::Everything };
        }
        let beside_text = (width - style.body * GAP - COLUMN_BESIDE_SPARE * style.body - labels) / size;
        let on_the_page = (width.min(style.height()) - labels) / size;
        let packed = beside_text.clamp(least / MARK_PACKED, least / MARK_AT_EASE);
        let cell = packed.min(on_the_page).max(least / MARK_CRAMPED).max(floor);
        Self { side: cell * size, labels, detail: Detail::LargePrint(least / cell) }
    }
}

pub fn illustrate(composer: &mut Composer, step: &KeyStep, heading: Option<&str>, texts: &[String]) {
    let (style, layout) = (composer.style, step.entry.layout());
    let Measures { side, labels, detail } = Measures::new(&style, layout);
    let (width, gap, room) = (style.width(), style.body * GAP, side + labels);
    let beside = width - room - gap >= NARROWEST_COLUMN * style.body;

    let (x, size) = if beside { (room + gap, style.column_type()) } else { (0.0, style.body) };
    let heading = heading.map(|heading| composer.wrap(heading, Type::bold(style.subheading()), width));
    let paragraphs: Vec<_> = texts.iter().map(|text| composer.wrap(text, Type::regular(size), width - x)).collect();
    let text_height: f32 = paragraphs.iter().map(|paragraph| paragraph.height() + size * AFTER_PARAGRAPH).sum();
    let kept = if beside {
        text_height.max(room)
    } else if text_height + room < style.height() * KEPT_TOGETHER {
        text_height + room
    } else {
        KEPT_WITH_HEADING * size
    };
    composer.make_room(heading.as_ref().map_or(0.0, |heading| heading.height() + AFTER_HEADING) + kept);
    if let Some(heading) = heading {
        composer.flow(heading, 0.0, Align::Left);
        composer.y += AFTER_HEADING;
    }

    let draw = |composer: &mut Composer, x: f32| {
        if !composer.is_draft {
            let figure = step.diagram(composer.appearance, detail);
            composer.add(x + labels, composer.y + labels, Content::Diagram { figure, side });
        }
    };
    let (page, top) = (composer.page(), composer.y);
    if beside {
        draw(composer, 0.0);
        composer.y += labels - ABOVE_FRAME;
    }
    for paragraph in paragraphs {
        composer.flow(paragraph, x, Align::Left);
        composer.y += size * AFTER_PARAGRAPH;
    }
    if beside && composer.page() == page {
        composer.y = composer.y.max(top + room);
    }
    // A diagram too large for the page is left out, since the words tell the whole step.
    if !beside && room <= width.min(style.height()) + ROUNDING {
        composer.make_room(room);
        draw(composer, (width - room) / 2.0);
        composer.y += room;
    }
    composer.y += gap;
}
