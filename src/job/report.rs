//! What a job tells its caller, on the way and at the end.

use std::ops::Range;
use std::path::PathBuf;

use super::dates::Date;

/// Something that a job tells of while it runs. It may come from any of the job's threads.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should know, such as a puzzle that was dropped. It is a sentence in English.
    Note(&'a str),
    /// The job was given no seed, and uses this one. It comes before any puzzle is written.
    Seed(&'a str),
    /// A stage of the work begins: its name, and how many steps it has.
    Stage(&'a str, u64),
    /// So many more of the stage's steps are done.
    Progress(u64),
    /// A search for rare puzzles has made so many more attempts. It may come before any stage.
    Attempts(u64),
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

/// What a job made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The number of puzzles.
    pub puzzles: usize,
    /// The seed that gives the same puzzles again, unless they all came from files.
    pub seed: Option<String>,
    /// What to open next: a site's front page, the PDFs of a book or of worksheets, or the folder of a list's pictures.
    pub outputs: Vec<PathBuf>,
    /// The number of pages, if it is a book or worksheets.
    pub pages: Option<usize>,
    /// How many get a worksheet.
    pub(crate) pupils: usize,
    /// The file that lists a book's puzzles.
    pub(crate) list: Option<PathBuf>,
    /// The places that the puzzles have in their sequence, from 0, if that is past the first volume.
    pub(crate) places: Option<Range<u64>>,
    pub(crate) sections: Vec<Tally>,
    /// The first day and the last, if every puzzle has one.
    pub(crate) dates: Option<(Date, Date)>,
    pub(crate) totals: Totals,
    /// The printer and binding of a book, how it meets their rules, and what else to know about them.
    pub(crate) printer: Option<&'static str>,
    pub(crate) caveat: Option<&'static str>,
    pub(crate) measures: Vec<Measure>,
}

/// A site's files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub files: usize,
    pub bytes: u64,
    /// How many are new or differ from the old site's, and how many of its files went.
    pub changed: usize,
    pub removed: usize,
}

/// One section of a site or a book.
#[derive(Clone, Debug)]
pub struct Tally {
    pub title: String,
    pub has_own_title: bool,
    pub puzzles: usize,
}

#[derive(Clone, Debug)]
pub struct Measure {
    pub name: String,
    pub value: String,
}
