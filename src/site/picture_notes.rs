//! What an owner should know about a folder's pictures: which are too coarse to print, and which too heavy to serve.

use super::{Site, booklet_pdf};
use crate::typeset::{A4, LETTER};

const HEAVY_BYTES: usize = 1_000_000;

pub fn picture_notes(site: &Site) -> Vec<String> {
    let Some(pictures) = site.appearance.pictures.as_ref().filter(|pictures| !pictures.files().is_empty()) else {
        return Vec::new();
    };
    let count = site.assets.gallery.files().count();
    let on_paper = |booklet| [A4, LETTER].map(|paper| booklet_pdf::document(booklet, site.appearance, paper));
    let booklets: Vec<_> = site.plan.booklets.iter().flat_map(on_paper).collect();
    let mut notes = site.appearance.shortfalls(&booklets);
    for image in pictures.images().take(count).filter(|image| image.bytes.len() > HEAVY_BYTES) {
        let (path, megabytes) = (image.path.display(), image.bytes.len() as f32 / 1e6);
        notes.push(format!("{path} is {megabytes:.1} MB, and every visitor downloads it. A smaller copy would do."));
    }
    notes
}
