//! A folder with a picture of each puzzle and each answer.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::picture::SVG_CELL;
use super::{Artist, Engraver, Format, ListSpec};
use crate::catalog::Entry;
use crate::job::{Event, Listener, Result, parallel, values};
use crate::output::{Files, Protected};
use crate::sudoku::board::Kind;
use crate::sudoku::figure::Face;
use crate::typeset::{Pictures, Typeface};

/// So many puzzles are drawn at once.
const BATCH: usize = 64;
const FACES: [Face; 2] = [Face::Puzzle, Face::Answer];

/// With no `engraver`, the files are SVG.
pub fn write(
    spec: &ListSpec,
    artist: &Artist,
    engraver: Option<&Engraver>,
    kinds: &[Kind],
    entries: &mut dyn Iterator<Item = Result<Entry>>,
    on: Listener,
) -> Result<()> {
    let cell = engraver.map_or(Ok(SVG_CELL), |engraver| engraver.largest_cell(kinds, spec.format))?;
    let small_type = engraver.map(|engraver| engraver.small_type(kinds, spec.format)).unwrap_or_default();
    artist.shortfalls(kinds, cell).iter().chain(&small_type).for_each(|warning| on(Event::Note(warning)));
    let draw = |entry: &Entry, face| match engraver {
        None => Ok(artist.svg(entry, face).into_bytes()),
        Some(engraver) if spec.format == Format::Png => Ok(engraver.png(artist, entry, face)),
        Some(engraver) => engraver.pdf(artist, entry, face),
    };
    let folder = spec.out.as_deref().unwrap_or(Path::new(""));
    values::checked("out", values::folder(folder))?;
    let mut inputs = Vec::from_iter(spec.words.clone().map(|path| ("words", path)));
    inputs.extend(artist.pictures.into_iter().flat_map(Pictures::files).map(|path| ("pictures", path)));
    inputs.extend(spec.font.iter().map(|font| ("font", Typeface::file_of(font))));
    let protected = Protected::new(&spec.puzzles, &inputs);
    let (mut files, mut taken, mut replaced) = (Files::open(folder, &protected, on)?, HashSet::new(), 0);
    let (mut entries, extension) = (entries.peekable(), spec.format.extension().unwrap_or_default());
    while entries.peek().is_some() {
        let batch: Vec<Entry> = entries.by_ref().take(BATCH).collect::<Result<_>>()?;
        let wanted: Vec<_> = batch.iter().flat_map(|entry| FACES.map(|face| (entry, face))).collect();
        let drawn = parallel::try_map(&wanted, |&(entry, face)| draw(entry, face))?;
        for (&(entry, face), bytes) in wanted.iter().zip(drawn) {
            let name = free_name(entry, face, extension, &mut taken, on);
            files.write(name.as_ref(), &bytes)?;
            let path = folder.join(&name);
            if path.exists() && !fs::read(&path).is_ok_and(|old| old == bytes) {
                replaced += 1;
            }
        }
    }
    files.commit()?;
    if replaced > 0 {
        let files = if replaced == 1 { "file" } else { "files" };
        on(Event::Note(&format!("Replaced {replaced} {files} in {} that had other content.", folder.display())));
    }
    Ok(())
}

/// The answer to `a` and the puzzle `a-answer` want one name, and some systems ignore case. No two ids are
/// alike and none has a dot, so the second picture's name is always free.
fn free_name(entry: &Entry, face: Face, extension: &str, taken: &mut HashSet<String>, on: Listener) -> String {
    let (suffix, picture) = if face == Face::Answer { ("-answer", "answer to") } else { ("", "puzzle") };
    let stem = format!("{}{suffix}", entry.id);
    if taken.insert(stem.to_lowercase()) {
        return format!("{stem}.{extension}");
    }
    let name = format!("{stem}.2.{extension}");
    on(Event::Note(&format!("The {picture} {} is in {name}, as another picture has its name.", entry.id)));
    name
}
