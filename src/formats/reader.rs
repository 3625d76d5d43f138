//! The one reader of users' files. It streams, a batch of puzzles at a time.

use std::io::{self, BufRead, Cursor, Read};

use super::scan::Scanner;
use super::text::{self, LineError, Lines};
use super::{Record, manifest, opensudoku};
use crate::sudoku::board::Variant;

/// JSON and XML are held in memory whole. A site's largest `puzzles.json` is well under this.
const LARGEST_DOCUMENT: u64 = 256 << 20;
/// How much of a document's start is searched for what kind it is.
const HEAD: u64 = 1 << 18;

pub struct Reader<'a> {
    /// `None` once there are no more.
    lines: Option<Lines<'a>>,
    scanner: Scanner,
}

impl<'a> Reader<'a> {
    /// `variant` is for puzzles that do not name their own. `length` is the file's, if it is known.
    pub fn new(bytes: impl Read + 'a, length: Option<u64>, variant: Variant) -> io::Result<Self> {
        let (mut source, mut scanner) = (text::decoded(bytes)?, Scanner::new(variant));
        let mut head = Vec::new();
        // The first read may bring only a few bytes, and those may be spaces.
        while head.trim_ascii().is_empty() && head.len() < HEAD as usize && !source.fill_buf()?.is_empty() {
            head.extend_from_slice(source.buffer());
            source.consume(source.buffer().len());
        }
        let opening = head.trim_ascii_start().first().copied();
        if matches!(opening, Some(b'{' | b'<')) {
            source.by_ref().take(HEAD).read_to_end(&mut head)?;
        }
        let holds = |words: [&str; 2]| words.iter().any(|word| memchr::memmem::find(&head, word.as_bytes()).is_some());
        let read_document = match opening {
            Some(b'{') if holds(["\"puzzles\"", "\"format\""]) => manifest::read,
            Some(b'<') if holds(["<opensudoku", "<game "]) => opensudoku::read,
            _ => return Ok(Self { lines: Some(Lines::new(text::buffered(Cursor::new(head).chain(source)))), scanner }),
        };
        if length.is_none_or(|length| length <= LARGEST_DOCUMENT) {
            source.take(LARGEST_DOCUMENT).read_to_end(&mut head)?;
        }
        let records = match length.unwrap_or(0).max(head.len() as u64) {
            ..=LARGEST_DOCUMENT => read_document(&text::to_text(&head), variant),
            _ => Some(vec![Record::bad(
                1,
                format!(
                    "JSON and XML files have a limit of {} MB; split it, or use one puzzle to a line",
                    LARGEST_DOCUMENT >> 20
                ),
            )]),
        };
        // Another program's JSON is searched like any other text.
        let lines = records.is_none().then(|| Lines::new(text::buffered(Cursor::new(head))));
        scanner.found = records.unwrap_or_default();
        Ok(Self { lines, scanner })
    }
}

/// A batch ends where the input pauses, so a program that sends one puzzle gets its answer at once.
impl Iterator for Reader<'_> {
    type Item = io::Result<Vec<Record>>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(lines) = self.lines.as_mut().filter(|lines| self.scanner.found.is_empty() || lines.is_ready()) {
            let number = lines.number + 1;
            let goes_on = match lines.next_line() {
                Ok(Some(line)) => self.scanner.line(number, line).map(|()| true),
                Ok(None) => Ok(false),
                Err(LineError::Refused(cause)) => Err(cause),
                Err(LineError::Io(error)) => return Some(Err(error)),
            };
            if goes_on != Ok(true) {
                self.lines = None;
                self.scanner.finish();
                if let Err(cause) = goes_on {
                    self.scanner.found.push(Record::bad(number, cause));
                }
            }
        }
        Some(std::mem::take(&mut self.scanner.found)).filter(|batch| !batch.is_empty()).map(Ok)
    }
}
