//! Sets prose in a column, as strips that a page may break between.

use super::blocks::{Block, Matter, Prose, Width, plain_text};
use crate::sudoku::figure::Point;
use crate::typeset::{Align, Content, Emphasis, Image, Item, Paragraph, Rect, Size, Span, Type, Typeface};

/// In ems of the body type.
const LIST_INDENT: f32 = 1.9;
const MARKER_GAP: f32 = 0.5;
const QUOTATION_INDENT: f32 = 1.3;
const BETWEEN_PARAGRAPHS: f32 = 0.7;
const BETWEEN_ITEMS: f32 = 0.2;
const ABOVE_HEADING: f32 = 1.3;
const BELOW_HEADING: f32 = 0.3;
const BELOW_TOP_HEADING: f32 = 1.0;
const AROUND_PICTURE: f32 = 1.1;
const DIVIDER: Size = Size::new(5.0, 0.1);
/// The second and third levels of heading. Any lower is the size of the body.
const SUBHEADINGS: [f32; 2] = [1.35, 1.15];
/// In points: the bar beside a quotation.
const BAR: f32 = 1.5;
/// The most of a page's height that a picture takes, unless its width is given.
const PICTURE_HEIGHT: f32 = 0.55;

/// The room and the type that prose gets.
#[derive(Clone, Copy)]
pub struct Column {
    /// Its height is that of one page.
    pub size: Size,
    pub body: Type,
    /// The type sizes of the highest headings, and of captions.
    pub heading: f32,
    pub caption: f32,
    /// Large print has no italics, so emphasis is bold.
    pub is_upright: bool,
}

/// A line or a picture. Its items count from its own top left corner.
pub struct Strip<'a> {
    /// The space above it, except at the top of a page.
    pub above: f32,
    pub height: f32,
    pub items: Vec<Item<'a>>,
    pub stays_with_next: bool,
    /// The words of the highest heading that it starts.
    pub title: Option<String>,
}

impl Prose {
    pub fn set<'a>(&'a self, typeface: &Typeface, column: Column) -> Vec<Strip<'a>> {
        let setter = Setter { typeface, column, top_level: self.top_level().unwrap_or(1) };
        let (mut all, mut before) = (Vec::<Strip>::new(), None);
        for block in &self.blocks {
            let mut strips = setter.block(block);
            strips[0].above = before.map_or(0.0, |before| setter.space_between(before, block) * column.body.size);
            setter.add_markers(block, &mut strips[0]);
            setter.add_bars(block, before, &mut strips);
            // A rule does not open a page.
            if let (Matter::Divider, Some(last)) = (&block.matter, all.last_mut()) {
                last.stays_with_next = true;
            }
            all.append(&mut strips);
            before = Some(block);
        }
        all
    }

    /// A warning for each picture that has too few pixels for its place.
    pub fn shortfalls(&self, column: Column) -> Vec<String> {
        let shortfall = |block: &Block| {
            let Matter::Picture { image, width, .. } = &block.matter else { return None };
            let warning = image.shortfall(column.picture_size(block, image, *width))?;
            Some(format!("{}:{}: {warning}", self.path.display(), block.line))
        };
        self.blocks.iter().filter_map(shortfall).collect()
    }
}

impl Column {
    /// Where a block starts, with so many of its lists counted.
    fn indent(&self, block: &Block, lists: usize) -> f32 {
        let ems = lists as f32 * LIST_INDENT + block.place.quotations as f32 * QUOTATION_INDENT;
        (ems * self.body.size).min(self.size.width / 2.0)
    }

    fn picture_size(&self, block: &Block, image: &Image, width: Option<Width>) -> Size {
        let room = self.size.width - self.indent(block, block.place.lists);
        let (width, height) = match width {
            None => (room, self.size.height * PICTURE_HEIGHT),
            Some(Width::Points(points)) => (points.min(room), self.size.height),
            Some(Width::Share(share)) => (share * room, self.size.height),
        };
        let scale = (width / image.pixels.width).min(height / image.pixels.height);
        Size::new(image.pixels.width * scale, image.pixels.height * scale)
    }
}

struct Setter<'a> {
    typeface: &'a Typeface,
    column: Column,
    top_level: usize,
}

impl Setter<'_> {
    /// Gives one strip at least.
    fn block<'a>(&self, block: &'a Block) -> Vec<Strip<'a>> {
        let (column, body) = (self.column, self.column.body);
        let left = column.indent(block, block.place.lists);
        let centre = (left + column.size.width) / 2.0;
        let mut strips = match &block.matter {
            Matter::Paragraph(spans) => self.lines(spans, body, left, block.place.is_centred),
            Matter::Heading(level, spans) => {
                let size = match level - self.top_level {
                    0 => column.heading,
                    below => (body.size * SUBHEADINGS.get(below - 1).unwrap_or(&1.0)).min(column.heading),
                };
                let mut strips = self.lines(spans, Type { size, bold: true, ..body }, left, block.place.is_centred);
                strips.iter_mut().for_each(|strip| strip.stays_with_next = true);
                strips[0].title = (*level == self.top_level).then(|| plain_text(spans));
                strips
            }
            Matter::Picture { image, width, caption } => {
                let size = column.picture_size(block, image, *width);
                let item =
                    Item { at: Point::new(centre - size.width / 2.0, 0.0), content: Content::Image { image, size } };
                let mut strips = vec![Strip::new(size.height, vec![item])];
                if !caption.is_empty() {
                    let spans = [Span { text: caption.clone(), emphasis: Emphasis::default() }];
                    strips.extend(self.lines(&spans, Type { size: column.caption, ..body }, left, true));
                    strips[1].above = BETWEEN_ITEMS * body.size;
                }
                strips
            }
            Matter::Divider => {
                let (width, height) = (DIVIDER.width * body.size, DIVIDER.height * body.size);
                let rule = Item::block(Rect::new(centre - width / 2.0, 0.0, width, height), body.colour);
                vec![Strip::new(height, vec![rule])]
            }
        };
        // No block leaves one line alone at the foot of a page, or at the head of the next.
        if let Some(last_but_one) = strips.len().checked_sub(2) {
            (strips[0].stays_with_next, strips[last_but_one].stays_with_next) = (true, true);
        }
        strips
    }

    fn lines<'a>(&self, spans: &[Span], kind: Type, left: f32, is_centred: bool) -> Vec<Strip<'a>> {
        let shown = |Span { text, emphasis }: &Span| {
            let bold = kind.bold || emphasis.bold || (emphasis.italic && self.column.is_upright);
            Span { text: text.clone(), emphasis: Emphasis { bold, italic: emphasis.italic && !self.column.is_upright } }
        };
        let (spans, width) = (spans.iter().map(shown).collect::<Vec<_>>(), self.column.size.width - left);
        let (x, align) = if is_centred { (left + width / 2.0, Align::Centre) } else { (left, Align::Left) };
        let paragraph = Paragraph::of_spans(self.typeface, &spans, kind, width);
        let height = paragraph.line_height();
        let mut strips: Vec<_> =
            paragraph.into_lines().map(|line| Strip::new(height, line.items(x, 0.0, align).collect())).collect();
        if strips.is_empty() {
            strips.push(Strip::new(height, Vec::new()));
        }
        strips
    }

    /// In ems.
    fn space_between(&self, before: &Block, block: &Block) -> f32 {
        match (&before.matter, &block.matter) {
            (Matter::Heading(level, _), _) if *level == self.top_level => BELOW_TOP_HEADING,
            (Matter::Heading(..), _) => BELOW_HEADING,
            (_, Matter::Heading(level, _)) if *level == self.top_level => 2.0 * ABOVE_HEADING,
            (_, Matter::Heading(..)) => ABOVE_HEADING,
            (Matter::Paragraph(_), Matter::Paragraph(_)) if block.is_tight => BETWEEN_ITEMS,
            (Matter::Paragraph(_), Matter::Paragraph(_)) => BETWEEN_PARAGRAPHS,
            _ => AROUND_PICTURE,
        }
    }

    fn add_markers(&self, block: &Block, first: &mut Strip) {
        let body = self.column.body;
        for (depth, marker) in &block.markers {
            let marker = Paragraph::new(self.typeface, marker, body, f32::MAX);
            let right = (self.column.indent(block, *depth) - MARKER_GAP * body.size).max(marker.width());
            first.items.extend(marker.items(right, 0.0, Align::Right));
        }
    }

    /// A bar runs on through the space between two paragraphs of one quotation.
    fn add_bars(&self, block: &Block, before: Option<&Block>, strips: &mut [Strip]) {
        let body = self.column.body;
        let place = block.place;
        if place.quotations > 0 && before.is_some_and(|before| before.place.quotation == place.quotation) {
            let strip = &mut strips[0];
            strip.items = strip.items.drain(..).map(|item| item.moved(0.0, strip.above)).collect();
            (strip.height, strip.above) = (strip.height + strip.above, 0.0);
        }
        for depth in 0..block.place.quotations {
            for strip in strips.iter_mut() {
                // They overlap a little, so that no seam shows.
                let bar = Rect::new(depth as f32 * QUOTATION_INDENT * body.size, 0.0, BAR, strip.height + 0.2);
                strip.items.push(Item::block(bar, body.colour));
            }
        }
    }
}

impl<'a> Strip<'a> {
    fn new(height: f32, items: Vec<Item<'a>>) -> Self {
        Self { above: 0.0, height, items, stays_with_next: false, title: None }
    }
}
