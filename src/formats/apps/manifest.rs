//! Reads `puzzles.json`. It is checked like any other file: only the puzzles, their ids, their
//! dates and their sections are believed.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::formats::rules::Rules;
use crate::formats::source::LineCounter;
use crate::formats::tree::json;
use crate::formats::{Record, markings};
use crate::sudoku::board::{Grid, Layout, Variant};
use crate::sudoku::line;

/// The version of the file's format.
pub const FORMAT: u64 = 1;
const LONGEST_ID: usize = 100;

/// Only a book's list has this key, and it comes straight after the versions.
pub const BOOK_KEY: &str = "\"book\":";

pub fn is_book_list(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.contains("\"generator\":") && start.contains(BOOK_KEY)
}

#[derive(Deserialize)]
struct Manifest<'a> {
    format: u64,
    generator: Option<u64>,
    #[serde(borrow)]
    puzzles: Option<&'a RawValue>,
}

/// What every entry of ours has.
#[derive(Deserialize)]
struct Listed {
    #[serde(rename = "puzzle")]
    _puzzle: String,
}

#[derive(Deserialize)]
struct PuzzleJson {
    id: Option<String>,
    /// Another program may have a field of this name that is no title.
    section: Option<Box<RawValue>>,
    date: Option<Box<RawValue>>,
    variant: Option<Variant>,
    puzzle: String,
    regions: Option<Vec<usize>>,
}

/// `None` if it is another program's JSON, which may have a `format` too. The text starts on `line`.
pub fn read(text: &str, line: usize, variant: Variant) -> Option<Vec<Record>> {
    let Manifest { format, generator, puzzles } = serde_json::from_str(text).ok().filter(|_| text.starts_with('{'))?;
    let entries = puzzles.and_then(|list| serde_json::from_str::<Vec<&RawValue>>(list.get()).ok());
    let is_listed =
        |entry: &&RawValue| entry.get().starts_with('{') && serde_json::from_str::<Listed>(entry.get()).is_ok();
    if generator.is_none() && !entries.as_ref()?.iter().all(is_listed) {
        return None;
    }
    if format > FORMAT {
        let cause = format!(
            "it has format {format}, and this gen-site reads up to format {FORMAT}; upgrade to a newer gen-site"
        );
        return Some(vec![Record::bad(line, cause)]);
    }
    let mut lines = LineCounter::new(text, line);
    let record = |raw: &RawValue| {
        let puzzle = serde_json::from_str::<PuzzleJson>(raw.get())
            .map_err(|error| format!("this is not a puzzle: {error} of it"));
        let grid = puzzle.as_ref().map_err(String::clone).and_then(|puzzle| puzzle.grid(raw.get(), variant));
        let (id, section, date) = puzzle.map(|puzzle| (puzzle.id, puzzle.section, puzzle.date)).unwrap_or_default();
        let is_dated = id.as_ref().zip(date).is_some_and(|(id, date)| id.ends_with(date.get().trim_matches('"')));
        let section = section.and_then(|raw| serde_json::from_str(raw.get()).ok());
        Record { id, section, is_dated, ..Record::new(lines.line_of(raw.get()), grid) }
    };
    Some(entries?.into_iter().map(record).collect())
}

/// An id becomes a file's name and part of an address, on any system.
fn is_safe(id: &str) -> bool {
    let stem = id.to_ascii_lowercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    (1..=LONGEST_ID).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        && !is_device
        && !id.starts_with('-')
}

impl PuzzleJson {
    /// `text` is the whole entry.
    fn grid(&self, text: &str, usual: Variant) -> Result<Grid, String> {
        if let Some(id) = self.id.as_ref().filter(|id| !is_safe(id)) {
            let shown: String = id.chars().take(LONGEST_ID).collect();
            return Err(format!(
                "the id {shown:?} cannot name a page: use up to {LONGEST_ID} letters, digits, - and _"
            ));
        }
        let (cells, mut marked) = (line::cells(&self.puzzle).map_err(|error| error.to_string())?, Rules::default());
        if markings::may_be_in(text) {
            for (key, list) in json::parse(text, 1).map_err(|damage| damage.cause)?.entries() {
                markings::read(key, list, &mut marked)?;
            }
        }
        let kind = line::kind(cells.len(), self.variant.or(marked.variant).unwrap_or(usual))?;
        let name = kind.variant().name();
        let layout = match (&self.regions, marked.variant) {
            (_, Some(other)) if other != kind.variant() => {
                return Err(format!("its variant is {name}, and it has the markings of {}", other.name()));
            }
            (Some(regions), _) if kind.variant() == Variant::Jigsaw => Layout::checked_jigsaw(kind, regions)?,
            (Some(_), _) => return Err("only a jigsaw has regions".into()),
            (None, _) if kind.variant() == Variant::Jigsaw => return Err("a jigsaw needs its regions".into()),
            (None, _) => Layout::checked(kind, &marked.markings)?,
        };
        Ok(Grid::new(layout, cells))
    }
}
