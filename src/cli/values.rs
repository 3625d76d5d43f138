//! Reading the values of options.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::book::kdp::Paper;
use crate::book::{Answers, PUZZLES_PER_PAGE};
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::generate::Symmetry;
use crate::sudoku::grade::{Level, Rating, Technique};
use crate::typeset::{A4, INCH, LETTER, MM, Size};

type Parsed<T> = Result<T, String>;

/// `N` or `A-B`.
fn range<T: PartialOrd>(text: &str, example: &str, end: impl Fn(&str) -> Option<T>) -> Parsed<RangeInclusive<T>> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (end(low.trim()), end(high.trim())) {
        (Some(low), Some(high)) if low <= high => Ok(low..=high),
        (Some(_), Some(_)) => Err("the range runs backwards; put the smaller number first".into()),
        _ => Err(format!("expected {example}")),
    }
}

pub fn volumes(text: &str) -> Parsed<RangeInclusive<u64>> {
    range(text, "a number from 1, or a range such as 1-3", |end| end.parse().ok().filter(|&volume| volume > 0))
}

pub fn clues(text: &str) -> Parsed<RangeInclusive<usize>> {
    range(text, "a number, or a range such as 24-28", |end| end.parse().ok())
}

pub fn ratings(text: &str) -> Parsed<RangeInclusive<Rating>> {
    range(text, "a rating to one decimal place, or a range such as 3.0-4.2", |end| {
        let (whole, fraction) = end.split_once('.').unwrap_or((end, ""));
        let tenth = match fraction.trim_end_matches('0').as_bytes() {
            [] => 0,
            [digit @ b'1'..=b'9'] => digit - b'0',
            _ => return None,
        };
        Some(Rating(whole.parse::<u8>().ok()?.saturating_mul(10).saturating_add(tenth)))
    })
}

/// Text for a page, on one line.
pub fn text(text: &str) -> Parsed<String> {
    let words = text.split([' ', '\t', '\n', '\r']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match words.chars().find(|character| character.is_control()) {
        Some(control) => Err(format!("the control character {} cannot be shown; remove it", control.escape_unicode())),
        None if words.is_empty() => Err("it is empty; give some text or leave the option out".into()),
        None => Ok(words),
    }
}

/// A width and a height in points.
pub fn page(text: &str) -> Parsed<Size> {
    let text = text.to_lowercase();
    let (lengths, unit) = match text.as_str() {
        "a4" => return Ok(A4),
        "a5" => return Ok(Size::new(148.0 * MM, 210.0 * MM)),
        "letter" => return Ok(LETTER),
        _ => text.strip_suffix("mm").map_or((text.trim_end_matches("in"), INCH), |lengths| (lengths, MM)),
    };
    let length = |text: &str| text.trim().parse::<f32>().ok().map(|length| length * unit);
    let size = lengths.split_once(['x', '×']).and_then(|(width, height)| length(width).zip(length(height)));
    let (width, height) = size.ok_or("expected a4, letter, a5, a trim in inches such as 6x9, or 140x210mm")?;
    if [width, height].iter().all(|side| (3.5 * INCH..=48.0 * INCH).contains(side)) {
        Ok(Size::new(width, height))
    } else {
        Err("each side must be from 3.5 to 48 inches; for millimetres, write it as 140x210mm".into())
    }
}

/// An address that ends in `/` and needs no more escaping.
pub fn base_url(text: &str) -> Parsed<String> {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'\'').add(b'<').add(b'>').add(b'\\').add(b'`');
    let host = ["https://", "http://"].iter().find_map(|scheme| text.strip_prefix(scheme)?.split('/').next());
    if host.is_none_or(|host| host.is_empty() || host.contains(' ')) {
        return Err("expected a whole address, such as https://example.com/sudoku/".into());
    }
    if text.contains(['?', '#']) {
        return Err("give the site's folder, without ? or #".into());
    }
    Ok(format!("{}/", utf8_percent_encode(text.trim_end_matches("/index.html").trim_end_matches('/'), UNSAFE)))
}

/// One of some named values. `--help` and errors list the names.
fn named<T: Copy + Send + Sync + 'static>(choices: Vec<(&'static str, T)>) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name)).try_map(move |typed| {
        choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&typed))
            .map(|(_, value)| *value)
            .ok_or("unknown name")
    })
}

/// `None` is `any`.
pub fn level() -> impl TypedValueParser<Value = Option<Level>> {
    named(Level::ALL.iter().map(|&level| (level.name(), Some(level))).chain([("any", None)]).collect())
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    named(Symmetry::ALL.map(|symmetry| (symmetry.name(), symmetry)).into())
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    named(Technique::ALL.iter().map(|&technique| (technique.name(), technique)).collect())
}

pub fn per_page() -> impl TypedValueParser<Value = usize> {
    named(["1", "2", "4", "6"].into_iter().zip(PUZZLES_PER_PAGE).collect())
}

pub fn answers() -> impl TypedValueParser<Value = Answers> {
    named(vec![("end", Answers::End), ("separate", Answers::Separate), ("none", Answers::None)])
}

pub fn paper() -> impl TypedValueParser<Value = Paper> {
    named(vec![("white", Paper::White), ("cream", Paper::Cream)])
}

pub fn size() -> impl TypedValueParser<Value = usize> {
    named(["4", "6", "8", "9", "12", "16"].into_iter().zip(Kind::SIZES).collect())
}

pub fn variant() -> impl TypedValueParser<Value = Variant> {
    named(Variant::ALL.map(|variant| (variant.name(), variant)).into())
}
