//! A wrap-around cover: back, spine and front on one page, with bleed.

use super::{Answers, Book, Paper, kdp};
use crate::sudoku::figure::{self, Face, Point};
use crate::sudoku::grade::Level;
use crate::sudoku::{Join, message};
use crate::typeset::{Align, CAP_CENTRE, Colour, Content, Document, INCH, Item, Paragraph, Rect, Size, Type};

const CREAM: Colour = Colour::Rgb(251, 246, 234);
const GOLD: Colour = Colour::Rgb(245, 197, 92);
/// Each volume of a series takes the next.
const GROUNDS: [Colour; 5] = [
    Colour::Rgb(22, 58, 92),
    Colour::Rgb(140, 42, 28),
    Colour::Rgb(24, 82, 66),
    Colour::Rgb(78, 44, 98),
    Colour::Rgb(42, 44, 50),
];
const MARGIN: f32 = 0.55 * INCH;

struct Cover<'a, 'b> {
    book: &'b Book<'a>,
    items: Vec<Item<'a>>,
    trim: Size,
    least: f32,
    /// The centre of the panel being set, and how far down it is filled.
    x: f32,
    y: f32,
}

pub fn cover<'a>(book: &Book<'a>, pages: usize, paper: Paper) -> Document<'a> {
    let (trim, spine, limits) =
        (book.options.page, kdp::spine(pages, paper), book.options.style(book.appearance, 0).limits);
    let size = Size::new(2.0 * (kdp::BLEED + trim.width) + spine, trim.height + 2.0 * kdp::BLEED);
    let ground = GROUNDS[((book.options.volume - 1) % GROUNDS.len() as u64) as usize];
    let items = vec![Item::block(Rect::new(0.0, 0.0, size.width, size.height), ground)];
    let mut cover = Cover { book, items, trim, least: limits.type_size, x: 0.0, y: 0.0 };
    cover.back(kdp::BLEED + trim.width / 2.0);
    if pages >= kdp::SPINE_TEXT_FROM_PAGES {
        cover.spine(size.width / 2.0, spine);
    }
    cover.front(size.width - kdp::BLEED - trim.width / 2.0);
    Document { size, pages: vec![cover.items], limits, navigation: None }
}

impl Cover<'_, '_> {
    fn width(&self) -> f32 {
        self.trim.width - 2.0 * MARGIN
    }

    /// Type sizes are in hundredths of the trim, so that every trim gets the same design.
    fn fit(&self, text: &str, kind: Type, share_of_height: f32) -> Paragraph {
        let size = (kind.size * self.trim.width.min(self.trim.height * 0.72) / 100.0).max(self.least);
        Paragraph::fitted(
            &self.book.appearance.typeface,
            text,
            Type { size, ..kind },
            self.least,
            Size::new(self.width(), self.trim.height * share_of_height),
        )
    }

    fn set(&mut self, paragraph: Paragraph, space_after: f32) {
        let height = paragraph.height();
        self.items.extend(paragraph.items(self.x, self.y, Align::Centre));
        self.y += height + space_after;
    }

    fn front(&mut self, centre: f32) {
        let (book, unit) = (self.book, self.trim.height / 100.0);
        let (options, mut facts) = (book.options, book.facts());
        if book.appearance.large_print {
            facts.insert(0, message!("cover-large-print").into());
        }
        let title = self.fit(&book.appearance.title, Type::bold(13.0).in_colour(CREAM), 0.24);
        let subtitle =
            self.fit(options.subtitle.as_deref().unwrap_or_default(), Type::regular(4.2).in_colour(CREAM), 0.09);
        let contents = self.fit(&book.say(Join::Facts.of(facts)), Type::bold(4.0).in_colour(GOLD), 0.08);
        let author = self.fit(options.author.as_deref().unwrap_or_default(), Type::regular(4.2).in_colour(CREAM), 0.07);

        let words = title.height() + subtitle.height() + contents.height() + author.height();
        let room = self.trim.height - 2.0 * MARGIN - words - 10.0 * unit;
        let card = room.min(self.width() * 0.92).max(0.0);
        (self.x, self.y) = (centre, kdp::BLEED + MARGIN + (room - card) * 0.4);
        self.set(title, unit);
        self.set(subtitle, 2.5 * unit + (room - card) * 0.15);
        self.card(card);
        self.y += card + 4.0 * unit + (room - card) * 0.15;
        self.set(contents, 1.5 * unit);
        self.set(author, 0.0);
    }

    /// The book's first puzzle, with some of its empty cells in gold.
    fn card(&mut self, card: f32) {
        let entry = self.book.sections[0].entries[0];
        let (size, side) = (entry.kind().size(), card * 0.93);
        let (cell, x, y) = (side / size as f32, self.x - side / 2.0, self.y + (card - side) / 2.0);
        if cell < figure::least_cell(entry.kind(), Face::Puzzle, self.least) {
            return;
        }
        self.items.push(Item::block(Rect::square(self.x - card / 2.0, self.y, card), CREAM));
        let (givens, solution) = (entry.puzzle.givens().cells(), entry.puzzle.solution().cells());
        for at in (0..givens.len()).filter(|&at| givens[at] == 0 && usize::from(solution[at]) <= size.div_ceil(4)) {
            let area = Rect::square(x + (at % size) as f32 * cell, y + (at / size) as f32 * cell, cell);
            self.items.push(Item::block(area, GOLD));
        }
        let content = Content::Grid { puzzle: &entry.puzzle, face: Face::Puzzle, side };
        self.items.push(Item { at: Point::new(x, y), content });
    }

    /// Paragraphs that would reach the barcode are left out.
    fn back(&mut self, centre: f32) {
        let (book, unit) = (self.book, self.trim.height / 100.0);
        let count = |level| book.entries.iter().filter(|entry| entry.level() == level).count();
        let levels = Level::ALL.into_iter().filter(|&level| count(level) > 0);
        let shares = Join::And.of(levels.map(|level| message!("cover-share", count = count(level), level)));
        let mut inside = vec![message!(match (book.hints.is_empty(), book.options.answers == Answers::End) {
            (true, false) => "cover-with-rules",
            (true, true) => "cover-with-answers",
            (false, false) => "cover-with-hints",
            (false, true) => "cover-with-hints-and-answers",
        })];
        if book.kinds().len() > 1 {
            inside.insert(0, message!("section-kinds", kinds = Join::And.of(book.kinds())));
        }
        let rated = book.entries.iter().all(|entry| entry.grade().rating().is_some());
        let promise = message!(if rated { "cover-promise" } else { "cover-promise-unrated" });
        let text = Type::regular(3.1).in_colour(CREAM);
        let paragraphs = [
            self.fit(
                &book.say(message!("puzzle-count", count = book.entries.len())),
                Type::bold(9.0).in_colour(CREAM),
                0.1,
            ),
            self.fit(&book.say(promise), Type::bold(4.2).in_colour(GOLD), 0.1),
            self.fit(&book.say(message!("cover-ratings")), text, 0.12),
            self.fit(&book.say(shares), Type { bold: true, ..text }, 0.2),
            self.fit(&book.say(Join::Sentences.of(inside)), text, 0.1),
        ];
        let bottom = kdp::BLEED + self.trim.height - kdp::BARCODE_ZONE - 2.0 * unit;
        let height: f32 = paragraphs.iter().map(|paragraph| paragraph.height() + 3.0 * unit).sum();
        (self.x, self.y) = (centre, kdp::BLEED + MARGIN + (bottom - MARGIN - height).max(0.0) * 0.45);
        for paragraph in paragraphs {
            if self.y + paragraph.height() <= bottom {
                self.set(paragraph, 3.0 * unit);
            }
        }
    }

    /// A thin spine has no room for the smallest type allowed, and stays blank.
    fn spine(&mut self, centre: f32, width: f32) {
        let (book, length) = (self.book, self.trim.height - 2.0 * MARGIN);
        // Accents and descenders take 1.36 ems between them.
        let largest = ((width - 2.0 * kdp::SPINE_CLEARANCE) / 1.36).min(20.0);
        let mut parts = vec![book.appearance.title.as_str()];
        parts.extend(book.options.volume_label.as_deref());
        let with_author = book.options.author.as_deref().map(|author| [&parts[..], &[author]].concat());
        let (typeface, joined) = (&book.appearance.typeface, |parts: Vec<&str>| book.say(Join::Spine.of(parts)));
        let fits = |text: &String| typeface.line(text, true).width * self.least <= length;
        let line =
            typeface.cut(&with_author.map(joined).filter(fits).unwrap_or(joined(parts)), true, length / self.least);
        let size = largest.min(length / line.width);
        if size >= self.least {
            let at = Point::new(centre - CAP_CENTRE * size, kdp::BLEED + (self.trim.height - line.width * size) / 2.0);
            self.items.push(Item { at, content: Content::Text { line, size, colour: CREAM, turned: true } });
        }
    }
}
