//! Bytes to lines of plain text, however they were saved.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_LINE: usize = 8 << 20;

pub type Source<'a> = BufReader<Box<dyn Read + 'a>>;

pub fn buffered<'a>(bytes: impl Read + 'a) -> Source<'a> {
    BufReader::with_capacity(1 << 18, Box::new(bytes))
}

/// Strips a byte-order mark, and turns UTF-16 into UTF-8 with or without one.
pub fn decoded<'a>(mut bytes: impl Read + 'a) -> io::Result<Source<'a>> {
    let mut start = Vec::new();
    bytes.by_ref().take(4).read_to_end(&mut start)?;
    let unmarked = match start[..] {
        [1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    Ok(buffered(builder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(Cursor::new(start).chain(bytes))))
}

/// Bytes that are not UTF-8 were most likely saved by an older Windows program.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// Undoes what web pages and word processors do to spaces, dots, dashes and rules.
pub fn plain(line: &str) -> Cow<'_, str> {
    let is_plain = |character: char| matches!(character, ' '..='~' | '\t');
    if line.chars().all(is_plain) {
        return line.into();
    }
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '⋅' | '∙' | '．' => plain.push('.'),
            '‐'..='―' | '−' => plain.push('-'),
            '“' | '”' | '‘' | '’' => plain.push('"'),
            '│' | '┃' | '║' | '┊' | '┆' | '¦' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('='),
            '０'..='９' => plain.push(char::from(b'0' + (u32::from(character) - u32::from('０')) as u8)),
            _ if character.is_whitespace() && character != '\t' => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

pub enum LineError {
    Io(io::Error),
    /// The rest of the file cannot be read, for this reason.
    Refused(String),
}

/// Lines that end in LF, CRLF or CR.
pub struct Lines<'a> {
    pub source: Source<'a>,
    /// The line last read, from 1.
    pub number: usize,
    line: Vec<u8>,
    after_cr: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, number: 0, line: Vec::new(), after_cr: false }
    }

    /// Whether another line can be had without waiting for input.
    pub fn is_ready(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.source.buffer().get(usize::from(self.after_cr)..).unwrap_or_default())
            .is_some()
    }

    pub fn next_line(&mut self) -> Result<Option<&[u8]>, LineError> {
        self.line.clear();
        self.number += 1;
        loop {
            let buffer = self.source.fill_buf().map_err(LineError::Io)?;
            if std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.source.consume(1);
                continue;
            }
            if buffer.is_empty() {
                return Ok(Some(&self.line[..]).filter(|line| !line.is_empty()));
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let part = &buffer[..end.unwrap_or(buffer.len())];
            if part.iter().fold(false, |found, &byte| found | (byte < b'\t'))
                || (self.number == 1 && part.starts_with(b"%PDF-"))
            {
                return Err(LineError::Refused("this is a binary file; save the puzzles as plain text or CSV".into()));
            }
            if self.line.len() + part.len() > LONGEST_LINE {
                return Err(LineError::Refused(format!(
                    "the line is longer than the limit of {} MB; put each puzzle on its own line",
                    LONGEST_LINE >> 20
                )));
            }
            self.line.extend_from_slice(part);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.source.consume(used);
            if end.is_some() {
                return Ok(Some(&self.line));
            }
        }
    }
}

/// Gives the lines of places in a document, asked for in order.
pub struct LineCounter<'a> {
    text: &'a [u8],
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), counted: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let end = offset.clamp(self.counted, self.text.len());
        let ends_line =
            |&at: &usize| self.text[at] == b'\n' || (self.text[at] == b'\r' && self.text.get(at + 1) != Some(&b'\n'));
        self.line += (self.counted..end).filter(ends_line).count();
        self.counted = end;
        self.line
    }
}
