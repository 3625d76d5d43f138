//! Reads `puzzles.json`. It is checked like any other file: only the puzzles, their ids and their
//! sections are believed.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Record;
use super::text::LineCounter;
use crate::sudoku::board::{Grid, Kind, Layout, Variant};
use crate::sudoku::line;

/// The version of the file's format.
pub const FORMAT: u64 = 1;
const LONGEST_ID: usize = 100;

#[derive(Deserialize)]
struct Version {
    format: Option<u64>,
}

#[derive(Deserialize)]
struct Manifest<'a> {
    #[serde(borrow)]
    puzzles: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct PuzzleJson {
    id: Option<String>,
    /// Another program may have a field of this name that is no title.
    section: Option<Box<RawValue>>,
    variant: Option<Variant>,
    puzzle: String,
    regions: Option<Vec<usize>>,
    cages: Option<Vec<CageJson>>,
}

#[derive(Deserialize)]
struct CageJson {
    sum: usize,
    cells: Vec<usize>,
}

/// `None` if it is another program's JSON.
pub fn read(text: &str, variant: Variant) -> Option<Vec<Record>> {
    let damaged =
        |error: serde_json::Error| vec![Record::bad(error.line().max(1), format!("the JSON is damaged: {error}"))];
    let format = match serde_json::from_str::<Version>(text) {
        Ok(version) => version.format?,
        Err(error) => return Some(damaged(error)),
    };
    if format > FORMAT {
        return Some(vec![Record::bad(
            1,
            format!(
                "it has format {format}, and this gen-site reads up to format {FORMAT}; upgrade to a newer gen-site"
            ),
        )]);
    }
    let mut lines = LineCounter::new(text);
    let record = |raw: &RawValue| {
        let line = lines.line_at(raw.get().as_ptr().addr() - text.as_ptr().addr());
        let puzzle = serde_json::from_str::<PuzzleJson>(raw.get())
            .map_err(|error| format!("this is not a puzzle: {error} of it"));
        let grid = puzzle.as_ref().map_err(String::clone).and_then(|puzzle| puzzle.grid(variant));
        let (id, section) = puzzle.map(|puzzle| (puzzle.id, puzzle.section)).unwrap_or_default();
        Record { line, id, section: section.and_then(|raw| serde_json::from_str(raw.get()).ok()), grid }
    };
    Some(
        serde_json::from_str::<Manifest>(text)
            .map_or_else(damaged, |manifest| manifest.puzzles.into_iter().map(record).collect()),
    )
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
    fn grid(&self, usual: Variant) -> Result<Grid, String> {
        if let Some(id) = self.id.as_ref().filter(|id| !is_safe(id)) {
            let shown: String = id.chars().take(LONGEST_ID).collect();
            return Err(format!(
                "the id {shown:?} cannot name a page: use up to {LONGEST_ID} letters, digits, - and _"
            ));
        }
        let (size, cells) = line::cells(&self.puzzle).map_err(|error| error.to_string())?;
        let variant = self.variant.unwrap_or(usual);
        let kind = Kind::new(size, variant).ok_or_else(|| format!("there is no {size}x{size} {}", variant.name()))?;
        let layout = match (variant, &self.regions, &self.cages) {
            (Variant::Jigsaw, Some(regions), None) => Layout::checked_jigsaw(kind, regions)?,
            (Variant::Killer, None, Some(cages)) => {
                Layout::checked_killer(kind, cages.iter().map(|cage| (cage.sum, &cage.cells[..])))?
            }
            (_, None, None) => {
                Layout::standard(kind).ok_or_else(|| format!("a {} needs its regions or cages", variant.name()))?
            }
            _ => return Err("only a jigsaw has regions, and only a killer has cages".into()),
        };
        Ok(Grid::new(layout, cells))
    }
}
