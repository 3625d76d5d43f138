//! A wrap-around cover: back, spine and front on one page, with bleed.

use super::composer::{Align, Paragraph, Type};
use super::kdp::{self, Paper};
use super::{Book, counted};
use crate::catalog::kinds;
use crate::sudoku::figure::{self, Face, Point};
use crate::sudoku::grade::Level;
use crate::typeset::{Colour, Content, Document, INCH, Item};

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
    trim: (f32, f32),
    least: f32,
    /// The centre of the panel being set, and how far down it is filled.
    x: f32,
    y: f32,
}

impl<'a> Book<'a> {
    pub fn cover(&self, pages: usize, paper: Paper) -> Document<'a> {
        let (trim, spine, limits) = (self.options.page, paper.spine(pages), self.style(0).limits);
        let size = (2.0 * (kdp::BLEED + trim.0) + spine, trim.1 + 2.0 * kdp::BLEED);
        let mut cover = Cover { book: self, items: Vec::new(), trim, least: limits.type_size, x: 0.0, y: 0.0 };
        cover.block((0.0, 0.0), size, GROUNDS[((self.options.volume - 1) % GROUNDS.len() as u64) as usize]);
        cover.back(kdp::BLEED + trim.0 / 2.0);
        if pages >= kdp::SPINE_TEXT_FROM_PAGES {
            cover.spine(size.0 / 2.0, spine);
        }
        cover.front(size.0 - kdp::BLEED - trim.0 / 2.0);
        Document { size, pages: vec![cover.items], limits, navigation: None }
    }
}

impl Cover<'_, '_> {
    fn block(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        self.items.push(Item { at: Point::new(x, y), content: Content::Block { width, height, colour } });
    }

    fn width(&self) -> f32 {
        self.trim.0 - 2.0 * MARGIN
    }

    /// Type sizes are in hundredths of the trim, so that every trim gets the same design.
    fn fit(&self, text: &str, kind: Type, share_of_height: f32) -> Paragraph {
        let size = (kind.size * self.trim.0.min(self.trim.1 * 0.72) / 100.0).max(self.least);
        Paragraph::fitted(
            self.book.typeface,
            text,
            Type { size, ..kind },
            self.least,
            (self.width(), self.trim.1 * share_of_height),
        )
    }

    fn set(&mut self, paragraph: Paragraph, space_after: f32) {
        let height = paragraph.height();
        self.items.extend(paragraph.items(self.x, self.y, Align::Centre));
        self.y += height + space_after;
    }

    fn front(&mut self, centre: f32) {
        let (book, unit) = (self.book, self.trim.1 / 100.0);
        let titles = &book.options.titles;
        let large = if book.appearance.large_print { "Large print · " } else { "" };
        let title = self.fit(&titles.title, Type::bold(13.0).in_colour(CREAM), 0.24);
        let subtitle =
            self.fit(titles.subtitle.as_deref().unwrap_or_default(), Type::regular(4.2).in_colour(CREAM), 0.09);
        let contents = self.fit(&format!("{large}{}", book.contents_line()), Type::bold(4.0).in_colour(GOLD), 0.08);
        let author = self.fit(titles.author.as_deref().unwrap_or_default(), Type::regular(4.2).in_colour(CREAM), 0.07);

        let words = title.height() + subtitle.height() + contents.height() + author.height();
        let room = self.trim.1 - 2.0 * MARGIN - words - 10.0 * unit;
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
        self.block((self.x - card / 2.0, self.y), (card, card), CREAM);
        let (givens, solution) = (entry.puzzle.givens().cells(), entry.puzzle.solution().cells());
        for at in (0..givens.len()).filter(|&at| givens[at] == 0 && usize::from(solution[at]) <= size.div_ceil(4)) {
            self.block((x + (at % size) as f32 * cell, y + (at / size) as f32 * cell), (cell, cell), GOLD);
        }
        self.items.push(Item { at: Point::new(x, y), content: Content::Grid { entry, face: Face::Puzzle, side } });
    }

    /// Paragraphs that would reach the barcode are left out.
    fn back(&mut self, centre: f32) {
        let (book, unit) = (self.book, self.trim.1 / 100.0);
        let count = |level| {
            book.sections
                .iter()
                .filter(|section| section.level == level)
                .map(|section| section.entries.len())
                .sum::<usize>()
        };
        let shares = Level::ALL
            .into_iter()
            .filter(|&level| count(level) > 0)
            .map(|level| format!("{}\u{a0}{level}", count(level)));
        let kinds = kinds(&book.sections);
        let kinds = if kinds.len() > 1 {
            format!("{}. ", crate::sudoku::explain::list(kinds.iter().map(|kind| kind.title()), "and"))
        } else {
            String::new()
        };
        let mut inside = vec!["how to play"];
        inside.extend((!book.hints.is_empty()).then_some("a hint for every hard puzzle"));
        inside.extend((book.options.answers == super::Answers::End).then_some("all the answers"));
        let rated =
            book.sections.iter().flat_map(|section| &section.entries).all(|entry| entry.grade().rating().is_some());
        let promise = if rated { "One solution each, and no guessing." } else { "One solution each." };
        let text = Type::regular(3.1).in_colour(CREAM);
        let paragraphs = [
            self.fit(&counted(book.entries.len(), "puzzle"), Type::bold(9.0).in_colour(CREAM), 0.1),
            self.fit(promise, Type::bold(4.2).in_colour(GOLD), 0.1),
            self.fit(
                "Every puzzle is rated by the hardest step that it needs, so each level is just what it says.",
                text,
                0.12,
            ),
            self.fit(&crate::sudoku::explain::list(shares, "and"), Type { bold: true, ..text }, 0.2),
            self.fit(&format!("{kinds}With {}.", crate::sudoku::explain::list(inside, "and")), text, 0.1),
        ];
        let bottom = kdp::BLEED + self.trim.1 - kdp::BARCODE_ZONE - 2.0 * unit;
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
        let (titles, length) = (&self.book.options.titles, self.trim.1 - 2.0 * MARGIN);
        // Accents and descenders take 1.36 ems between them.
        let largest = ((width - 2.0 * kdp::SPINE_CLEARANCE) / 1.36).min(20.0);
        let title =
            titles.volume.as_ref().map_or(titles.title.clone(), |volume| format!("{}  ·  {volume}", titles.title));
        let with_author = titles.author.as_ref().map(|author| format!("{title}  ·  {author}"));
        let fits = |text: &String| self.book.typeface.line(text, true).width * self.least <= length;
        let line = self.book.typeface.cut(&with_author.filter(fits).unwrap_or(title), true, length / self.least);
        let size = largest.min(length / line.width);
        if size >= self.least {
            let at = Point::new(centre - 0.36 * size, kdp::BLEED + (self.trim.1 - line.width * size) / 2.0);
            self.items.push(Item { at, content: Content::Text { line, size, colour: CREAM, turned: true } });
        }
    }
}
