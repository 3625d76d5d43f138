//! A digest of all that a booklet's PDF is drawn from. The PDF carries it, so a rebuild knows that it need not draw
//! the same again, which is a third of a site's work.

use sha2::{Digest, Sha256};

use super::Site;
use super::asset::hex;
use super::assets::ENGINE;
use crate::sudoku::figure::Face;
use crate::typeset::{Content, Document, Item, Limits, Target};

/// What all of a site's booklets share.
pub struct Stamper(Sha256);

impl Stamper {
    pub fn new(site: &Site) -> Self {
        let (mut hash, appearance) = (Sha256::new_with_prefix(env!("CARGO_PKG_VERSION")), site.appearance);
        // The module changes whenever a grid's look does.
        add(&mut hash, ENGINE);
        add(&mut hash, String::from_iter(appearance.symbols.all()));
        // Of a folder's pictures, this has the files' digests.
        add(&mut hash, site.assets.gallery.definitions(""));
        appearance.typeface.identity(&mut |part| add(&mut hash, part));
        Self(hash)
    }

    /// `None` if it holds anything that a booklet does not.
    pub fn stamp(&self, document: &Document) -> Option<String> {
        let (mut hash, about) = (self.0.clone(), document.navigation.as_ref()?);
        let Limits { line, type_size, tint } = document.limits;
        add_numbers(&mut hash, &[document.size.width, document.size.height, line, type_size, tint.into()]);
        add(&mut hash, format!("{:?}", (&about.title, &about.author, &about.language)));
        for bookmark in &about.bookmarks {
            add(&mut hash, format!("{} {}", bookmark.page, bookmark.title));
        }
        for page in &document.pages {
            add_numbers(&mut hash, &[page.len() as f32]);
            page.iter().try_for_each(|item| add_item(&mut hash, item))?;
        }
        Some(format!("gen-site {}", hex(&hash.finalize()[..16])))
    }
}

/// Whether a file is whole, and has the stamp.
pub fn is_on(pdf: &[u8], stamp: &str) -> bool {
    pdf.ends_with(b"%%EOF") && memchr::memmem::rfind(pdf, stamp.as_bytes()).is_some()
}

fn add_item(hash: &mut Sha256, Item { at, content }: &Item) -> Option<()> {
    add_numbers(hash, &[at.x, at.y]);
    match content {
        Content::Text { line, size, colour } => {
            add(hash, format!("{colour:?} {}", line.text));
            add_numbers(hash, &[*size, line.width]);
        }
        Content::Grid { puzzle, face, side } => {
            add(hash, puzzle.givens().fingerprint().to_le_bytes());
            add_numbers(hash, &[*side, f32::from(*face == Face::Answer)]);
        }
        Content::Link { size, target: Target::Page(page) } => {
            add_numbers(hash, &[size.width, size.height, *page as f32])
        }
        Content::Rule { length } => add_numbers(hash, &[*length]),
        _ => return None,
    }
    Some(())
}

/// With its length, so that no two runs of parts read alike.
fn add(hash: &mut Sha256, part: impl AsRef<[u8]>) {
    hash.update((part.as_ref().len() as u64).to_le_bytes());
    hash.update(part);
}

fn add_numbers(hash: &mut Sha256, numbers: &[f32]) {
    hash.update([numbers.len() as u8]);
    numbers.iter().for_each(|number| hash.update(number.to_le_bytes()));
}
