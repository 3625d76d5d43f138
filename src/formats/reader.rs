//! The one reader of users' files. It chooses the parser for each part, and streams a batch of puzzles at a time.

use std::io::{self, Cursor, Read};

use super::embedded::{self, Embedded};
use super::finder::Finder;
use super::source::{LARGEST_DOCUMENT, LONGEST_LINE, Source, too_large};
use super::tree::{Damage, xml, yaml};
#[cfg(feature = "publish")]
use super::workbook;
use super::{InputFormat, Record};
use crate::sudoku::board::Variant;

/// How much of a file's start is looked at for what kind it is.
const HEAD: usize = 1 << 16;
/// The most lines that a quoted field of a table may have.
const TALLEST_FIELD: usize = 64;

pub struct Reader<'a> {
    source: Source<'a>,
    finder: Finder,
    format: InputFormat,
    /// It is a pipe or a terminal, where someone may be waiting for an answer.
    is_live: bool,
    /// The text before this position is known not to be JSON.
    not_json: usize,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// Text that is already in memory. `variant` is for puzzles that do not name their own.
    pub fn of_text(text: &'a str, variant: Variant) -> io::Result<Self> {
        let (source, finder) = (Source::new(text.trim_start_matches('\u{feff}').as_bytes()), Finder::new(variant));
        let mut reader =
            Self { source, finder, format: InputFormat::Auto, is_live: false, not_json: 0, is_done: false };
        reader.whole_document(Some(text.len() as u64))?;
        Ok(reader)
    }

    /// A file or a pipe. `length` is known for a file on disk.
    #[cfg(feature = "publish")]
    pub fn new(
        mut bytes: impl Read + 'a,
        length: Option<u64>,
        format: InputFormat,
        variant: Variant,
    ) -> io::Result<Self> {
        let (mut start, mut finder) = (Vec::new(), Finder::new(variant));
        bytes.by_ref().take(4).read_to_end(&mut start)?;
        let is_workbook = format == InputFormat::Workbook || (format == InputFormat::Auto && workbook::is_one(&start));
        if is_workbook {
            bytes.by_ref().take(LARGEST_DOCUMENT as u64).read_to_end(&mut start)?;
            match if start.len() > LARGEST_DOCUMENT { Err(too_large()) } else { workbook::sheets(&start) } {
                Ok(sheets) => finder.workbook(&sheets),
                Err(cause) => finder.flaw(1, cause),
            }
        }
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        let source = Source::new(decoder.utf8_passthru(true).strip_bom(true).build(Cursor::new(start).chain(bytes)));
        let mut reader = Self { source, finder, format, is_live: length.is_none(), not_json: 0, is_done: is_workbook };
        if !is_workbook {
            reader.whole_document(length)?;
        }
        Ok(reader)
    }

    /// Reads all of a file that is XML or YAML. If it only looks so, it is left to be read as text.
    fn whole_document(&mut self, length: Option<u64>) -> io::Result<()> {
        // The first read of a pipe may bring only spaces.
        while self.source.rest().trim_ascii().len() < 8 && self.source.rest().len() < HEAD && !self.source.has_ended {
            self.source.fill()?;
        }
        if !self.is_live {
            self.source.fill_to(HEAD)?;
        }
        let head = String::from_utf8_lossy(&self.source.rest()[..HEAD.min(self.source.rest().len())]).into_owned();
        let whole_lines = if head.len() < HEAD { &head } else { head.rsplit_once('\n').unwrap_or_default().0 };
        let (is_xml, is_sure) = match self.format {
            InputFormat::Xml => (true, true),
            InputFormat::Yaml => (false, true),
            InputFormat::Auto if head.trim_start().starts_with('<') => {
                (true, ["<?xml", "<opensudoku", "<game "].iter().any(|tag| head.contains(tag)))
            }
            InputFormat::Auto if yaml::is_likely(whole_lines) => (false, false),
            _ => return Ok(()),
        };
        let is_too_large = length.is_some_and(|length| length > LARGEST_DOCUMENT as u64) || {
            self.source.fill_to(LARGEST_DOCUMENT + 1)?;
            self.source.rest().len() > LARGEST_DOCUMENT
        };
        let text = if is_too_large { "".into() } else { String::from_utf8_lossy(self.source.rest()) };
        let tree = if is_too_large {
            Err(Damage { line: 1, cause: too_large() })
        } else if is_xml {
            xml::parse(&text)
        } else {
            yaml::parse(&text)
        };
        if tree.is_ok() || is_sure {
            self.finder.document(tree);
            self.is_done = true;
        }
        Ok(())
    }

    /// Takes a line, or a value that starts on it.
    fn step(&mut self) -> io::Result<()> {
        let (end, number) = (self.source.line_end(0)?, self.source.line);
        let line = &self.source.rest()[..end];
        if self.source.rest().is_empty() {
            self.is_done = true;
        } else if end == 81 && self.format != InputFormat::Json && self.finder.bare_puzzle(number, line) {
            self.source.pass_line(end);
        } else if is_binary(line, number) {
            let cause = "this is a binary file, or text in an unmarked encoding; save the puzzles as UTF-8 text, CSV or a workbook";
            self.stop(number, cause.into());
        } else if !self.json_values(end)? {
            self.line(end)?;
        }
        Ok(())
    }

    fn stop(&mut self, line: usize, cause: String) {
        self.finder.flaw(line, cause);
        self.is_done = true;
    }

    fn line(&mut self, end: usize) -> io::Result<()> {
        let number = self.source.line;
        if end > LONGEST_LINE {
            let limit = LONGEST_LINE >> 20;
            self.stop(
                number,
                format!("the line is longer than the limit of {limit} MB; put each puzzle on its own line"),
            );
            return Ok(());
        }
        if matches!(self.format, InputFormat::Auto | InputFormat::Csv) {
            let mut row_end = end;
            for _ in 0..TALLEST_FIELD {
                if self.finder.row_or_text(number, &String::from_utf8_lossy(&self.source.rest()[..row_end])) {
                    self.source.pass(self.source.rest().len().min(row_end + 1));
                    return Ok(());
                }
                if row_end == self.source.rest().len() || row_end > LONGEST_LINE {
                    break;
                }
                row_end = self.source.line_end(row_end + 1)?;
            }
        }
        let line = String::from_utf8_lossy(&self.source.rest()[..end]);
        match self.format {
            InputFormat::Line => self.finder.whole_line(number, &line),
            _ => self.finder.text(number, &line),
        }
        self.source.pass_line(end);
        Ok(())
    }

    /// Takes any JSON that starts on the line, and says whether there was any.
    fn json_values(&mut self, end: usize) -> io::Result<bool> {
        let is_asked_for = self.format == InputFormat::Json;
        let line = &self.source.rest()[..end];
        let opening = match self.format {
            InputFormat::Json => line.iter().position(|byte| !byte.is_ascii_whitespace()),
            InputFormat::Auto => embedded::opening(line),
            _ => None,
        };
        let mut start = opening.filter(|start| self.source.position + start >= self.not_json);
        let mut has_taken = false;
        while let Some(at) = start.take() {
            let line = self.source.line;
            match embedded::json(&mut self.source, at, is_asked_for)? {
                Embedded::Value { end } => {
                    self.finder.json(line, &String::from_utf8_lossy(&self.source.rest()[at..end]));
                    self.source.pass(end);
                    start = embedded::next_opening(self.source.rest());
                }
                Embedded::Damaged(Damage { line, cause }) => self.stop(line, cause),
                Embedded::Text { until } => {
                    self.not_json = self.source.position + until;
                    break;
                }
            }
            has_taken = true;
        }
        Ok(has_taken)
    }
}

fn is_binary(line: &[u8], number: usize) -> bool {
    line.iter().fold(false, |found, &byte| found | (byte < b'\t')) || (number == 1 && line.starts_with(b"%PDF-"))
}

/// A batch ends where the input pauses, so a program that sends one puzzle gets its answer at once.
impl Iterator for Reader<'_> {
    type Item = io::Result<Vec<Record>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_done {
            if memchr::memchr(b'\n', self.source.rest()).is_none() && !self.source.has_ended {
                let batch = self.finder.take(self.is_live && self.source.rest().is_empty());
                if !batch.is_empty() {
                    return Some(Ok(batch));
                }
            }
            if let Err(error) = self.step() {
                return Some(Err(error));
            }
        }
        self.finder.finish();
        Some(self.finder.take(true)).filter(|batch| !batch.is_empty()).map(Ok)
    }
}
