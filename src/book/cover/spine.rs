//! The spine, which reads downwards.

use super::block::Block;
use super::studio::{GAP, Studio, largest};
use crate::job::{Event, Listener};
use crate::sudoku::Join;
use crate::typeset::{Align, INCH, Item, Rect, Turn};

/// In units.
const LARGEST_TITLE: f32 = 11.0;
/// The size of the volume and the author, as a part of the title's.
const BYLINE: f32 = 0.62;

/// `top` is where the design's backdrop ends. `on` is told of any words that have to be left off.
pub fn spine<'a>(studio: &Studio<'a, '_>, top: f32, on: Listener) -> Vec<Item<'a>> {
    let Some(safe) = studio.sheet.safe_spine else { return Vec::new() };
    let (wording, top) = (&studio.wording, studio.front().corner.y.max(top + studio.units(GAP)));
    let room = Rect::between(safe.corner.x, top, safe.right(), studio.front().bottom());
    let (volume, author) = (wording.volume.as_str(), wording.author.as_str());
    let choices = [(vec![volume, author], ""), (vec![volume], "the author"), (vec![], "anything but the title")];
    let (width, least) = (studio.sheet.spine.size.width / INCH, studio.least_type());
    let note = |lost: &str| {
        on(Event::Note(&format!("The spine is {width:.3} in wide, and has no room for {lost} at {least} pt.")))
    };
    for (parts, lost) in choices {
        let byline = studio.book.say(Join::Spine.of(parts.into_iter().filter(|part| !part.is_empty())));
        if let Some(words) = largest(0.0, |scale| set(studio, &byline, scale, room)) {
            if !lost.is_empty() {
                note(lost);
            }
            return words.turned(Turn::QUARTER).within(room, Align::Centre);
        }
    }
    note("the title");
    Vec::new()
}

/// Lying on its side, if it fits. Small type may take two lines or more on a thick spine.
fn set<'a>(studio: &Studio<'a, '_>, byline: &str, scale: f32, room: Rect) -> Option<Block<'a>> {
    let (letterer, theme, length, depth) = (studio.letterer, &studio.theme, room.size.height, room.size.width);
    let size = scale * studio.units(LARGEST_TITLE).min(depth * 1.1);
    let lettering = studio.stressed(0.0).sized(size * BYLINE);
    let byline = letterer.set(byline, lettering, length);
    let gap = if byline.is_empty() { 0.0 } else { 1.5 * size.max(studio.least_type()) };
    let (display, left) = (studio.display(0.0).sized(size), length - byline.size.width - gap);
    let is_one_line = letterer.size_to_fill(&studio.wording.title, display, left) >= size.max(studio.least_type());
    if !is_one_line && (scale > 0.5 || left < length / 3.0) {
        return None;
    }
    let title = letterer.set(&studio.wording.title, display, left);
    let words = match theme.align {
        Align::Centre => Block::row([title, byline], gap),
        _ => Block::apart(title, byline, 0.0, length),
    };
    (words.size.height <= depth).then(|| words.widened(length, theme.align))
}
