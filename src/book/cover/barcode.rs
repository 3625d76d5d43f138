//! An ISBN's EAN-13 barcode, in black ink alone on a white box.

use barcoders::sym::ean13::EAN13;

use super::block::Block;
use super::shapes::{outline, path};
use crate::book::Book;
use crate::book::isbn::Isbn;
use crate::book::printer::CoverSheet;
use crate::job::{Error, Result, phrase, setting};
use crate::sudoku::message;
use crate::typeset::{Align, Colour, Item, MM, Rect, Type, text};

const MODULE: f32 = 0.33 * MM;
const BAR_HEIGHT: f32 = 22.85 * MM;
/// In points, down from the top of the box.
const LABEL_BASELINE: f32 = 8.6;
const BARS_TOP: f32 = 10.8;
const DIGITS_BASELINE: f32 = 82.9;
/// The standard sets these sizes, so they stay small in large print too.
const LABEL_TYPE: f32 = 7.5;
const DIGIT_TYPE: f32 = 8.5;
/// In modules: a digit's width, how much longer the guards are, and where the left and right halves start.
const DIGIT: usize = 7;
const GUARD_DROP: f32 = 5.0;
const HALVES: [usize; 2] = [3, 50];

pub fn barcode<'a>(book: &Book, isbn: &Isbn, sheet: &CoverSheet) -> Result<Vec<Item<'a>>> {
    let area = sheet.barcode;
    if sheet.back.clearance(area) < 0.0 {
        let error = Error::unmet("the back cover is too small for a barcode").blame(setting("isbn"));
        return Err(error.advise(phrase!["use a larger ", setting("page")]));
    }
    let code = EAN13::new(&isbn.digits).map_err(|error| Error::usage(error.to_string()).blame(setting("isbn")))?;
    let modules = code.encode();
    // The box is far wider than the 11 and 7 clear modules that a scanner needs.
    let left = (area.size.width - modules.len() as f32 * MODULE) / 2.0;
    let (mut bars, mut at) = (Vec::new(), 0);
    for run in modules.chunk_by(u8::eq) {
        let is_guard = !HALVES.iter().any(|&start| (start..start + 6 * DIGIT).contains(&at));
        let height = BAR_HEIGHT + if is_guard { GUARD_DROP * MODULE } else { 0.0 };
        if run[0] == 1 {
            bars.push(outline(Rect::new(left + at as f32 * MODULE, BARS_TOP, run.len() as f32 * MODULE, height), 0.0));
        }
        at += run.len();
    }
    let mut items = vec![Item::block(area.moved(-area.corner.x, -area.corner.y), Colour::WHITE)];
    items.push(path(bars, Some(Colour::BLACK), None));

    let typeface = &book.appearance.typeface;
    let label = typeface.line(&book.say(message!("book-isbn", number = isbn.shown.as_str())), false);
    items.push(text(label, Type::regular(LABEL_TYPE), area.size.width / 2.0, LABEL_BASELINE, Align::Centre));
    let starts = HALVES.into_iter().flat_map(|start| (0..6).map(move |digit| (start + digit * DIGIT) as f32));
    // The first digit has no bars of its own, and stands to the left.
    for (digit, start) in isbn.digits.chars().zip([-8.0].into_iter().chain(starts)) {
        let (line, x) = (typeface.line(&digit.to_string(), false), left + (start + DIGIT as f32 / 2.0) * MODULE);
        items.push(text(line, Type::regular(DIGIT_TYPE), x, DIGITS_BASELINE, Align::Centre));
    }
    Ok(Block::drawing(area.size, items).at(area.corner.x, area.corner.y))
}
