//! `puzzles.json`, written a puzzle to a line so that it streams and compares well.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};

use super::markings::MarkingsJson;
use crate::catalog::{Entry, Levels, Request, SectionSpec};
use crate::formats::{BOOK_KEY, FORMAT};
use crate::job::{IoContext, Result, values};
use crate::sudoku::board::{Kind, Variant};
use crate::sudoku::effort::Minutes;
use crate::sudoku::generate::{GENERATOR, Symmetry};
use crate::sudoku::grade::Level;

/// Each option as it would be typed.
#[derive(Serialize)]
struct RequestJson {
    count: Option<u64>,
    volume: String,
    level: Option<Vec<String>>,
    rating: Option<String>,
    technique: Option<String>,
    clues: Option<String>,
    minutes: Option<String>,
    symmetry: Symmetry,
    pattern: Option<String>,
    size: Vec<usize>,
    variant: Vec<Variant>,
    input: Vec<String>,
    exclude: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dates: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    week: Option<[Level; 7]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    section: Vec<Value>,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    size: usize,
    variant: Variant,
    level: Level,
    rating: Option<f64>,
    technique: Option<&'static str>,
    clues: usize,
    minutes: Option<f64>,
    puzzle: String,
    solution: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<usize>>,
    #[serde(flatten)]
    markings: Option<MarkingsJson>,
    page: String,
    answer_page: String,
}

#[derive(Serialize)]
pub struct BookletJson<'a> {
    pub title: &'a str,
    pub puzzles: Vec<&'a str>,
    pub html: String,
    pub pdf: Option<PdfJson>,
}

#[derive(Serialize)]
pub struct PdfJson {
    pub a4: String,
    pub letter: String,
}

#[derive(Serialize)]
pub struct BookJson<'a> {
    pub title: &'a str,
    pub pages: usize,
}

/// `puzzles` gives each from [`puzzle`], or for a book from [`numbered`].
pub fn write(
    out: &mut dyn Write,
    request: &Request,
    book: Option<BookJson>,
    puzzles: &mut dyn Iterator<Item = Result<String>>,
    booklets: &[BookletJson],
) -> Result<()> {
    let book = book.map(|book| format!("{BOOK_KEY} {},\n", text(&book))).unwrap_or_default();
    let (seed, request) = (text(&request.seed), text(&request_json(request)));
    let versions = format!("\"format\": {FORMAT},\n\"generator\": {GENERATOR},\n");
    let head = format!("{{\n{versions}{book}\"seed\": {seed},\n\"request\": {request},\n");
    list(out, &format!("{head}\"puzzles\": "), puzzles)?;
    list(out, ",\n\"booklets\": ", &mut booklets.iter().map(|booklet| Ok(text(booklet))))?;
    writeln!(out, "\n}}").cannot_write_output()
}

pub fn puzzle(entry: &Entry) -> String {
    text(&puzzle_json(entry))
}

/// With the number that a book gives it.
pub fn numbered(entry: &Entry, number: u64) -> String {
    text(&PuzzleJson { number: Some(number), ..puzzle_json(entry) })
}

pub fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text, numbers and lists of them are JSON")
}

fn list(out: &mut dyn Write, before: &str, items: &mut dyn Iterator<Item = Result<String>>) -> Result<()> {
    write!(out, "{before}[").cannot_write_output()?;
    for (at, item) in items.enumerate() {
        write!(out, "{}\n  {}", if at == 0 { "" } else { "," }, item?).cannot_write_output()?;
    }
    write!(out, "\n]").cannot_write_output()
}

fn request_json(request: &Request) -> RequestJson {
    let (selection, kinds) = (&request.selection, || request.runs.iter().flat_map(|run| &run.kinds));
    let counts =
        request.runs.iter().map(|run| if run.is_generated() { Some(run.count_per_volume()) } else { run.count });
    RequestJson {
        count: counts.sum(),
        volume: values::range_text(&request.volumes),
        level: selection.level.as_ref().map(Levels::names),
        rating: selection.rating.as_ref().map(values::range_text),
        technique: selection.technique.as_deref().map(str::to_lowercase),
        clues: selection.clues.as_ref().map(values::range_text),
        minutes: selection.minutes.as_ref().map(values::minutes_text),
        symmetry: selection.symmetry,
        pattern: file_names(selection.pattern.as_slice()).pop(),
        size: Kind::SIZES.into_iter().filter(|&size| kinds().any(|kind| kind.size() == size)).collect(),
        variant: Variant::ALL.into_iter().filter(|&variant| kinds().any(|kind| kind.variant() == variant)).collect(),
        input: file_names(&selection.input),
        exclude: file_names(&selection.exclude),
        dates: request.days.as_ref().map(|days| format!("{}..{}", days.range.start(), days.range.end())),
        week: selection.week.filter(|_| request.days.is_some()),
        section: selection.section.iter().map(section_json).collect(),
    }
}

fn section_json(section: &SectionSpec) -> Value {
    json!({
        "title": section.title,
        "count": section.count,
        "level": section.level.as_ref().map(Levels::names),
        "rating": section.rating.as_ref().map(values::range_text),
        "technique": section.technique,
        "clues": section.clues.as_ref().map(values::range_text),
        "minutes": section.minutes.as_ref().map(values::minutes_text),
        "symmetry": section.symmetry,
        "pattern": file_names(section.pattern.as_slice()).pop(),
        "size": section.size,
        "variant": section.variant,
        "input": section.input.as_deref().map(file_names),
    })
}

/// Only a file's own name is kept: where it lies on this computer is not the site's business.
fn file_names(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy().into_owned()).collect()
}

fn puzzle_json(entry: &Entry) -> PuzzleJson<'_> {
    PuzzleJson {
        id: &entry.id,
        number: None,
        section: entry.section.title.as_deref(),
        date: entry.date.map(|date| date.to_string()),
        size: entry.kind().size(),
        variant: entry.kind().variant(),
        level: entry.level(),
        rating: entry.grade().rating().map(|rating| f64::from(rating.tenths()) / 10.0),
        technique: entry.grade().technique(),
        clues: entry.puzzle.givens().clues(),
        minutes: entry.minutes().map(Minutes::number),
        puzzle: entry.puzzle.givens().to_string(),
        solution: entry.puzzle.solution().to_string(),
        regions: entry.layout().regions(),
        markings: MarkingsJson::of(entry.layout()),
        page: entry.page(),
        answer_page: entry.answer_page(),
    }
}
