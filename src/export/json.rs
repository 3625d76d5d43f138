//! `puzzles.json`, written a puzzle to a line so that it streams and compares well.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use serde::Serialize;

use crate::catalog::{Entry, Request};
use crate::formats::FORMAT;
use crate::sudoku::board::{Layout, Variant};
use crate::sudoku::generate::{GENERATOR, Symmetry};
use crate::sudoku::grade::Level;

/// Each option as it would be typed.
#[derive(Serialize)]
struct RequestJson {
    count: Option<u64>,
    volume: String,
    level: Option<Vec<&'static str>>,
    rating: Option<String>,
    technique: Option<&'static str>,
    clues: Option<String>,
    symmetry: Symmetry,
    size: Vec<usize>,
    variant: Vec<Variant>,
    input: Vec<String>,
    exclude: Vec<String>,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    id: &'a str,
    size: usize,
    variant: Variant,
    level: Level,
    rating: Option<f64>,
    technique: Option<&'static str>,
    clues: usize,
    puzzle: String,
    solution: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageJson>,
    page: String,
    answer_page: String,
}

#[derive(Serialize)]
pub struct CageJson {
    sum: usize,
    cells: Vec<usize>,
}

pub fn cages(layout: &Layout) -> Vec<CageJson> {
    layout.cages().iter().map(|cage| CageJson { sum: cage.sum, cells: cage.cells.iter().collect() }).collect()
}

#[derive(Serialize)]
pub struct BookletJson<'a> {
    pub title: &'a str,
    pub puzzles: Vec<&'a str>,
    pub html: String,
    pub pdf: PdfJson,
}

#[derive(Serialize)]
pub struct PdfJson {
    pub a4: String,
    pub letter: String,
}

pub fn write<E: std::borrow::Borrow<Entry>>(
    out: &mut dyn Write,
    request: &Request,
    entries: impl Iterator<Item = Result<E>>,
    booklets: &[BookletJson],
) -> Result<()> {
    let (seed, request) = (serde_json::to_string(&request.seed)?, serde_json::to_string(&request_json(request))?);
    write!(
        out,
        "{{\n\"format\": {FORMAT},\n\"generator\": {GENERATOR},\n\"seed\": {seed},\n\"request\": {request},\n\"puzzles\": "
    )?;
    list(out, entries.map(|entry| Ok(serde_json::to_string(&puzzle_json(entry?.borrow()))?)))?;
    write!(out, ",\n\"booklets\": ")?;
    list(out, booklets.iter().map(|booklet| Ok(serde_json::to_string(booklet)?)))?;
    Ok(writeln!(out, "\n}}")?)
}

fn list(out: &mut dyn Write, items: impl Iterator<Item = Result<String>>) -> Result<()> {
    write!(out, "[")?;
    for (at, item) in items.enumerate() {
        write!(out, "{}\n  {}", if at == 0 { "" } else { "," }, item?)?;
    }
    Ok(write!(out, "\n]")?)
}

fn range<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
    if range.start() == range.end() { range.start().to_string() } else { format!("{}-{}", range.start(), range.end()) }
}

fn request_json(request: &Request) -> RequestJson {
    fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
        items.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
    // Only a file's own name is kept: where it lies on this computer is not the site's business.
    let name = |path: &std::path::PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let levels = |levels: &Vec<Level>| {
        if levels.is_empty() { vec!["any"] } else { levels.iter().map(|level| level.name()).collect() }
    };
    RequestJson {
        count: if request.input.is_empty() { Some(request.count_per_volume()) } else { request.count },
        volume: range(&request.volumes),
        level: request.levels.as_ref().map(levels),
        rating: request.criteria.rating.as_ref().map(range),
        technique: request.criteria.technique.map(|technique| technique.name()),
        clues: request.criteria.clues.as_ref().map(range),
        symmetry: request.criteria.symmetry,
        size: distinct(request.kinds.iter().map(|kind| kind.size())),
        variant: distinct(request.kinds.iter().map(|kind| kind.variant())),
        input: request.input.iter().map(name).collect(),
        exclude: request.exclude.iter().map(name).collect(),
    }
}

fn puzzle_json(entry: &Entry) -> PuzzleJson<'_> {
    PuzzleJson {
        id: &entry.id,
        size: entry.kind().size(),
        variant: entry.kind().variant(),
        level: entry.level(),
        rating: entry.grade().rating().map(|rating| f64::from(rating.tenths()) / 10.0),
        technique: entry.grade().technique(),
        clues: entry.puzzle.givens().clues(),
        puzzle: entry.puzzle.givens().to_string(),
        solution: entry.puzzle.solution().to_string(),
        regions: entry.layout().regions(),
        cages: cages(entry.layout()),
        page: entry.page(),
        answer_page: entry.answer_page(),
    }
}
