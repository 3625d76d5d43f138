//! Sets text and figures down a page, and starts another when it is full.

use std::collections::HashMap;
use std::ops::Range;

use super::running_head::RunningHead;
use super::{Appearance, Style};
use crate::sudoku::figure::Point;
use crate::typeset::{Align, Bookmark, Content, Document, Item, Line, Navigation, Paragraph, Rect, Target, Type, text};

/// In ems of the small type: how much lower than a grid text starts, when it runs on to another page.
const RUN_ON: f32 = 0.7;

struct Leaf<'a> {
    items: Vec<Item<'a>>,
    /// A page without one has no number either.
    head: Option<RunningHead>,
    /// How far its content is lowered.
    sink: f32,
}

/// A line of the table of contents.
#[derive(Clone, PartialEq)]
pub struct Listing {
    pub title: String,
    /// The puzzles in it, if it is a section.
    pub numbers: Option<String>,
    /// From 0.
    pub page: usize,
}

/// Positions count from the corner of the content area, until [`Composer::finish`] adds the margins.
pub struct Composer<'a> {
    pub style: Style,
    pub appearance: &'a Appearance,
    leaves: Vec<Leaf<'a>>,
    bookmarks: Vec<Bookmark>,
    pub listings: Vec<Listing>,
    recurring: HashMap<String, Line>,
    /// Set for a pass that only counts pages, and so need not fill them.
    pub is_draft: bool,
    pub y: f32,
}

impl<'a> Composer<'a> {
    pub fn new(style: Style, appearance: &'a Appearance) -> Self {
        let (leaves, bookmarks, listings, recurring) = Default::default();
        Self { style, appearance, leaves, bookmarks, listings, recurring, is_draft: false, y: 0.0 }
    }

    /// The current page, from 0.
    pub fn page(&self) -> usize {
        self.leaves.len().saturating_sub(1)
    }

    /// `part` is what its running head names.
    pub fn new_page(&mut self, part: Option<&str>) {
        self.start_page(part.map(|part| RunningHead { part: part.into(), span: 0.0..self.style.width() }), 0.0);
    }

    fn start_page(&mut self, head: Option<RunningHead>, sink: f32) {
        self.leaves.push(Leaf { items: Vec::new(), head, sink });
        self.y = 0.0;
    }

    fn head(&mut self) -> Option<&mut RunningHead> {
        self.leaves.last_mut()?.head.as_mut()
    }

    /// Narrows the running head to what the page holds.
    pub fn line_up(&mut self, span: Range<f32>) {
        if let Some(head) = self.head() {
            head.span = span;
        }
    }

    /// For a part that starts partway down a page.
    pub fn rename(&mut self, part: &str) {
        if let Some(head) = self.head() {
            head.part = part.into();
        }
    }

    /// Adds a blank page if the next would be on the left.
    pub fn complete_spread(&mut self) {
        if self.leaves.len() % 2 == 1 {
            self.new_page(None);
        }
    }

    pub fn bookmark(&mut self, title: &str) {
        self.bookmarks.push(Bookmark { title: title.into(), page: self.page() });
    }

    /// Bookmarks the page, and puts it in the table of contents.
    pub fn list(&mut self, title: &str, numbers: Option<String>) {
        self.bookmark(title);
        self.listings.push(Listing { title: title.into(), numbers, page: self.page() });
    }

    /// Starts a part of the book on a new page, under its heading.
    pub fn chapter(&mut self, title: &str) {
        self.new_page(Some(title));
        self.list(title, None);
        self.heading(title);
    }

    pub fn heading(&mut self, title: &str) {
        self.y = self.style.body;
        self.paragraph(title, Type::bold(self.style.heading), self.style.body);
    }

    pub fn make_room(&mut self, height: f32) {
        if self.y > 0.0 && self.y + height > self.style.height() {
            let head = self.head().cloned();
            self.start_page(head, RUN_ON * self.style.small);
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
        let line = self.appearance.typeface.line(words, kind.bold);
        let width = line.width * kind.size;
        self.extend([text(line, kind, x, baseline, align)]);
        width
    }

    /// A line in regular type that many pages have, and so is shaped only once.
    pub fn recurring(&mut self, words: String) -> Line {
        let typeface = &self.appearance.typeface;
        self.recurring.entry(words).or_insert_with_key(|words| typeface.line(words, false)).clone()
    }

    pub fn measure(&self, words: &str, kind: Type) -> f32 {
        self.appearance.typeface.line(words, kind.bold).width * kind.size
    }

    pub fn link(&mut self, area: Rect, target: Target) {
        self.extend([Item { at: area.corner, content: Content::Link { size: area.size, target } }]);
    }

    pub fn wrap(&self, words: &str, kind: Type, width: f32) -> Paragraph {
        Paragraph::new(&self.appearance.typeface, words, kind, width)
    }

    pub fn paragraph(&mut self, words: &str, kind: Type, space_after: f32) {
        let paragraph = self.wrap(words, kind, self.style.measure(kind.size));
        self.flow(paragraph, 0.0, Align::Left);
        self.y += space_after;
    }

    /// Keeps a short paragraph on one page, and lets a long one run on.
    pub fn flow(&mut self, paragraph: Paragraph, x: f32, align: Align) {
        let step = paragraph.line_height();
        self.make_room(paragraph.height().min(4.0 * step));
        for line in paragraph.into_lines() {
            self.make_room(step);
            self.extend(line.items(x, self.y, align));
            self.y += step;
        }
    }

    pub fn centred(&mut self, paragraph: Paragraph, space_after: f32) {
        self.flow(paragraph, self.style.width() / 2.0, Align::Centre);
        self.y += space_after;
    }

    /// Adds running heads and page numbers, and mirrors the margins. `title` is the name that PDF readers show.
    pub fn finish(mut self, title: String, author: Option<String>) -> Document<'a> {
        let (style, mut pages) = (self.style, Vec::new());
        for (index, leaf) in std::mem::take(&mut self.leaves).into_iter().enumerate() {
            let left = if index % 2 == 0 { style.inside } else { style.outside };
            let mut items: Vec<_> =
                leaf.items.into_iter().map(|item| item.moved(left, style.top() + leaf.sink)).collect();
            if let Some(head) = leaf.head.filter(|_| !self.is_draft) {
                items.extend(
                    head.items(index, &style, self.appearance).into_iter().map(|item| item.moved(left, style.top())),
                );
            }
            pages.push(items);
        }
        let language = self.appearance.words.text("language").into();
        let navigation = Some(Navigation { title, author, language, bookmarks: self.bookmarks });
        Document { size: style.page, pages, limits: style.limits, navigation }
    }
}
