//! The shapes that givens can make: built-in ones, and users' drawings.

use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;

use crate::job::{Error, Result, read_text, setting};
use crate::sudoku::board::Kind;
use crate::sudoku::generate::Pattern;

/// Blocks of drawings side by side, each under its name. Seeds hang on them, so none ever changes.
const BUILT_IN: &str = include_str!("built-in.txt");
/// It lets a section do without the pattern at the top of the file.
const NONE: &str = "none";
const LETTER: &str = "letter-";

fn built_ins() -> Vec<(&'static str, Pattern)> {
    let lines = Vec::from_iter(BUILT_IN.lines().filter(|line| !line.is_empty()));
    let mut all = Vec::new();
    for block in lines.chunks(1 + Kind::CLASSIC.side()) {
        for (at, name) in block[0].split_whitespace().enumerate() {
            let rows = block[1..].iter().filter_map(|line| line.split_whitespace().nth(at));
            all.push((name, Pattern::new(rows.flat_map(str::chars).map(|cell| cell != '.').collect())));
        }
    }
    all
}

/// A letter alone stands for its pattern too.
fn built_in(choice: &Path) -> Option<Pattern> {
    let choice = choice.to_str()?.to_ascii_lowercase();
    let is_named = |name: &str| name == choice || name.strip_prefix(LETTER) == Some(&choice);
    built_ins().into_iter().find(|(name, _)| is_named(name)).map(|(_, pattern)| pattern)
}

fn is_none(choice: &Path) -> bool {
    choice.as_os_str().eq_ignore_ascii_case(NONE)
}

/// Whether a choice is a path, and not a name.
pub fn is_file(choice: &Path) -> bool {
    !is_none(choice) && built_in(choice).is_none()
}

pub fn read(choice: &Path) -> Result<Option<Pattern>> {
    let pattern = match built_in(choice) {
        None if is_none(choice) => return Ok(None),
        None if !choice.exists() && choice.extension().is_none() => Err(unknown(choice)),
        None => read_text(choice).and_then(|text| parse(&text, choice)),
        Some(pattern) => Ok(pattern),
    };
    pattern.map(Some).map_err(|error| error.blame(setting("pattern")))
}

fn unknown(choice: &Path) -> Error {
    let names = Vec::from_iter(built_ins().into_iter().map(|(name, _)| name).filter(|name| !name.starts_with(LETTER)));
    Error::usage(format!("{} is neither a file nor a built-in pattern", choice.display()))
        .advise(format!("choose from {}, or a letter from a to z", names.join(", ")))
}

/// A cell is what shows as one character, so an emoji is one. Spaces and empty lines only lay a drawing out.
fn parse(text: &str, path: &Path) -> Result<Pattern> {
    let is_cell = |cell: &&str| !cell.chars().all(char::is_whitespace);
    let cells = |line: &str| Vec::from_iter(line.graphemes(true).filter(is_cell).map(|cell| cell != "."));
    let rows = Vec::from_iter((1..).zip(text.lines().map(cells)).filter(|(_, cells)| !cells.is_empty()));
    let refuse = |place: String, cause: String| {
        Error::input(format!("{}{place}: {cause}", path.display()))
            .advise("draw a row on each line, with . for a blank cell and any other character but a space for a given")
    };
    let is_side = |side: usize| Kind::all().any(|kind| kind.side() == side);
    match &rows[..] {
        [] => return Err(refuse(String::new(), "it is empty".into())),
        [(_, cells)] if is_side(cells.len().isqrt()) && cells.len().isqrt().pow(2) == cells.len() => {}
        _ if !is_side(rows.len()) => {
            return Err(refuse(String::new(), format!("the number of rows is {}, and no grid has that", rows.len())));
        }
        _ => {
            if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != rows.len()) {
                let cause =
                    format!("there are {} rows, so each needs as many cells, and this has {}", rows.len(), cells.len());
                return Err(refuse(format!(":{line}"), cause));
            }
        }
    }
    Ok(Pattern::new(rows.into_iter().flat_map(|(_, cells)| cells).collect()))
}
