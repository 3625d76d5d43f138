//! A book's puzzles and its answers, page by page.

use anyhow::Result;

use super::composer::Composer;
use super::grids::{Arrangement, Extras, Slot};
use super::{Answers, Book, Pagination, puzzles_per_sheet, sheets};
use crate::catalog::{Entry, Section};
use crate::sudoku::board::Kind;
use crate::sudoku::explain;
use crate::sudoku::figure::Face;

pub const TO_ANSWER: &[&str] = &["Answer on page", "Answer p.", "p."];
const TO_KEY: &[&str] = &["Answer key, page", "Key p.", "p."];

impl Book<'_> {
    pub(super) fn puzzles<'b>(&'b self, composer: &mut Composer<'b>, known: &Pagination) -> Result<()> {
        // Plain sheets run on from one level to the next.
        let runs: Vec<(Option<&Section>, usize, &[&Entry])> = match self.is_plain() {
            true => vec![(None, 0, &self.entries)],
            false => self.starts().map(|(section, start)| (Some(section), start, &section.entries[..])).collect(),
        };
        let code = composer.room_for_codes(&self.codes, &self.entries);
        let is_separate = self.options.answers == Answers::Separate;
        let slot = |(position, &entry): (usize, &&'b Entry)| Slot {
            entry,
            name: self.number(position).to_string(),
            label: Some(format!("{} · {}", entry.level().title(), entry.grade().rating_text())),
            reference: known
                .answer_pages
                .get(position)
                .map(|&page| (if is_separate { TO_KEY } else { TO_ANSWER }, page)),
            linked: !is_separate,
            code: self.codes.get(position),
        };
        for (section, mut position, entries) in runs {
            let title = section.map_or("Puzzles".into(), Section::title);
            let mut unmarked = Some(&title);
            if let Some(section) = section.filter(|_| self.has_openers()) {
                composer.complete_spread();
                composer.opener(self, section, &self.numbers(position, entries.len()));
                unmarked = None;
            }
            for of_kind in entries.chunk_by(|a, b| a.kind() == b.kind()) {
                let kind = of_kind[0].kind();
                let rules = explain::rules(kind, &self.appearance.symbols);
                let footer = |composer: &Composer| {
                    composer.footer(&rules, Face::Puzzle).filter(|_| {
                        self.is_plain()
                            || (!self.has_openers() && kind != Kind::CLASSIC && !self.appearance.large_print)
                    })
                };
                let extras = Extras {
                    code,
                    footer: footer(composer).map_or(0.0, |footer| footer.height() + composer.style.small),
                };
                let mut arrangement =
                    Arrangement::choose(&composer.style, kind, Face::Puzzle, self.options.per_page, extras)?;
                if self.options.per_page.is_none() {
                    let count = puzzles_per_sheet(arrangement.count, of_kind.len());
                    arrangement = Arrangement::new(&composer.style, Face::Puzzle, count, extras);
                }
                for sheet in sheets(of_kind, Face::Puzzle, |_| arrangement.count) {
                    composer.new_page(Some(&title));
                    unmarked.take().into_iter().for_each(|title| composer.bookmark(title));
                    let slots: Vec<_> = (position..).zip(sheet.entries).map(slot).collect();
                    composer.grids(Face::Puzzle, &arrangement, &slots, footer(composer));
                    position += slots.len();
                }
            }
        }
        Ok(())
    }

    /// Gives the page of each answer.
    pub(super) fn answers<'b>(&'b self, composer: &mut Composer<'b>) -> Result<Vec<usize>> {
        let mut pages = Vec::new();
        let slot = |(position, &entry): (usize, &&'b Entry)| Slot {
            entry,
            name: self.number(position).to_string(),
            label: None,
            reference: None,
            linked: false,
            code: None,
        };
        for of_kind in self.entries.chunk_by(|a, b| a.kind() == b.kind()) {
            let arrangement = Arrangement::choose(
                &composer.style,
                of_kind[0].kind(),
                Face::Answer,
                self.options.answers_per_page,
                Extras::default(),
            )?;
            for sheet in sheets(of_kind, Face::Answer, |_| arrangement.count) {
                composer.new_page(Some("Answers"));
                if pages.is_empty() {
                    composer.bookmark("Answers");
                }
                let slots: Vec<_> = (pages.len()..).zip(sheet.entries).map(slot).collect();
                composer.grids(Face::Answer, &arrangement, &slots, None);
                pages.extend(slots.iter().map(|_| composer.page()));
            }
        }
        Ok(pages)
    }
}
