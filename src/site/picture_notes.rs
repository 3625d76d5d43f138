//! What an owner should know about a folder's pictures: which are too coarse to print, and which too heavy to serve.

use super::{Site, booklet_pdf};
use crate::typeset::{A4, Content, LETTER, Placement};

const HEAVY_BYTES: usize = 1_000_000;

pub fn picture_notes(site: &Site) -> Vec<String> {
    let Some(pictures) = site.appearance.pictures.as_ref().filter(|pictures| !pictures.files().is_empty()) else {
        return Vec::new();
    };
    let count = site.assets.gallery.files().count();
    let mut notes = pictures.shortfalls(largest_cell(site) * Placement::LARGEST, count);
    for image in pictures.images().take(count).filter(|image| image.bytes.len() > HEAVY_BYTES) {
        let (path, megabytes) = (image.path.display(), image.bytes.len() as f32 / 1e6);
        notes.push(format!("{path} is {megabytes:.1} MB, and every visitor downloads it. A smaller copy would do."));
    }
    notes
}

/// In any PDF booklet, in points.
fn largest_cell(site: &Site) -> f32 {
    let mut largest: f32 = 0.0;
    for booklet in &site.plan.booklets {
        for paper in [A4, LETTER] {
            for item in booklet_pdf::document(booklet, site.appearance, paper).pages.iter().flatten() {
                if let Content::Grid { puzzle, side, .. } = &item.content {
                    largest = largest.max(side / puzzle.givens().size() as f32);
                }
            }
        }
    }
    largest
}
