//! Where a seed comes from when none is given.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use rand::TryRng;
use rand::rngs::SysRng;
use serde::Deserialize;

use crate::job::{Error, IoContext, Result, phrase, setting};

/// Ten characters that are easy to read out and type.
pub fn fresh() -> Result<String> {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let mut bytes = [0; 10];
    if SysRng.try_fill_bytes(&mut bytes).is_err() {
        return Err(Error::unmet("this system gives no random numbers").advise(phrase!["choose a ", setting("seed")]));
    }
    Ok(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
}

/// The seed in a `puzzles.json`, if the file is there and has one.
pub fn stored_in(list: &Path) -> Result<Option<String>> {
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
