//! Where a seed comes from when none is given.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;
use serde::Deserialize;

use super::files_in;
use super::run::Run;
use crate::job::{Error, Event, IoContext, Listener, Result, phrase, setting};

/// Ten characters that are easy to read out and type.
pub fn fresh() -> Result<String> {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let mut bytes = [0; 10];
    if SysRng.try_fill_bytes(&mut bytes).is_err() {
        return Err(Error::unmet("this system gives no random numbers").advise(phrase!["choose a ", setting("seed")]));
    }
    Ok(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
}

/// `earlier_list` is the `puzzles.json` that the site being rebuilt was given.
pub fn stored_or_fresh(earlier_list: Option<&Path>, is_daily: bool, on: Listener) -> Result<String> {
    if let Some(seed) = earlier_list.map(stored_in).transpose()?.flatten() {
        return Ok(seed);
    }
    let lost = earlier_list.filter(|list| !list.exists());
    match (lost.map(|list| format!("the site's seed was in {}, which is gone", list.display())), is_daily) {
        // A new one would change days that people have played.
        (Some(cause), true) => return Err(Error::input(cause).advise(phrase!["give ", setting("seed")])),
        (Some(cause), false) => on(Event::Note(&format!("The puzzles are all new, since {cause}."))),
        (None, true) => {
            let way_out = "To have the same ones in a site, a book or another run, give each the seed below";
            on(Event::Note(&format!("There is no seed, so these days get new puzzles. {way_out}.")));
        }
        (None, false) => {}
    }
    fresh()
}

/// The seed in a `puzzles.json`, if the file is there and has one.
fn stored_in(list: &Path) -> Result<Option<String>> {
    #[derive(Deserialize)]
    struct Seeded {
        seed: Option<String>,
    }
    let seeded: io::Result<Seeded> = match File::open(list) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        file => file.and_then(|file| Ok(serde_json::from_reader(BufReader::new(file))?)),
    };
    let seeded = seeded.cannot("read the site's seed from", list);
    Ok(seeded.map_err(|error| error.advise(phrase!["give ", setting("seed")]))?.seed)
}

/// The seed for a site of input alone to store, so that its next build gives the same puzzles where it can.
/// That is its own if it is rebuilt from its own list, or else that of the first list in the input that has one.
/// Failing those it keeps the seed that it had.
pub fn of_input(runs: &[Run], earlier_list: Option<&Path>) -> Option<String> {
    let files: Vec<_> = runs.iter().flat_map(|run| files_in(&run.input)).collect();
    let real_list = earlier_list.and_then(|list| list.canonicalize().ok());
    let own = real_list.filter(|list| files.iter().any(|file| file.canonicalize().is_ok_and(|real| real == *list)));
    // Most files are no such list. What is wrong with one is for the reader of its puzzles to say.
    own.iter().chain(&files).map(PathBuf::as_path).chain(earlier_list).find_map(|list| stored_in(list).ok()?)
}
