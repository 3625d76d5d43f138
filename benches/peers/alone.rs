//! The library on one puzzle at a time. The benchmark runs itself for this, so that it is timed as any peer is.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use gen_site::Grid;

pub fn count_each(file: &Path) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in std::fs::read_to_string(file)?.lines() {
        writeln!(out, "{}", line.parse::<Grid>()?.count_solutions(2))?;
    }
    Ok(out.flush()?)
}
