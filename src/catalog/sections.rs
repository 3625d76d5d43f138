//! Puzzles grouped by kind and level.

use std::collections::BTreeMap;

use crate::catalog::Entry;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;

pub struct Section<'a> {
    pub kind: Kind,
    pub level: Level,
    /// In the order dealt or given.
    pub entries: Vec<&'a Entry>,
}

impl Section<'_> {
    /// Safe in an address: `hard`.
    pub fn slug(&self) -> String {
        Entry::series(self.kind, Some(self.level))
    }

    pub fn title(&self) -> String {
        if self.kind == Kind::CLASSIC {
            self.level.title().into()
        } else {
            format!("{} {}", self.kind.title(), self.level.title())
        }
    }
}

/// By kind, then easiest first.
pub fn sections(entries: &[Entry]) -> Vec<Section<'_>> {
    let mut groups: BTreeMap<(Kind, Level), Vec<&Entry>> = BTreeMap::new();
    entries.iter().for_each(|entry| groups.entry((entry.kind(), entry.level())).or_default().push(entry));
    groups.into_iter().map(|((kind, level), entries)| Section { kind, level, entries }).collect()
}

/// The kinds of some sections, in order.
pub fn kinds(sections: &[Section]) -> Vec<Kind> {
    sections.chunk_by(|a, b| a.kind == b.kind).map(|sections| sections[0].kind).collect()
}
