//! Dates as settings, and the one place that reads the clock.

use std::ops::RangeInclusive;

use jiff::Span;
pub use jiff::civil::Date;

use super::values::{self, Parsed};
use crate::sudoku::grade::Level;

const EXAMPLE: &str = "2027-01-04";

/// One end of a range.
#[derive(Clone, Copy)]
enum End {
    On(Date),
    /// In days.
    FromToday(i32),
}

/// The local date.
pub fn clock() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Only the form that ids have, so that no day is taken for a month.
pub fn date(text: &str) -> Parsed<Date> {
    let text = text.trim();
    let shape = text.replace(|character: char| character.is_ascii_digit(), "9");
    if shape != "9999-99-99" || text.starts_with('0') {
        return Err(format!("{text:?} is not a date; write the year, the month and the day, as in {EXAMPLE}"));
    }
    text.parse().map_err(|_| match format!("{}-01", &text[..7]).parse::<Date>() {
        Ok(first) => format!("there is no {text}: that month has {} days", first.days_in_month()),
        Err(_) => format!("there is no {text}: the month comes before the day, and is from 01 to 12"),
    })
}

pub fn date_text(text: &str) -> Parsed<String> {
    date(text).map(|date| date.to_string())
}

/// Checks all that can be checked without the clock.
pub fn range_text(text: &str) -> Parsed<String> {
    match ends(text)? {
        [End::On(first), End::On(last)] if first > last => Err(backwards(first, last)),
        _ => Ok(text.into()),
    }
}

/// `A..B` with both ends included, or one day alone.
pub fn range(text: &str, today: Date) -> Parsed<RangeInclusive<Date>> {
    let [first, last] = ends(text)?.map(|end| match end {
        End::On(date) => Ok(date),
        End::FromToday(days) => (Span::new().try_days(days).and_then(|days| today.checked_add(days)).ok())
            .filter(|date| date.year() >= 1000)
            .ok_or_else(|| format!("today{days:+} is outside the years 1000 to 9999")),
    });
    let (first, last) = (first?, last?);
    if first > last { Err(backwards(first, last)) } else { Ok(first..=last) }
}

fn backwards(first: Date, last: Date) -> String {
    format!("the range runs backwards, from {first} to {last}; put the earlier date first")
}

fn ends(text: &str) -> Parsed<[End; 2]> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    if first.trim().is_empty() || last.trim().is_empty() {
        return Err(format!("expected a first and a last day, such as {EXAMPLE}..2027-12-31 or {EXAMPLE}..today+30"));
    }
    Ok([end(first)?, end(last)?])
}

fn end(text: &str) -> Parsed<End> {
    let word = text.to_ascii_lowercase().replace(' ', "");
    let not_an_end = || format!("{:?} is not a date; write {EXAMPLE}, today, today+1 or today-7", text.trim());
    match word.strip_prefix("today") {
        None if word.starts_with(|first: char| first.is_ascii_digit()) => date(text).map(End::On),
        Some("") => Ok(End::FromToday(0)),
        Some(days) if days.starts_with(['+', '-']) => days.parse().map(End::FromToday).map_err(|_| not_an_end()),
        _ => Err(not_an_end()),
    }
}

/// Each text is a list of levels. No text is no week.
pub fn week(texts: &[String]) -> Parsed<Option<[Level; 7]>> {
    if texts.is_empty() {
        return Ok(None);
    }
    let levels: Vec<Level> = texts.iter().flat_map(|text| text.split(',')).map(values::named).collect::<Parsed<_>>()?;
    let count = levels.len();
    levels.try_into().map(Some).map_err(|_| format!("a week needs seven levels, Monday first, and this has {count}"))
}

#[test]
fn a_range_counts_from_today_across_a_leap_day() {
    let days = |text| range(text, date("2028-02-28").unwrap()).map(|days| format!("{days:?}"));
    assert_eq!(days("today..today+2").unwrap(), "2028-02-28..=2028-03-01");
    assert_eq!(days("Today - 59 .. 2028-02-29").unwrap(), "2027-12-31..=2028-02-29");
    assert_eq!(days("2027-01-04").unwrap(), "2027-01-04..=2027-01-04");
    for bad in ["today30", "today+1.5", "today+99999999", "20270104", "2027-1-4", "2027-01-04T10:00", "２027-01-04"] {
        assert!(days(bad).is_err(), "{bad}");
    }
}
