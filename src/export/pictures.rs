//! A folder with a picture of each puzzle and each answer.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::ListSpec;
use super::picture::Artist;
use crate::catalog::Entry;
use crate::job::{Event, Listener, Result, values};
use crate::output::{Files, Protected};
use crate::sudoku::figure::Face;
use crate::typeset::Pictures;

pub fn write(
    spec: &ListSpec,
    artist: &Artist,
    entries: &mut dyn Iterator<Item = Result<Entry>>,
    on: Listener,
) -> Result<()> {
    let folder = spec.out.as_deref().unwrap_or(Path::new(""));
    values::checked("out", values::folder(folder))?;
    let mut inputs = Vec::from_iter(spec.words.clone().map(|path| ("words", path)));
    inputs.extend(artist.pictures.into_iter().flat_map(Pictures::files).map(|path| ("pictures", path)));
    let protected = Protected::new(&spec.puzzles, &inputs);
    let (mut files, mut taken, mut replaced) = (Files::open(folder, &protected, on)?, HashSet::new(), 0);
    for entry in entries {
        let entry = entry?;
        for (face, suffix) in [(Face::Puzzle, ""), (Face::Answer, "-answer")] {
            let name = free_name(&format!("{}{suffix}", entry.id), &mut taken, |name| {
                let picture = if face == Face::Answer { "answer to" } else { "puzzle" };
                on(Event::Note(&format!("The {picture} {} is in {name}, as another picture has its name.", entry.id)));
            });
            let (svg, path) = (artist.svg(&entry, face), folder.join(&name));
            files.write(name.as_ref(), svg.as_bytes())?;
            if path.exists() && !fs::read(&path).is_ok_and(|old| old == svg.as_bytes()) {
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
fn free_name(stem: &str, taken: &mut HashSet<String>, on_clash: impl Fn(&str)) -> String {
    if taken.insert(stem.to_lowercase()) {
        return format!("{stem}.svg");
    }
    let name = format!("{stem}.2.svg");
    on_clash(&name);
    name
}
