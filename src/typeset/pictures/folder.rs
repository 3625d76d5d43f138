//! A user's folder of pictures.

use std::fs;
use std::path::{Path, PathBuf};

use crate::job::{Error, IoContext, Result};
use crate::typeset::{Image, Inks};

const ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "jfif"];
/// What Windows and macOS leave in a folder, beside the names that start with a dot.
const LITTER: [&str; 3] = ["thumbs.db", "desktop.ini", "icon\r"];

/// The first `most` of them, in name order. The rest are not opened.
pub fn read(folder: &Path, inks: Inks, most: usize) -> Result<Vec<Image>> {
    let mut images: Vec<Image> = Vec::new();
    for path in list(folder)?.iter().take(most) {
        let image = Image::read(path, inks)?;
        let is_twin = |other: &&Image| other.embeddable == image.embeddable && other.orientation == image.orientation;
        if let Some(twin) = images.iter().find(is_twin) {
            let cause = format!("{} and {} print as the same picture", twin.path.display(), path.display());
            return Err(Error::input(cause).advise("remove or replace one"));
        }
        images.push(image);
    }
    Ok(images)
}

fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).cannot("read the folder", folder)? {
        let path = entry.cannot("read the folder", folder)?.path();
        let name = lower_case_name(&path);
        if !name.starts_with('.') && !LITTER.contains(&name.as_str()) && !path.is_dir() {
            paths.push(path);
        }
    }
    paths.sort_by_cached_key(|path| (pieces(&lower_case_name(path)), path.clone()));
    // To pass over a file would move every later picture to another digit.
    if let Some(other) = paths.iter().find(|path| !is_picture(path)) {
        let cause = format!("{} is not a PNG or a JPEG file", other.display());
        return Err(Error::input(cause).advise("save it as one, or move it out of the folder"));
    }
    if paths.is_empty() {
        let cause = format!("{} has no pictures", folder.display());
        return Err(Error::input(cause).advise("put a PNG or a JPEG in it for each digit"));
    }
    Ok(paths)
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_picture(path: &Path) -> bool {
    // Opening a pipe would wait for ever. A link that leads nowhere fails when it is read.
    let is_special = path.exists() && !path.is_file();
    !is_special && path.extension().is_some_and(|end| ENDINGS.iter().any(|known| end.eq_ignore_ascii_case(known)))
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Number(u128),
    Text(Vec<u8>),
}

/// A key that puts `2.png` before `10.png`, and `cat.png` before `cat 2.png`.
fn pieces(name: &str) -> Vec<Piece> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| String::from_utf8_lossy(run).parse().map_or_else(|_| Piece::Text(run.into()), Piece::Number))
        .collect()
}

#[test]
fn names_are_in_the_order_that_people_count() {
    let names = ["1.png", "02.png", "3 b.jpg", "10.png", "cat.png", "cat 2.png", "cat 11.png", "dog.jpeg"];
    assert!(names.is_sorted_by_key(|name| pieces(name)));
}
