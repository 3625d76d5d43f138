//! A digest of a booklet's PDF and of all that it is drawn from. The PDF carries it in a comment, so a rebuild knows
//! that it need not draw the same again, which is a third of a site's work.

use memchr::memmem::rfind;
use sha2::{Digest, Sha256};

use super::Site;
use super::asset::hex;
use super::assets::ENGINE;
use crate::sudoku::figure::Face;
use crate::typeset::{Content, Document, Item, Limits, Target};

/// A comment may go before this, since nothing after it is found by its offset.
const END: &[u8] = b"startxref";
const MARK: &str = "% gen-site ";

/// What all of a site's booklets share.
pub struct Stamper(Sha256);

/// What one of them is drawn from.
pub struct Stamp(Sha256);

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
    pub fn stamp(&self, document: &Document) -> Option<Stamp> {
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
        Some(Stamp(hash))
    }
}

impl Stamp {
    pub fn put_on(&self, pdf: &mut Vec<u8>) {
        let end = rfind(pdf, END).expect("every PDF has an end");
        let comment = self.comment(&pdf[..end], &pdf[end..]);
        pdf.splice(end..end, comment.bytes());
    }

    /// It is not, once any byte of the file has changed.
    pub fn is_on(&self, pdf: &[u8]) -> bool {
        let Some((start, end)) = rfind(pdf, MARK.as_bytes()).zip(rfind(pdf, END)) else { return false };
        pdf.get(start..end) == Some(self.comment(&pdf[..start], &pdf[end..]).as_bytes())
    }

    fn comment(&self, before: &[u8], after: &[u8]) -> String {
        format!("{MARK}{}\n", hex(&self.0.clone().chain_update(before).chain_update(after).finalize()[..16]))
    }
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
            add_numbers(hash, &[*side, f32::from(*face == Face::Answer), f32::from(puzzle.is_shaped)]);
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

#[test]
fn a_file_has_only_the_stamp_that_was_put_on_it() {
    let [ours, other] = ["ours", "other"].map(|source| Stamp(Sha256::new_with_prefix(source)));
    let mut pdf = b"%PDF-1.7\ntrailer\nstartxref\n9\n%%EOF".to_vec();
    assert!(!ours.is_on(&pdf));
    ours.put_on(&mut pdf);
    assert!(ours.is_on(&pdf) && !other.is_on(&pdf));
}
