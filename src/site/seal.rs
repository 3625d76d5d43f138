//! The last field of a site's `puzzles.json`: a digest of the rest, of the engine, and of what decides each id's puzzle.
//! While it holds, a rebuild takes its puzzles from the list. After any edit or upgrade, it makes them all again.

use std::path::Path;

use sha2::{Digest, Sha256};

use super::asset::hex;
use super::assets::ENGINE;
use crate::catalog::{Known, Request};

const END: &[u8] = b"\n}\n";

/// What takes the place of the list's end.
fn sealed_end(body: &[u8], streams: &str) -> String {
    let digest = Sha256::new_with_prefix(ENGINE).chain_update(streams).chain_update(body).finalize();
    format!(",\n\"digest\": \"{}\"\n}}\n", hex(&digest[..16]))
}

pub fn sealed(mut list: Vec<u8>, request: &Request) -> Vec<u8> {
    if let Some(streams) = request.streams() {
        list.truncate(list.len() - END.len());
        list.extend(sealed_end(&list, &streams).bytes());
    }
    list
}

/// `list` is what the file at `path` holds.
pub fn known(path: &Path, list: &[u8], request: &Request) -> Option<Known> {
    let streams = request.streams()?;
    let (body, end) = list.split_at(memchr::memmem::rfind(list, b",\n\"digest\"")?);
    if end == sealed_end(body, &streams).as_bytes() { Known::read(path).ok() } else { None }
}
