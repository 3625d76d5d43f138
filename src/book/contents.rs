//! The table of contents.

use super::Composer;
use super::composer::Listing;
use crate::typeset::{Align, CAP_CENTRE, Content, LEADING, Rect, Target, Type};

/// The narrowest page that has a column for the puzzles' numbers, in ems, and where that starts.
const WIDTH_FOR_NUMBERS: f32 = 30.0;
const NUMBERS_COLUMN: f32 = 0.52;

pub fn contents(composer: &mut Composer, listings: &[Listing]) {
    let (style, title) = (composer.style, composer.appearance.words.text("book-contents"));
    composer.new_page(Some(&title));
    composer.bookmark(&title);
    composer.heading(&title);
    let (step, width, regular) = (style.body * 2.3, style.width(), Type::regular(style.body));
    for Listing { title, numbers, page } in listings {
        let numbers = numbers.as_ref().filter(|_| width > WIDTH_FOR_NUMBERS * style.body);
        let room = if numbers.is_some() { width * NUMBERS_COLUMN - style.body } else { width - 3.0 * style.body };
        let title = composer.wrap(title, Type::bold(style.body), room);
        let extra = title.height() - style.body * LEADING;
        composer.make_room(step + extra);
        let (top, baseline) = (composer.y, composer.y + extra + step / 2.0 + CAP_CENTRE * style.body);
        composer.add(0.0, top, Content::Rule { length: width });
        composer.link(Rect::new(0.0, top, width, step + extra), Target::Page(*page));
        composer.line(&(page + 1).to_string(), regular, width, baseline, Align::Right);
        if let Some(numbers) = numbers {
            composer.line(numbers, regular, width * NUMBERS_COLUMN, baseline, Align::Left);
        }
        composer.extend(title.items(0.0, top + (step - style.body * LEADING) / 2.0, Align::Left));
        composer.y += step + extra;
    }
}
