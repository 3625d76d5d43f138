//! The back: the blurb or what the book holds, its levels, some of its puzzles, and its publisher.

use super::block::Block;
use super::design::Design;
use super::gallery::samples;
use super::grid::grid;
use super::lettering::Lettering;
use super::shapes::tick;
use super::studio::{GAP, Studio, largest};
use super::wording::{features, shares};
use crate::job::{Error, Event, Listener, Result, phrase, setting};
use crate::typeset::{Align, Column, INCH, Item, LEADING, Prose, Rect, Size, Type};

/// In units.
const HEADLINE: f32 = 8.5;
const BODY: f32 = 3.5;
const AIR: f32 = 2.0;
const BETWEEN: f32 = 5.6;
const SMALLEST_GRID: f32 = 23.0;
const LARGEST_GRID: f32 = 42.0;
/// In characters. A longer title would crowd out the list.
const LONGEST_HEADLINE: usize = 100;
/// The grids and then the chart are left out before the words get smaller than this.
const LEAST_SCALE_WITH_GRIDS: f32 = 0.84;
const LEAST_SCALE_WITH_CHART: f32 = 0.72;

/// `top` is where the design's backdrop ends.
pub fn back<'a>(
    studio: &Studio<'a, '_>,
    design: &dyn Design,
    blurb: Option<&'a Prose>,
    top: f32,
    on: Listener,
) -> Result<Vec<Item<'a>>> {
    let (area, gap, align) = (studio.back().inset(studio.units(AIR), 0.0), studio.units(GAP), studio.theme.align);
    let (mut items, foot_top) = publisher(studio, area)?;
    let room =
        Rect::between(area.corner.x, area.corner.y.max(top + studio.units(BETWEEN)), area.right(), foot_top - gap);
    let (shares, Size { width, height }, between) = (shares(studio.book), room.size, studio.units(BETWEEN));
    let words = |scale: f32| match blurb {
        Some(blurb) => prose(studio, blurb, column(studio, room.size, scale)),
        None => contents(studio, scale, width),
    };
    let charted = |scale: f32| {
        let chart = if shares.len() > 1 { design.chart(studio, &shares, scale, width) } else { Block::default() };
        Block::column([words(scale), chart], between * scale, align)
    };
    let fitting = |set: &dyn Fn(f32) -> Block<'a>, least: f32, height: f32| {
        largest(least, |scale| Some((scale, set(scale))).filter(|(_, block)| block.size.height <= height))
    };
    let found = fitting(&charted, LEAST_SCALE_WITH_GRIDS, height - between - studio.units(SMALLEST_GRID))
        .or_else(|| fitting(&charted, LEAST_SCALE_WITH_CHART, height))
        .or_else(|| fitting(&words, 0.0, height));
    if let (None, Some(blurb)) = (&found, blurb) {
        return Err(too_long(studio, blurb, words(0.0).size.height, height));
    }
    // With no blurb the words are only ours, and the front has the title.
    let (scale, text) = found.unwrap_or_default();
    for warning in blurb.iter().flat_map(|blurb| blurb.shortfalls(column(studio, room.size, scale))) {
        on(Event::Note(&warning));
    }
    let grids = grids(studio, Size::new(width, height - text.size.height - between));
    let all = Block::column([text, grids], between, align).widened(width, align);
    let spare = height - all.size.height;
    items.extend(all.at(room.corner.x, room.corner.y + spare * if align == Align::Centre { 0.4 } else { 0.1 }));
    Ok(items)
}

/// The publisher's name beside the barcode, or above it if need be, and where the two start.
fn publisher<'a>(studio: &Studio<'a, '_>, area: Rect) -> Result<(Vec<Item<'a>>, f32)> {
    let (options, barcode, gap) = (studio.book.options, studio.sheet.barcode, studio.units(GAP));
    let has_barcode = options.is_for_press() || options.isbn.is_some();
    let floor = if has_barcode { barcode.corner.y } else { area.bottom() };
    let Some(name) = &options.publisher else { return Ok((Vec::new(), floor)) };
    let lettering = studio.firm(BODY).aligned(Align::Left);
    let beside = if has_barcode { barcode.corner.x - gap - area.corner.x } else { area.size.width };
    let longest_word = name.split(' ').map(|word| studio.letterer.size_to_fill(word, lettering, beside));
    let (width, bottom) = match longest_word.fold(f32::MAX, f32::min) >= studio.least_type() {
        true => (beside, area.bottom()),
        false => (area.size.width, floor - gap / 2.0),
    };
    let set = |scale: f32| studio.letterer.set(name, lettering.sized(lettering.size * scale), width);
    let block = studio.fit(barcode.size.height / 2.0, area.size.height / 3.0, set).map_err(|_| {
        let cause = format!("it does not fit on the back cover, even at {} pt", studio.least_type());
        Error::unmet(cause).blame(setting("publisher")).advise("shorten it")
    })?;
    let top = bottom - block.size.height;
    let align = if has_barcode { Align::Left } else { studio.theme.align };
    Ok((block.widened(width, align).at(area.corner.x, top), top.min(floor)))
}

/// The title as it was written, over a list of what is inside.
fn contents<'a>(studio: &Studio<'a, '_>, scale: f32, width: f32) -> Block<'a> {
    let (letterer, theme) = (studio.letterer, &studio.theme);
    let lettering = Lettering { capitals: false, colour: theme.emphasis, ..studio.display(HEADLINE * scale) };
    let body = studio.firm(BODY * scale).aligned(Align::Left);
    let em = body.size.max(studio.least_type());
    let line = |feature: &String| {
        let words = letterer.set(feature, body, width - 1.6 * em);
        // Lines are evenly spaced, with or without descenders.
        let height = (words.size.height / (1.3 * em)).ceil() * 1.3 * em;
        let line = Block::new(words.size.width + 1.6 * em, height, words.at(1.6 * em, 0.0));
        line.over([tick(0.95 * em, theme.emphasis).moved(0.0, -0.1 * em)])
    };
    let list = Block::column(features(studio.book).iter().map(line), 0.45 * em, Align::Left);
    let title = Some(studio.wording.title.as_str()).filter(|title| title.chars().count() <= LONGEST_HEADLINE);
    Block::column([letterer.snug(title.unwrap_or_default(), lettering, width), list], 1.5 * em, theme.align)
}

fn column(studio: &Studio, room: Size, scale: f32) -> Column {
    let size = studio.units(BODY * scale).max(studio.least_type());
    Column {
        // Pictures shrink with the type.
        size: Size::new(room.width, room.height * scale.max(0.4)),
        body: Type::regular(size).in_colour(studio.theme.ground.ink),
        heading: if studio.book.appearance.large_print { 1.4 * size } else { 1.8 * size },
        caption: (0.85 * size).max(studio.least_type()),
        is_upright: studio.book.appearance.large_print,
    }
}

fn prose<'a>(studio: &Studio, blurb: &'a Prose, column: Column) -> Block<'a> {
    let mut block = Block::new(column.size.width, 0.0, Vec::new());
    for strip in blurb.set(studio.letterer.typeface, column) {
        let top = block.size.height + strip.above;
        block.items.extend(strip.items.into_iter().map(|item| item.moved(0.0, top)));
        block.size.height = top + strip.height;
    }
    block
}

fn too_long(studio: &Studio, blurb: &Prose, height: f32, room: f32) -> Error {
    let (least, over) = (studio.least_type(), height - room.max(0.0));
    let (path, lines) = (blurb.path.display(), (over / (least * LEADING)).ceil());
    let lines = if lines > 1.0 { format!("{lines} lines") } else { "1 line".into() };
    Error::unmet(format!("{path} is {lines} ({:.1} in) too long for the back cover, even at {least} pt", over / INCH))
        .blame(setting("blurb"))
        .advise(phrase![format!("cut {}% of it, or use a larger ", (100.0 * over / height).ceil()), setting("page")])
}

/// Up to three puzzles: of the most unusual kinds, or else from all through the book.
fn grids<'a>(studio: &Studio<'a, '_>, room: Size) -> Block<'a> {
    let (entries, gap) = (&studio.book.entries, studio.units(3.0));
    let mut shown = samples(studio.book);
    if shown.len() == 1 {
        shown = [entries.len() - 1, entries.len() / 2, entries.len() / 4].map(|at| entries[at]).into();
        shown.dedup_by_key(|entry| &entry.id);
    }
    let side =
        |count: usize| ((room.width + gap) / count as f32 - gap).min(room.height).min(studio.units(LARGEST_GRID));
    // Whole grids look better than corners of them, so there are fewer where type is large.
    let is_whole = |&count: &usize| side(count) >= 1.5 * studio.least_type() * shown[0].kind().side() as f32;
    let count = (1..=shown.len().min(3)).rev().find(is_whole).unwrap_or(shown.len().min(2));
    if side(count) < studio.units(SMALLEST_GRID) {
        return Block::default();
    }
    Block::row(shown.iter().rev().take(count).map(|entry| grid(studio, entry, side(count))), gap)
}
