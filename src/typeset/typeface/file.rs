//! Reads a font file, and refuses one that cannot be printed with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skrifa::raw::{FileRef, FontData, FontRead, TTCHeader, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};

use crate::job::{Error, IoContext, Result, setting};
use crate::typeset::Inks;

pub type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// Larger than any real font, which keeps a wrong file from filling memory.
const MOST_MEGABYTES: u64 = 256;
const MOST_FACES: usize = 256;
/// The PDF writer cuts a longer name short, and can only do so to ASCII.
const LONGEST_NAME: usize = 100;

const OUTLINE_TABLES: [&[u8; 4]; 3] = [b"glyf", b"CFF ", b"CFF2"];
const BITMAP_TABLES: [&[u8; 4]; 2] = [b"CBDT", b"sbix"];
const LAYER_TABLE: &[u8; 4] = b"COLR";
const SVG_TABLE: &[u8; 4] = b"SVG ";

/// A table directory is a header, then for each table its tag, checksum, offset and length.
const DIRECTORY_HEADER: usize = 12;
const DIRECTORY_ENTRY: usize = 16;
const ENTRY_OFFSET: usize = 8;

/// Bits of `fsType`, which holds a font's terms for embedding.
const USAGE: u16 = 0x000e;
const RESTRICTED: u16 = 0x0002;
const NO_SUBSETS: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

/// A font, or a collection of them.
pub struct FontFile {
    pub bytes: Bytes,
    pub path: PathBuf,
    /// The one that names it.
    pub setting: &'static str,
    pub face_count: u32,
    /// Whether it has colour glyphs that are kept from use.
    pub hides_colour: bool,
}

/// Parts `FILE#2` into the file and the face's number, unless a file has that whole name.
pub fn split_face(font: &Path) -> (PathBuf, Option<u32>) {
    if let Some((name, number)) = font.file_name().and_then(|name| name.to_str()?.rsplit_once('#'))
        && let Ok(number) = number.parse()
        && !font.exists()
    {
        return (font.with_file_name(name), Some(number));
    }
    (font.into(), None)
}

pub fn name(face: &FontRef, id: StringId) -> Option<String> {
    face.localized_strings(id).english_or_first().map(|name| name.to_string())
}

fn has_any(face: &FontRef, tables: &[&[u8; 4]]) -> bool {
    tables.iter().any(|&table| face.table_data(Tag::new(table)).is_some())
}

impl FontFile {
    pub fn read(path: &Path, setting_name: &'static str, inks: Inks) -> Result<Self> {
        let blamed = |error: Error| error.blame(setting(setting_name));
        let refusal = |fault: &str| blamed(Error::input(format!("{} {fault}", path.display())));
        let not_a_font = || refusal("is not a TrueType or OpenType font");
        let metadata = std::fs::metadata(path).cannot("read", path).map_err(blamed)?;
        if !metadata.is_file() {
            return Err(not_a_font());
        }
        if metadata.len() > MOST_MEGABYTES << 20 {
            return Err(refusal(&format!("is too large for a font: the limit is {MOST_MEGABYTES} MB")));
        }
        let mut bytes = std::fs::read(path).cannot("read", path).map_err(blamed)?;
        if bytes.starts_with(b"wOF") {
            return Err(refusal("is a web font").advise("give its .ttf or .otf file"));
        }
        let directories: Vec<usize> = match FileRef::new(&bytes).map_err(|_| not_a_font())? {
            FileRef::Font(_) => vec![0],
            FileRef::Collection(_) => collection_directories(&bytes).ok_or_else(not_a_font)?,
        };
        // The PDF writer draws a glyph in colour whenever it finds a table for it. It cannot draw SVG.
        let mut hides_colour = hide_tables(&mut bytes, &directories, &[SVG_TABLE]);
        if inks == Inks::Black {
            hides_colour |= hide_tables(&mut bytes, &directories, &[LAYER_TABLE]);
            hides_colour |= hide_tables(&mut bytes, &directories, &BITMAP_TABLES);
        }
        let face_count = directories.len() as u32;
        Ok(Self { bytes: Arc::new(bytes), path: path.into(), setting: setting_name, face_count, hides_colour })
    }

    pub fn face(&self, index: u32) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), index).ok()
    }

    /// `fault` goes on from the file's name.
    pub fn refusal(&self, fault: &str) -> Error {
        Error::input(format!("{} {fault}", self.path.display())).blame(setting(self.setting))
    }

    pub fn damaged(&self) -> Error {
        self.refusal("is damaged").advise("get a fresh copy, or use another font")
    }

    /// `what` is such as `its glyphs`.
    pub fn only_in_colour(&self, what: &str) -> Error {
        self.refusal(&format!("has {what} only in colour, which this PDF cannot take"))
            .advise("use a font with plain outlines, such as the monochrome Noto Emoji")
    }

    /// Fails unless the face exists, is whole and may be embedded.
    pub fn check(&self, index: u32) -> Result<()> {
        if index >= self.face_count {
            return Err(self.refusal(&format!("has no face #{index}")).advise(format!("it has {}", self.list())));
        }
        let face = self.face(index).filter(is_whole).ok_or_else(|| self.damaged())?;
        if !has_any(&face, &OUTLINE_TABLES) && !has_any(&face, &BITMAP_TABLES) {
            let error =
                if self.hides_colour { self.only_in_colour("its glyphs") } else { self.refusal("has no outlines") };
            return Err(error);
        }
        match forbidden(&face) {
            Some(action) => {
                Err(self.refusal(&format!("has a licence that forbids {action}")).advise("use another font"))
            }
            None => Ok(()),
        }
    }

    fn list(&self) -> String {
        let entry = |index| {
            let name = self.face(index).and_then(|face| name(&face, StringId::FULL_NAME)).unwrap_or_default();
            let shown: String = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
            format!("#{index} {shown}")
        };
        (0..self.face_count).map(entry).collect::<Vec<_>>().join(", ")
    }
}

/// Where each face's table directory starts.
fn collection_directories(bytes: &[u8]) -> Option<Vec<usize>> {
    let offsets = TTCHeader::read(FontData::new(bytes)).ok()?.table_directory_offsets();
    (1..=MOST_FACES).contains(&offsets.len()).then(|| offsets.iter().map(|offset| offset.get() as usize).collect())
}

/// Clears the tables' offsets and lengths, so that no reader finds them. Says whether there were any.
fn hide_tables(bytes: &mut [u8], directories: &[usize], tables: &[&[u8; 4]]) -> bool {
    let mut found = false;
    for (index, directory) in (0..).zip(directories) {
        let count = FontRef::from_index(bytes, index).map_or(0, |face| face.table_directory().table_records().len());
        let entries = bytes.get_mut(directory + DIRECTORY_HEADER..).unwrap_or_default();
        for entry in entries.chunks_exact_mut(DIRECTORY_ENTRY).take(count) {
            if tables.iter().any(|&table| entry.starts_with(table)) {
                entry[ENTRY_OFFSET..].fill(0);
                found = true;
            }
        }
    }
    found
}

fn is_whole(face: &FontRef) -> bool {
    let size = face.data().len() as u64;
    let tables = face.table_directory().table_records();
    tables.iter().all(|table| u64::from(table.offset()) + u64::from(table.length()) <= size)
        && face.head().is_ok_and(|head| (16..=16_384).contains(&head.units_per_em()))
        && face.maxp().is_ok_and(|maxp| maxp.num_glyphs() > 0)
        && face.hmtx().is_ok_and(|hmtx| !hmtx.h_metrics().is_empty())
        && face.cmap().is_ok_and(|cmap| !cmap.encoding_records().is_empty())
        && face
            .localized_strings(StringId::POSTSCRIPT_NAME)
            .map(|name| name.to_string())
            .all(|name| name.len() <= LONGEST_NAME || name.is_ascii())
}

/// What a PDF would do with the face that its terms do not allow.
fn forbidden(face: &FontRef) -> Option<&'static str> {
    let os2 = face.os2().ok()?;
    // The upper bits had no meaning before version 2 of the table.
    let terms = if os2.version() < 2 { os2.fs_type() & USAGE } else { os2.fs_type() };
    if terms & USAGE == RESTRICTED {
        Some("embedding it in a PDF")
    } else if terms & BITMAPS_ONLY != 0 && has_any(face, &OUTLINE_TABLES) {
        Some("embedding its outlines in a PDF")
    } else if terms & NO_SUBSETS != 0 {
        Some("embedding a subset of it, as this PDF would")
    } else {
        None
    }
}
