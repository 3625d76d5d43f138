//! `book-puzzles.json`, the list that keeps a later book apart from this one.

use std::path::{Path, PathBuf};

use super::destination::{beside, is_free};
use super::{Book, BookSpec};
use crate::catalog::Request;
use crate::export::json::{self, BookJson};
use crate::formats::is_book_list;
use crate::job::{Event, Listener, Result, values};

pub const ENDING: &str = "puzzles.json";

/// `None` where there is to be no list. A file of its name that no book wrote is the user's own, and stays.
pub fn path(spec: &BookSpec, on: Listener) -> Result<Option<PathBuf>> {
    if values::is_stream(&spec.out) {
        return Ok(None);
    }
    let path = beside(&spec.out, ENDING);
    if !is_free(&path, is_book_list)? {
        on(Event::Note(&format!(
            "{} is not a book's list, so it is left alone, and this book gets none.",
            path.display()
        )));
        return Ok(None);
    }
    Ok(Some(path))
}

/// The list always tells of the book beside it, so one that was excluded is then gone.
pub fn note_if_excluded(spec: &BookSpec, list: &Path, on: Listener) {
    if spec.puzzles.exclude.iter().any(|path| same_file::is_same_file(path, list).unwrap_or(false)) {
        let advice = "To keep each volume's list, give each book a name of its own";
        on(Event::Note(&format!("{} was excluded, and now lists the new book. {advice}.", list.display())));
    }
}

pub fn contents(book: &Book, request: &Request, pages: usize) -> Result<Vec<u8>> {
    let (mut bytes, about) = (Vec::new(), BookJson { title: &book.appearance.title, pages });
    let mut puzzles = (book.options.first_number..).zip(&book.entries).map(|(at, entry)| Ok(json::numbered(entry, at)));
    json::write(&mut bytes, request, Some(about), &mut puzzles, &[])?;
    Ok(bytes)
}
