//! The pages of a site: the index, and the booklets.

use crate::book::{Sheet, puzzles_per_sheet, sheets};
use crate::catalog::{Entry, Section, sections};
use crate::site::routes;
use crate::sudoku::figure::Face;

const PUZZLES_PER_INDEX_PAGE: usize = 120;
const PUZZLES_PER_BOOKLET: usize = 120;

pub struct SitePlan<'a> {
    pub sections: Vec<Section<'a>>,
    pub index: Vec<IndexPage>,
    /// The whole set first, then each section.
    pub booklets: Vec<Booklet<'a>>,
}

/// For each section on the page, its position and the range of its entries shown.
pub type IndexPage = Vec<(usize, std::ops::Range<usize>)>;

pub struct Booklet<'a> {
    /// Safe in an address: `hard-1`.
    pub name: String,
    pub title: String,
    /// `None` for a part of the whole set.
    pub section: Option<usize>,
    pub entries: Vec<&'a Entry>,
}

impl<'a> SitePlan<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let sections = sections(entries);
        let everything: Vec<&Entry> = sections.iter().flat_map(|section| &section.entries).copied().collect();
        let mut booklets = split("all", "All puzzles", None, &everything);
        for (at, section) in sections.iter().enumerate() {
            booklets.extend(split(&section.slug(), &section.title(), Some(at), &section.entries));
        }
        Self { index: paginate(&sections), sections, booklets }
    }

    /// The address of a section's puzzle in the index.
    pub fn index_route(&self, section: usize, position: usize) -> String {
        let before: usize = self.sections[..section].iter().map(|section| section.entries.len()).sum();
        format!("{}#{}", routes::index((before + position) / PUZZLES_PER_INDEX_PAGE + 1), self.sections[section].slug())
    }
}

fn paginate(sections: &[Section]) -> Vec<IndexPage> {
    let (mut pages, mut room) = (Vec::<IndexPage>::new(), 0);
    for (at, section) in sections.iter().enumerate() {
        let mut start = 0;
        while start < section.entries.len() {
            if room == 0 {
                pages.push(Vec::new());
                room = PUZZLES_PER_INDEX_PAGE;
            }
            let end = section.entries.len().min(start + room);
            pages.last_mut().into_iter().for_each(|page| page.push((at, start..end)));
            (room, start) = (room - (end - start), end);
        }
    }
    pages
}

fn split<'a>(slug: &str, title: &str, section: Option<usize>, entries: &[&'a Entry]) -> Vec<Booklet<'a>> {
    let booklet = |(number, entries): (usize, &[&'a Entry])| Booklet {
        name: format!("{slug}-{number}"),
        title: format!("{title}, booklet {number}"),
        section,
        entries: entries.to_vec(),
    };
    (1..).zip(entries.chunks(PUZZLES_PER_BOOKLET)).map(booklet).collect()
}

impl Booklet<'_> {
    pub fn sheets(&self, large_print: bool) -> Vec<Sheet<'_>> {
        // Puzzles and answers to a sheet.
        let capacity = |entry: &Entry| match (entry.kind().size(), large_print) {
            (..=6, false) => (6, 20),
            (..=9, false) => (4, 12),
            (12, false) => (2, 6),
            (_, false) => (1, 4),
            (4, true) => (2, 6),
            (..=9, true) => (1, 4),
            (_, true) => (1, 1),
        };
        let mut all =
            sheets(&self.entries, Face::Puzzle, |of_kind| puzzles_per_sheet(capacity(of_kind[0]).0, of_kind.len()));
        all.extend(sheets(&self.entries, Face::Answer, |of_kind| capacity(of_kind[0]).1));
        all
    }
}
