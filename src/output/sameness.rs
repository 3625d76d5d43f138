//! Whether a file is already what a build would write.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use super::staging::Fill;

/// Its length, if it is a plain file with just the bytes that `fill` gives. One that cannot be read is replaced.
pub fn holds(path: &Path, fill: Fill) -> Option<u64> {
    let length = path.symlink_metadata().ok().filter(|found| found.is_file())?.len();
    let mut comparison = Comparison { old: BufReader::new(File::open(path).ok()?), matched: 0 };
    fill(&mut comparison).ok()?;
    (comparison.matched == length).then_some(length)
}

/// Takes bytes for as long as they are the old file's.
struct Comparison {
    old: BufReader<File>,
    matched: u64,
}

impl Write for Comparison {
    fn write(&mut self, new: &[u8]) -> io::Result<usize> {
        let mut old = [0; 1 << 14];
        let count = new.len().min(old.len());
        self.old.read_exact(&mut old[..count])?;
        if old[..count] != new[..count] {
            return Err(ErrorKind::InvalidData.into());
        }
        self.matched += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
