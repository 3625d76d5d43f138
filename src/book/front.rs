//! The pages before the puzzles, and the page that opens each section.

use anyhow::{Result, ensure};

use super::composer::{Align, Composer, LEADING, Paragraph, Type};
use super::{Book, Titles, counted};
use crate::catalog::{Section, kinds};
use crate::sudoku::board::Kind;
use crate::sudoku::explain::{self, NOTATION};
use crate::sudoku::figure::Face;
use crate::sudoku::grade::Level;
use crate::typeset::{Colour, Content, Target};

impl<'a> Composer<'a> {
    pub fn title_page(&mut self, titles: &Titles, contents: &str) -> Result<()> {
        let (style, typeface) = (self.style, self.typeface);
        let (width, height, least) = (style.width(), style.height(), style.body);
        let fit = |text: &str, kind: Type, share: f32| {
            Paragraph::fitted(typeface, text, kind, least, (width, height * share))
        };
        let title = fit(&titles.title, Type::bold((width / 9.0).min(52.0)), 0.36);
        let subtitle = fit(titles.subtitle.as_deref().unwrap_or_default(), Type::regular(least * 1.5), 0.16);
        let author = fit(titles.author.as_deref().unwrap_or_default(), Type::bold(least * 1.3), 0.12);
        let contents = fit(contents, Type::regular(least), 0.1);
        let spare = height - title.height() - subtitle.height() - author.height() - contents.height() - 6.0 * least;
        ensure!(
            spare >= 0.0,
            "--title, --subtitle and --author are too long for one page even at {least} pt; shorten one"
        );

        self.new_page(None);
        self.bookmark("Title page");
        self.y = spare * 0.3;
        self.centred(title, least * 0.6);
        self.centred(subtitle, least * 1.4);
        self.pips(5, least * 0.6);
        self.y += least * 1.4;
        self.centred(contents, spare * 0.55);
        self.centred(author, 0.0);
        Ok(())
    }

    /// A centred row of five squares, the first `filled` of them black.
    fn pips(&mut self, filled: usize, side: f32) {
        for pip in 0..5 {
            let colour = if pip < filled { Colour::BLACK } else { Colour::Grey(200) };
            let x = self.style.width() / 2.0 + (pip as f32 * 1.5 - 3.5) * side;
            self.add(x, self.y, Content::Block { width: side, height: side, colour });
        }
        self.y += side;
    }

    pub fn colophon(&mut self, book: &Book) {
        let mut words =
            "Every puzzle has exactly one solution, and is rated by the hardest step that it needs.".to_owned();
        if book.sections.iter().any(|section| section.kind == Kind::CLASSIC) {
            words += " Classic 9×9 ratings are on the Sudoku Explainer scale.";
        }
        let paragraph =
            self.wrap(&words, Type::regular(self.style.small), self.style.width().min(30.0 * self.style.small));
        self.new_page(None);
        self.y = (self.style.height() - paragraph.height() - 1.0).max(0.0);
        self.flow(paragraph, 0.0, Align::Left);
    }

    /// Each row is a title, a detail and a page from 0.
    pub fn contents(&mut self, rows: &[(String, Option<String>, usize)]) {
        self.chapter("Contents");
        let (style, bold, regular) = (self.style, Type::bold(self.style.body), Type::regular(self.style.body));
        let (step, width) = (style.body * 2.3, style.width());
        for (title, detail, page) in rows {
            let title = self.wrap(title, bold, width - 3.0 * style.body);
            let extra = title.height() - style.body * LEADING;
            self.make_room(step + extra);
            let baseline = self.y + extra + step / 2.0 + 0.36 * style.body;
            self.add(0.0, self.y, Content::Rule { length: width });
            self.link((0.0, self.y), (width, step + extra), Target::Page(*page));
            self.line(&(page + 1).to_string(), regular, width, baseline, Align::Right);
            if let Some(detail) = detail.as_ref().filter(|_| width > 30.0 * style.body) {
                self.line(detail, regular, width * 0.52, baseline, Align::Left);
            }
            self.extend(title.items(0.0, self.y + (step - style.body * LEADING) / 2.0, Align::Left));
            self.y += step + extra;
        }
    }

    pub fn how_to_play(&mut self, book: &Book<'a>) {
        self.chapter("How to play");
        let (style, space) = (self.style, self.style.body * 0.7);
        let (bold, regular) = (Type::bold(style.body), Type::regular(style.body));
        let kinds = kinds(&book.sections);
        for &kind in &kinds {
            if kinds.len() > 1 {
                self.make_room(5.0 * style.body);
                self.paragraph(&kind.title(), bold, 0.0);
            }
            self.paragraph(&explain::rules(kind, &book.appearance.symbols), regular, space);
        }
        self.paragraph(
            "Start with a box and a digit that it lacks. Rule out each cell that already has that digit in its row or column: \
             if one cell is left, write the digit in. When nothing shows, pencil in each cell’s candidates, the digits that could still go there.",
            regular,
            space,
        );
        if let Some((number, entry, step)) = &book.first_step {
            self.illustrated(
                None,
                &[format!("In puzzle {number}: {} {NOTATION}", step.words)],
                entry,
                step.rating,
                &book.appearance.symbols,
            );
        }
        if !book.hints.is_empty() {
            self.paragraph(
                "If you are stuck, the hints at the back name the key step of each hard puzzle without giving it away.",
                regular,
                space,
            );
        }
        let sections = book.sections.iter().filter(|section| section.kind == kinds[0]);
        for section in sections.filter(|_| !book.has_openers()) {
            self.make_room(4.0 * style.body);
            self.paragraph(&section.title(), bold, 0.0);
            self.paragraph(explain::level_needs(section.kind, section.level), regular, space);
        }
    }

    pub fn opener(&mut self, book: &Book, section: &Section, numbers: &str) {
        let (style, width) = (self.style, self.style.width());
        self.new_page(None);
        self.bookmark(&section.title());
        let regular = Type::regular(style.body);
        let title = Paragraph::fitted(
            self.typeface,
            &section.title(),
            Type::bold(style.heading * 1.7),
            style.body,
            (width, style.height() * 0.2),
        );
        let texts = [
            numbers,
            explain::level_needs(section.kind, section.level),
            &explain::rules(section.kind, &book.appearance.symbols),
        ];
        let texts = texts.map(|text| self.wrap(text, regular, width.min(24.0 * style.body)));
        let height = title.height() + texts.iter().map(Paragraph::height).sum::<f32>() + 6.0 * style.body;
        self.y = (style.height() - height).max(0.0) * 0.36;
        self.centred(title, style.body);
        self.pips(section.level as usize + 1, style.body * 0.8);
        self.y += style.body * 1.6;
        texts.into_iter().for_each(|text| self.centred(text, style.body * 0.7));
    }

    /// The rules for the foot of a page, on sheets that have no other place for them.
    pub fn footer(&self, rules: &str, face: Face) -> Option<Paragraph> {
        (face == Face::Puzzle).then(|| self.wrap(rules, Type::regular(self.style.small), self.style.width()))
    }
}

impl Book<'_> {
    /// `Volume 2 · 200 killer puzzles, easy to diabolical`
    pub(super) fn contents_line(&self) -> String {
        let (kinds, levels) = (kinds(&self.sections), self.sections.iter().map(|section| section.level));
        let (easiest, hardest) = (levels.clone().min().unwrap_or(Level::Easy), levels.max().unwrap_or(Level::Easy));
        let level = if easiest == hardest { format!("{easiest} ") } else { String::new() };
        let kind = if kinds.len() == 1 && kinds[0] != Kind::CLASSIC {
            format!("{} ", kinds[0].title())
        } else {
            String::new()
        };
        let mut line = self.options.titles.volume.as_ref().map(|volume| format!("{volume} · ")).unwrap_or_default();
        line += &counted(self.entries.len(), &format!("{level}{kind}puzzle"));
        line.extend((kinds.len() > 1).then(|| format!(" of {} kinds", kinds.len())));
        line.extend((easiest != hardest).then(|| format!(", {easiest} to {hardest}")));
        line
    }
}
