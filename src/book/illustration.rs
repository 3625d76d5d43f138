//! Topics of a chapter that teaches: a heading and some text, with a picture beside it or else below.

use super::{Composer, Style};
use crate::sudoku::figure::Figure;
use crate::typeset::{Align, Content, Paragraph, Type};

/// In ems of the body type: the gap between a picture and its text, and the narrowest column of text beside one.
pub const GAP: f32 = 1.3;
pub const NARROWEST_COLUMN: f32 = 12.0;

/// In ems of the text: the spaces after a heading and a paragraph, the space above its first
/// capitals, and how much of a long one stays with its heading.
const AFTER_HEADING: f32 = 0.35;
const AFTER_PARAGRAPH: f32 = 0.5;
const ABOVE_CAPITALS: f32 = 0.33;
const KEPT_WITH_HEADING: f32 = 6.0;

/// The least that a page should hold, as a part of it.
const LEAST_FILLED: f32 = 0.35;
/// In points.
const ROUNDING: f32 = 0.01;

pub struct Picture {
    pub figure: Figure,
    pub side: f32,
    /// The strip above and to the left of the frame, for the numbers of rows and columns.
    pub labels: f32,
}

impl Picture {
    fn room(&self) -> f32 {
        self.side + self.labels
    }
}

/// Measured, and ready to set.
pub struct Topic {
    heading: Paragraph,
    paragraphs: Vec<Paragraph>,
    picture: Option<Picture>,
    /// Where the text starts, which is 0 unless it is beside the picture.
    indent: f32,
}

impl Topic {
    /// A picture too large for the page is left out, so the words must do without it.
    pub fn new(composer: &Composer, heading: &str, texts: &[String], size: f32, picture: Option<Picture>) -> Self {
        let (style, width) = (composer.style, composer.style.width());
        let picture = picture.filter(|picture| fits_page(&style, picture.room()));
        let beside = picture.as_ref().map(|picture| picture.room() + GAP * style.body);
        let indent = beside.filter(|indent| width - indent + ROUNDING >= NARROWEST_COLUMN * style.body).unwrap_or(0.0);
        let column = (width - indent).min(style.measure(size));
        Self {
            heading: composer.wrap(heading, Type::bold(style.subheading()), width),
            paragraphs: texts.iter().map(|text| composer.wrap(text, Type::regular(size), column)).collect(),
            picture,
            indent,
        }
    }

    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    fn height(&self, style: &Style) -> f32 {
        let spaces = self.paragraphs.len().saturating_sub(1) as f32 * AFTER_PARAGRAPH * style.body;
        let text = self.paragraphs.iter().map(Paragraph::height).sum::<f32>() + spaces;
        let body = match &self.picture {
            None => text,
            Some(picture) if self.indent > 0.0 => {
                ABOVE_CAPITALS * style.body + picture.room().max(picture.labels + text)
            }
            Some(picture) => text + GAP * style.body + picture.room(),
        };
        self.heading.height() + AFTER_HEADING * style.body + body
    }

    fn set(self, composer: &mut Composer) {
        let (style, height) = (composer.style, self.height(&composer.style));
        let beside = self.picture.as_ref().filter(|_| self.indent > 0.0).map_or(0.0, Picture::room);
        let start = self.heading.height() + (beside + style.body).max(KEPT_WITH_HEADING * style.body);
        // It stays in one piece, unless that would leave a page all but empty.
        let is_whole = height <= style.height() && composer.y > LEAST_FILLED * style.height();
        composer.make_room(if is_whole { height } else { start.min(height) });
        composer.flow(self.heading, 0.0, Align::Left);
        composer.y += AFTER_HEADING * style.body;

        let (page, mut foot, mut below) = (composer.page(), 0.0, None);
        match self.picture {
            Some(picture) if self.indent > 0.0 => {
                let (top, labels) = (composer.y + ABOVE_CAPITALS * style.body, picture.labels);
                foot = top + picture.room();
                composer.picture(picture, 0.0, top);
                composer.y += labels;
            }
            picture => below = picture,
        }
        for (at, paragraph) in self.paragraphs.into_iter().enumerate() {
            if at > 0 {
                composer.y += AFTER_PARAGRAPH * style.body;
            }
            composer.flow(paragraph, self.indent, Align::Left);
        }
        if composer.page() == page {
            composer.y = composer.y.max(foot);
        }
        if let Some(picture) = below {
            let room = picture.room();
            composer.y += GAP * style.body;
            composer.make_room(room);
            composer.picture(picture, (style.width() - room) / 2.0, composer.y);
            composer.y += room;
        }
        composer.y += GAP * style.body;
    }
}

/// Whether a square picture has room on a page.
pub fn fits_page(style: &Style, side: f32) -> bool {
    side <= style.width().min(style.height()) + ROUNDING
}

impl Composer<'_> {
    /// Sets the rest of a chapter, and turns the last page early if it would hold only a few lines.
    pub(super) fn topics(&mut self, topics: Vec<Topic>) {
        let style = self.style;
        let heights: Vec<f32> = topics.iter().map(|topic| topic.height(&style)).collect();
        for (at, topic) in topics.into_iter().enumerate() {
            if starts_last_page(&heights[at..], self.y, GAP * style.body, style.height()) {
                self.make_room(style.height());
            }
            topic.set(self);
        }
    }

    fn picture(&mut self, Picture { figure, side, labels }: Picture, x: f32, y: f32) {
        self.add(x + labels, y + labels, Content::Diagram { figure, side });
    }
}

/// Whether the first of the remaining topics should go over, to keep the others company on the last page.
fn starts_last_page(heights: &[f32], y: f32, gap: f32, page: f32) -> bool {
    let all = heights.iter().map(|height| height + gap).sum::<f32>() - gap;
    let others = all - heights[0];
    y + all > page && all <= page && others < LEAST_FILLED * page && y > page / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_lines_are_not_left_alone_on_the_last_page() {
        assert!(starts_last_page(&[20.0, 5.0], 75.0, 1.0, 100.0));
        assert!(!starts_last_page(&[20.0, 5.0], 70.0, 1.0, 100.0), "both fit");
        assert!(!starts_last_page(&[20.0, 40.0], 75.0, 1.0, 100.0), "the last page is full enough");
        assert!(!starts_last_page(&[60.0, 5.0], 38.0, 1.0, 100.0), "this page would be half empty");
    }
}
