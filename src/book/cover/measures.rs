//! A cover's lines in a printer's report, measured on what was drawn.

use crate::book::Book;
use crate::book::measures::resolution;
use crate::book::printer::CoverSheet;
use crate::job::{Error, Measure, Result, phrase, setting};
use crate::typeset::pdf::Audit;
use crate::typeset::{INCH, Rect};

/// In points: what rounding may add to a length.
const TOLERANCE: f32 = 0.01;

/// `is_wrapped` is for finished art, in which nothing can be measured but its sharpness.
pub fn measures(book: &Book, sheet: &CoverSheet, audit: &Audit, is_wrapped: bool) -> Result<Vec<Measure>> {
    let mut lines = Vec::new();
    if is_wrapped {
        lines.push(("Cover text", "part of your picture, so not measured".into()));
    } else {
        let texts = |from: f32, to: f32| -> Vec<Rect> {
            let areas = audit.marks.iter().filter(|mark| mark.is_text).map(|mark| mark.area);
            areas.filter(|area| (from..to).contains(&area.centre().x)).collect()
        };
        let (left_fold, right_fold) = (sheet.spine.corner.x, sheet.spine.right());
        let margin = book.options.printer.cover.margin;
        lines.push(("Front cover text", panel(&texts(right_fold, f32::MAX), sheet.front, sheet.safe_front, margin)?));
        lines.push(("Back cover text", panel(&texts(f32::MIN, left_fold), sheet.back, sheet.safe_back, margin)?));
        lines.push(("Spine text", spine(book, sheet, &texts(left_fold, right_fold))?));
    }
    lines.push(("Barcode", barcode(book, sheet, audit, is_wrapped)?));
    if let Some(dpi) = audit.least_dpi {
        lines.push(("Cover pictures", resolution(dpi)));
    }
    Ok(lines.into_iter().map(|(name, value)| Measure { name: name.into(), value }).collect())
}

fn broken(cause: &str) -> Error {
    Error::unmet(cause).advise(phrase![
        "use shorter titles, a larger ",
        setting("page"),
        " or another ",
        setting("cover-style")
    ])
}

fn check_safe(texts: &[Rect], safe: Rect) -> Result<()> {
    match texts.iter().map(|&text| safe.clearance(text)).find(|&clearance| clearance < -TOLERANCE) {
        Some(clearance) => {
            Err(broken(&format!("text on the cover would be {:.2} in outside its safe area", -clearance / INCH)))
        }
        None => Ok(()),
    }
}

fn panel(texts: &[Rect], trim: Rect, safe: Rect, margin: f32) -> Result<String> {
    check_safe(texts, safe)?;
    let least = texts.iter().map(|&text| trim.clearance(text) / INCH).reduce(f32::min);
    Ok(least.map_or("none".into(), |least| format!("{least:.2} in inside the trim (at least {margin})")))
}

fn spine(book: &Book, sheet: &CoverSheet, texts: &[Rect]) -> Result<String> {
    let (rules, spine) = (&book.options.printer.cover, sheet.spine);
    let clearance = |text: &Rect| (text.corner.x - spine.corner.x).min(spine.right() - text.right()) / INCH;
    match (sheet.safe_spine, texts.iter().map(clearance).reduce(f32::min)) {
        (Some(safe), Some(least)) => {
            check_safe(texts, safe)?;
            Ok(format!("{least:.3} in from the folds (at least {})", rules.fold))
        }
        (None, Some(_)) => Err(broken("text would be on a spine that must have none")),
        (None, None) if rules.spine_text_from > 0 => {
            Ok(format!("none (it needs {} pages, and {} in clear of each fold)", rules.spine_text_from, rules.fold))
        }
        (_, None) => Ok(format!("none (the title does not fit {} in clear of each fold)", rules.fold)),
    }
}

fn barcode(book: &Book, sheet: &CoverSheet, audit: &Audit, is_wrapped: bool) -> Result<String> {
    let area = sheet.barcode;
    let found = audit.marks.iter().filter(|mark| mark.area.overlaps(area.inset(TOLERANCE, TOLERANCE))).count();
    if found > usize::from(is_wrapped) + usize::from(book.options.isbn.is_some()) {
        return Err(broken("text or a picture would be in the barcode's area"));
    }
    let size = format!("{:.1} x {:.1} in", area.size.width / INCH, area.size.height / INCH);
    Ok(match &book.options.isbn {
        Some(isbn) => format!("ISBN {}, in a clear {size}", isbn.shown),
        None if is_wrapped => format!("the printer's will cover {size} of your picture"),
        None => format!("{size} is clear for the printer's"),
    })
}
