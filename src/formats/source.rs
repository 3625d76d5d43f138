//! A file's text as it arrives, with a look ahead and the number of the line.

use std::io::{self, Read};

pub const LONGEST_LINE: usize = 8 << 20;
/// JSON, XML, YAML and workbooks are held in memory whole. A site's largest `puzzles.json` is well under this.
pub const LARGEST_DOCUMENT: usize = 256 << 20;
const CHUNK: usize = 1 << 17;

/// Every line ends in `\n`, except perhaps the last.
pub struct Source<'a> {
    text: Box<dyn Read + 'a>,
    chunk: Box<[u8]>,
    buffer: Vec<u8>,
    start: usize,
    /// The last byte that arrived, and whether it was NUL. Line ends are found by the last that was not.
    last: u8,
    after_nul: bool,
    pub has_ended: bool,
    /// That of the next byte, from 1.
    pub line: usize,
    /// How many bytes have been passed.
    pub position: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: impl Read + 'a) -> Self {
        Self {
            text: Box::new(text),
            chunk: vec![0; CHUNK].into(),
            buffer: Vec::new(),
            start: 0,
            last: 0,
            after_nul: false,
            has_ended: false,
            line: 1,
            position: 0,
        }
    }

    /// What has arrived and not been passed.
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub fn pass(&mut self, bytes: usize) {
        self.line += count_lines(&self.rest()[..bytes]);
        self.start += bytes;
        self.position += bytes;
    }

    /// Passes so many bytes with no line end among them, and the line end after them.
    pub fn pass_line(&mut self, length: usize) {
        let bytes = self.rest().len().min(length + 1);
        self.line += 1;
        self.start += bytes;
        self.position += bytes;
    }

    /// Waits for more.
    pub fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let count = self.text.read(&mut self.chunk)?;
        self.has_ended = count == 0;
        let mut chunk = &self.chunk[..count];
        while let Some(&byte) = chunk.first() {
            let mut used = 1;
            match byte {
                // A lone NUL shows as nothing. Several in a row are kept, as the mark of a binary file.
                0 if !self.after_nul => {}
                b'\n' if self.last == b'\r' => {}
                b'\r' => self.buffer.push(b'\n'),
                _ => {
                    used = memchr::memchr2(b'\r', 0, chunk).unwrap_or(chunk.len()).max(1);
                    self.buffer.extend_from_slice(&chunk[..used]);
                }
            }
            self.after_nul = byte == 0;
            if byte != 0 {
                self.last = chunk[used - 1];
            }
            chunk = &chunk[used..];
        }
        Ok(())
    }

    /// Waits until so many bytes are ahead, or there are no more.
    pub fn fill_to(&mut self, length: usize) -> io::Result<()> {
        while self.rest().len() < length && !self.has_ended {
            self.fill()?;
        }
        Ok(())
    }

    /// Where the line that goes on at `from` ends. One that is past the limit is cut off there.
    pub fn line_end(&mut self, mut from: usize) -> io::Result<usize> {
        loop {
            if let Some(length) = memchr::memchr(b'\n', &self.rest()[from..]) {
                return Ok(from + length);
            }
            from = self.rest().len();
            if self.has_ended || from > LONGEST_LINE {
                return Ok(from);
            }
            self.fill()?;
        }
    }
}

pub fn too_large() -> String {
    let limit = LARGEST_DOCUMENT >> 20;
    format!("JSON, XML, YAML and workbooks have a limit of {limit} MB; split the file, or use one puzzle to a line")
}

fn count_lines(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

/// Gives the lines of places in a text, asked for in order.
pub struct LineCounter<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    /// `line` is the one that the text starts on.
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { text, counted: 0, line }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let end = offset.clamp(self.counted, self.text.len());
        self.line += count_lines(&self.text.as_bytes()[self.counted..end]);
        self.counted = end;
        self.line
    }

    /// `part` is a slice of the text.
    pub fn line_of(&mut self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
