//! Reads puzzles from a stream, a batch at a time.

use std::io::{self, BufRead, BufReader, Read};

use super::{line, manifest};
use crate::board::{Grid, Variant};

/// One puzzle of a file, or why the text there is not one.
pub struct Record {
    /// The line that it starts on, from 1.
    pub line: usize,
    pub id: Option<String>,
    pub grid: Result<Grid, String>,
}

/// A batch ends where the input pauses, so a program that sends one puzzle gets its answer at once.
pub fn read(source: impl Read, variant: Variant) -> impl Iterator<Item = io::Result<Vec<Record>>> {
    let (mut source, mut line, mut bytes) = (BufReader::with_capacity(1 << 18, source), 0, Vec::new());
    std::iter::from_fn(move || {
        let mut batch = Vec::new();
        while batch.is_empty() || source.buffer().contains(&b'\n') {
            bytes.clear();
            match source.read_until(b'\n', &mut bytes) {
                Ok(0) => return None,
                Ok(_) => line += 1,
                Err(error) => return Some(Err(error)),
            }
            if line == 1 && bytes.starts_with(b"{") {
                let records =
                    source.read_to_end(&mut bytes).map(|_| manifest::read(&String::from_utf8_lossy(&bytes), variant));
                return Some(records.map(|records| {
                    records.unwrap_or_else(|(line, cause)| vec![Record { line, id: None, grid: Err(cause) }])
                }));
            }
            let text = String::from_utf8_lossy(&bytes);
            let word =
                text.trim_start_matches('\u{feff}').split_whitespace().next().filter(|word| !word.starts_with('#'));
            batch.extend(word.map(|word| {
                Record {
                    line,
                    id: None,
                    grid: line::cells(word)
                        .map_err(|error| error.to_string())
                        .and_then(|(size, cells)| line::grid(size, cells, variant)),
                }
            }));
        }
        Some(Ok(batch))
    })
}
