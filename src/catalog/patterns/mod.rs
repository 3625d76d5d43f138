//! The shapes that givens can make: built-in ones, and users' drawings.

mod drawing;

use std::path::Path;

use crate::job::{Error, Result, setting};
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
        None => drawing::read(choice),
        Some(pattern) => Ok(pattern),
    };
    pattern.map(Some).map_err(|error| error.blame(setting("pattern")))
}

fn unknown(choice: &Path) -> Error {
    let names = Vec::from_iter(built_ins().into_iter().map(|(name, _)| name).filter(|name| !name.starts_with(LETTER)));
    Error::usage(format!("{} is neither a file nor a built-in pattern", choice.display())).advise(format!(
        "choose from {}, or a letter from a to z. To spell a word, give each letter a section",
        names.join(", ")
    ))
}
