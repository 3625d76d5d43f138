//! A site's booklet as pages: the same sheets as its HTML form.

use crate::book::{Appearance, Arrangement, Composer, Extras, Slot, Style};
use crate::catalog::Entry;
use crate::site::Booklet;
use crate::sudoku::explain;
use crate::sudoku::figure::Face;
use crate::typeset::{Document, Navigation, Typeface};

impl<'a> Booklet<'a> {
    pub fn document(&'a self, appearance: &Appearance, typeface: &'a Typeface, page: (f32, f32)) -> Document<'a> {
        let style = Style::new(page, appearance.large_print, false, 0.0);
        let (mut composer, sheets) = (Composer::new(style, typeface), self.sheets(appearance.large_print));
        let keys = sheets.iter().enumerate().filter(|(_, sheet)| sheet.face == Face::Answer);
        let mut answer_pages = keys.flat_map(|(page, sheet)| sheet.entries.iter().map(move |_| page));
        for (page, sheet) in sheets.iter().enumerate() {
            let is_key = sheet.face == Face::Answer;
            let part = if is_key { "Answers" } else { &self.title };
            composer.new_page(Some(part));
            if page == 0 || sheets[page - 1].face != sheet.face {
                composer.bookmark(if is_key { "Answers" } else { "Puzzles" });
            }
            let slot = |&entry: &&'a Entry| Slot {
                entry,
                name: entry.name(),
                label: (!is_key).then(|| entry.label()),
                reference: if is_key { None } else { answer_pages.next().map(|page| (crate::book::TO_ANSWER, page)) },
                linked: true,
                code: None,
            };
            let slots: Vec<_> = sheet.entries.iter().map(slot).collect();
            let footer = composer.footer(&explain::rules(sheet.entries[0].kind(), &appearance.symbols), sheet.face);
            let extras =
                Extras { code: None, footer: footer.as_ref().map_or(0.0, |footer| footer.height() + style.small) };
            composer.grids(sheet.face, &Arrangement::new(&style, sheet.face, sheet.capacity, extras), &slots, footer);
        }
        let bookmarks = std::mem::take(&mut composer.bookmarks);
        let navigation =
            Some(Navigation { title: format!("{}: {}", appearance.title, self.title), author: None, bookmarks });
        Document { size: page, pages: composer.finish(&appearance.title), limits: style.limits, navigation }
    }
}
