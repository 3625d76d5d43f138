//! Reading the values of options.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::generate::Symmetry;
use crate::grade::{Level, Rating, Technique};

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
