//! Sets text and figures down a page, and starts another when it is full.

use super::style::Style;
use crate::sudoku::figure::Point;
use crate::typeset::{Colour, Content, Item, Line, Target, Typeface};

pub const LEADING: f32 = 1.38;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

impl Type {
    pub fn regular(size: f32) -> Self {
        Self { size, bold: false, colour: Colour::BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::regular(size) }
    }

    pub fn in_colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// Wrapped text, measured and ready to place.
pub struct Paragraph {
    lines: Vec<Line>,
    kind: Type,
}

impl Paragraph {
    pub fn new(typeface: &Typeface, text: &str, kind: Type, width: f32) -> Self {
        Self { lines: typeface.wrap(text, kind.bold, width / kind.size), kind }
    }

    /// Shrinks the type, to `least` at most, until the text fits an area with no word broken.
    pub fn fitted(typeface: &Typeface, text: &str, kind: Type, least: f32, (width, height): (f32, f32)) -> Self {
        let widest_word = text.split(' ').map(|word| typeface.line(word, kind.bold).width).fold(0.0, f32::max);
        let mut size = kind.size.min(width / widest_word - 0.01).max(kind.size / 2.0).max(least);
        loop {
            let paragraph = Self::new(typeface, text, Type { size, ..kind }, width);
            if paragraph.height() <= height || size <= least {
                // Narrowed as far as it goes without another line, so that the lines are even.
                let widths = (1..10)
                    .map(|step| width * (1.0 - 0.05 * step as f32))
                    .take_while(|&width| width > widest_word * size);
                let narrower = widths.map(|width| Self::new(typeface, text, paragraph.kind, width));
                return narrower
                    .take_while(|other| other.lines.len() == paragraph.lines.len())
                    .last()
                    .unwrap_or(paragraph);
            }
            size = (size * 0.94).max(least);
        }
    }

    /// Display type is set tighter than text.
    fn line_height(&self) -> f32 {
        self.kind.size * if self.kind.size > 20.0 { 1.16 } else { LEADING }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.line_height()
    }

    /// `x` is the left edge, the centre or the right edge, by `align`.
    pub fn items<'a>(self, x: f32, top: f32, align: Align) -> impl Iterator<Item = Item<'a>> {
        let (step, kind) = (self.line_height(), self.kind);
        let baseline = move |row: usize| top + (row as f32 + 0.5) * step + 0.36 * kind.size;
        self.lines.into_iter().enumerate().map(move |(row, line)| text(line, kind, x, baseline(row), align))
    }
}

pub fn text<'a>(line: Line, kind: Type, x: f32, baseline: f32, align: Align) -> Item<'a> {
    let x = x - line.width * kind.size * f32::from(align as u8) / 2.0;
    Item {
        at: Point::new(x, baseline),
        content: Content::Text { line, size: kind.size, colour: kind.colour, turned: false },
    }
}

struct Leaf<'a> {
    items: Vec<Item<'a>>,
    /// The part of the book that the running head names. A page without one has no number either.
    part: Option<String>,
}

/// Positions count from the corner of the content area, until [`Composer::finish`] adds the margins.
pub struct Composer<'a> {
    pub style: Style,
    pub typeface: &'a Typeface,
    leaves: Vec<Leaf<'a>>,
    /// Set for a pass that only counts pages, and so need not fill them.
    pub is_draft: bool,
    pub y: f32,
    pub bookmarks: Vec<(String, usize)>,
}

impl<'a> Composer<'a> {
    pub fn new(style: Style, typeface: &'a Typeface) -> Self {
        Self { style, typeface, leaves: Vec::new(), is_draft: false, y: 0.0, bookmarks: Vec::new() }
    }

    /// The current page, from 0.
    pub fn page(&self) -> usize {
        self.leaves.len().saturating_sub(1)
    }

    pub fn new_page(&mut self, part: Option<&str>) {
        self.leaves.push(Leaf { items: Vec::new(), part: part.map(String::from) });
        self.y = 0.0;
    }

    /// Adds a blank page if the next would be on the left.
    pub fn complete_spread(&mut self) {
        if self.leaves.len() % 2 == 1 {
            self.new_page(None);
        }
    }

    pub fn bookmark(&mut self, title: &str) {
        self.bookmarks.push((title.into(), self.page()));
    }

    /// Starts a part of the book on a new page, under its heading.
    pub fn chapter(&mut self, title: &str) {
        self.new_page(Some(title));
        self.bookmark(title);
        self.y = self.style.body;
        self.paragraph(title, Type::bold(self.style.heading), self.style.body);
    }

    pub fn make_room(&mut self, height: f32) {
        if self.y > 0.0 && self.y + height > self.style.height() {
            let part = self.leaves.last().and_then(|leaf| leaf.part.clone());
            self.new_page(part.as_deref());
        }
    }

    pub fn extend(&mut self, items: impl IntoIterator<Item = Item<'a>>) {
        if let Some(leaf) = self.leaves.last_mut() {
            leaf.items.extend(items);
        }
    }

    pub fn add(&mut self, x: f32, y: f32, content: Content<'a>) {
        self.extend([Item { at: Point::new(x, y), content }]);
    }

    /// Sets one line and gives its width.
    pub fn line(&mut self, words: &str, kind: Type, x: f32, baseline: f32, align: Align) -> f32 {
        let line = self.typeface.line(words, kind.bold);
        let width = line.width * kind.size;
        self.extend([text(line, kind, x, baseline, align)]);
        width
    }

    pub fn measure(&self, words: &str, kind: Type) -> f32 {
        self.typeface.line(words, kind.bold).width * kind.size
    }

    pub fn link(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), target: Target) {
        self.add(x, y, Content::Link { width, height, target });
    }

    pub fn wrap(&self, words: &str, kind: Type, width: f32) -> Paragraph {
        Paragraph::new(self.typeface, words, kind, width)
    }

    pub fn paragraph(&mut self, words: &str, kind: Type, space_after: f32) {
        // Past about 75 characters a line is hard to follow.
        let paragraph = self.wrap(words, kind, self.style.width().min(40.0 * kind.size));
        self.flow(paragraph, 0.0, Align::Left);
        self.y += space_after;
    }

    /// Keeps a short paragraph on one page, and lets a long one run on.
    pub fn flow(&mut self, paragraph: Paragraph, x: f32, align: Align) {
        let step = paragraph.line_height();
        self.make_room(paragraph.height().min(4.0 * step));
        for line in paragraph.lines {
            self.make_room(step);
            self.extend(Paragraph { lines: vec![line], kind: paragraph.kind }.items(x, self.y, align));
            self.y += step;
        }
    }

    pub fn centred(&mut self, paragraph: Paragraph, space_after: f32) {
        self.flow(paragraph, self.style.width() / 2.0, Align::Centre);
        self.y += space_after;
    }

    /// Adds running heads and page numbers, and mirrors the margins.
    pub fn finish(self, title: &str) -> Vec<Vec<Item<'a>>> {
        let (style, typeface) = (self.style, self.typeface);
        let (kind, width) = (Type::regular(style.small), style.width());
        let page = |(index, mut leaf): (usize, Leaf<'a>)| {
            let on_right = index % 2 == 0;
            if let Some(part) = &leaf.part {
                let (outer, inner) = ((width, Align::Right), (0.0, Align::Left));
                let ((outer_x, outer), (inner_x, inner)) = if on_right { (outer, inner) } else { (inner, outer) };
                let baseline = style.edge + style.small - style.top();
                let part = typeface.cut(part, true, width / style.small);
                let room = width / style.small - part.width - 2.0;
                leaf.items.push(text(part, Type::bold(style.small), outer_x, baseline, outer));
                leaf.items.extend(
                    (room > 4.0).then(|| text(typeface.cut(title, false, room), kind, inner_x, baseline, inner)),
                );
                leaf.items.push(Item {
                    at: Point::new(0.0, baseline + style.small * 0.4 + 2.0),
                    content: Content::Rule { length: width },
                });
                let number = typeface.line(&(index + 1).to_string(), false);
                leaf.items.push(text(number, kind, outer_x, style.page.1 - style.edge - style.top(), outer));
            }
            let left = if on_right { style.inside } else { style.outside };
            leaf.items.into_iter().map(|item| item.moved(left, style.top())).collect()
        };
        self.leaves.into_iter().enumerate().map(page).collect()
    }
}
