//! A pupil's sheet: a heading, lines for a name and the date, one sentence of rules, and big grids.

use std::ops::Range;

use crate::book::arrangement::Caption;
use crate::book::spec::PUZZLES_PER_PAGE;
use crate::book::{Appearance, Arrangement, Composer, Extras};
use crate::catalog::Entry;
use crate::job::Result;
use crate::sudoku::board::{Kind, Symbols, Variant};
use crate::sudoku::figure::Face;
use crate::sudoku::{Arg, Join, message};
use crate::typeset::{Align, Content, Paragraph, Rect, Size, Type, text};

/// In ems of the body: room to write above the lines, and the spaces below them, after a label and between the two.
const WRITING_ROOM: f32 = 2.3;
const BELOW_LINES: f32 = 1.0;
const AFTER_LABEL: f32 = 0.4;
const BETWEEN_LINES: f32 = 1.5;
const BELOW_RULES: f32 = 0.6;
/// In ems: below this width the date gets a line of its own, so far down.
const NARROW: f32 = 24.0;
const DATE_ROOM: f32 = 1.6;
/// Of the width.
const NAME_LINE: f32 = 0.64;
/// Of the type that is printed on a line, how far its baseline is above that.
const ON_LINE: f32 = 0.2;
/// The most of a page's height that a title takes.
const TITLE_HEIGHT: f32 = 0.12;
/// In ems of a caption: the type of the pictures that a grid uses.
const LEGEND: f32 = 1.25;

pub struct Pupil<'a> {
    /// From 1. The key goes by it, where there are no names.
    pub number: usize,
    pub name: Option<&'a str>,
    pub entries: Vec<&'a Entry>,
}

impl Pupil<'_> {
    /// `Sheet 3`, with any name.
    pub fn label(&self) -> Arg {
        let sheet = message!("worksheet-number", number = self.number).into();
        Join::Facts.of([Some(sheet), self.name.map(Arg::from)].into_iter().flatten())
    }
}

/// Gives the side of the grids.
pub fn sheet<'a>(composer: &mut Composer<'a>, pupil: &Pupil<'a>, per_page: Option<usize>) -> Result<f32> {
    let kinds: Vec<Kind> = pupil.entries.iter().map(|entry| entry.kind()).collect();
    let start_page = |composer: &mut Composer| {
        composer.new_page(None);
        heading(composer, pupil);
        lines(composer, pupil);
        rules(composer, &kinds);
    };
    start_page(composer);
    composer.bookmark(&composer.appearance.words.say(pupil.label()));
    let is_mixed = kinds.iter().any(|kind| kind.variant() != kinds[0].variant());
    let arrangement = arrange(composer, &kinds, per_page)?;
    for (at, entry) in pupil.entries.iter().enumerate() {
        if at > 0 && at % arrangement.count == 0 {
            start_page(composer);
        }
        let grid = arrangement.grid(at % arrangement.count);
        // The usual size goes unsaid, which leaves the variant's name.
        let variant = Kind::new(Kind::CLASSIC.size(), entry.kind().variant()).filter(|_| is_mixed);
        let title = entry.section.title.as_deref().map(Arg::from).or(variant.map(Arg::from));
        caption(composer, arrangement.caption, grid, Name { number: at + 1, title }, entry);
        let content = Content::Grid { puzzle: &entry.puzzle, face: Face::Puzzle, side: arrangement.side() };
        composer.add(grid.corner.x, grid.corner.y, content);
    }
    Ok(arrangement.side())
}

/// Every grid has the side that the most demanding needs, and a few grids take all of the page.
fn arrange(composer: &Composer, kinds: &[Kind], per_page: Option<usize>) -> Result<Arrangement> {
    let (style, extras) = (&composer.style, Extras { header: composer.y, ..Extras::default() });
    let mut count = per_page.or(PUZZLES_PER_PAGE.into_iter().find(|&count| count >= kinds.len())).unwrap_or(usize::MAX);
    for &kind in kinds {
        count = count.min(Arrangement::choose(style, kind, Face::Puzzle, per_page, extras)?.count);
    }
    Ok(Arrangement::new(style, Face::Puzzle, count, extras))
}

fn heading(composer: &mut Composer, pupil: &Pupil) {
    let (style, Appearance { typeface, words, title, .. }) = (composer.style, composer.appearance);
    let (number, small) = (words.say(message!("worksheet-number", number = pupil.number)), Type::regular(style.small));
    let taken = composer.line(&number, small, style.width(), style.small, Align::Right) + style.body;
    let area = Size::new(style.width() - taken, style.height() * TITLE_HEIGHT);
    composer.flow(Paragraph::fitted(typeface, title, Type::bold(style.heading), style.small, area), 0.0, Align::Left);
}

fn lines(composer: &mut Composer, pupil: &Pupil) {
    let (style, Appearance { typeface, words, .. }) = (composer.style, composer.appearance);
    let (em, width) = (style.body, style.width());
    let is_narrow = width < NARROW * em;
    let (label, name_end) = (words.text("worksheet-name"), if is_narrow { width } else { width * NAME_LINE });
    let name_start = composer.measure(&label, Type::regular(em)) + 2.0 * AFTER_LABEL * em;
    // A long name shrinks, and then takes more lines.
    let (kind, area) = (Type::bold(style.subheading()), Size::new(name_end - name_start, WRITING_ROOM * em));
    let name = Paragraph::fitted(typeface, pupil.name.unwrap_or_default(), kind, style.small, area);
    composer.y += name.height().max(WRITING_ROOM * em);
    let top = composer.y - name.height();
    composer.extend(name.items(name_start, top, Align::Left));
    line(composer, &label, 0.0..name_end);
    if is_narrow {
        composer.y += DATE_ROOM * em;
    }
    line(composer, &words.text("worksheet-date"), if is_narrow { 0.0 } else { name_end + BETWEEN_LINES * em }..width);
    composer.y += BELOW_LINES * em;
}

/// A label, and a line to write on.
fn line(composer: &mut Composer, label: &str, Range { start, end }: Range<f32>) {
    let (em, y) = (composer.style.body, composer.y);
    let taken = composer.line(label, Type::regular(em), start, y - ON_LINE * em, Align::Left) + AFTER_LABEL * em;
    composer.add(start + taken, y, Content::Rule { length: (end - start - taken).max(0.0) });
}

/// One sentence, and one more for each variant.
fn rules(composer: &mut Composer, kinds: &[Kind]) {
    let (style, Appearance { symbols, words, .. }) = (composer.style, composer.appearance);
    let things = match symbols.all().iter().take(4) {
        _ if symbols.are_pictures() => "picture",
        first if first.clone().all(char::is_ascii_digit) => "number",
        first if first.clone().all(|symbol| symbol.is_alphabetic()) => "letter",
        _ => "symbol",
    };
    let has = |variant| kinds.iter().any(|kind| kind.variant() == variant);
    let mut sentences =
        vec![message!(if has(Variant::Jigsaw) { "worksheet-rules-jigsaw" } else { "worksheet-rules" }, things)];
    for variant in Variant::ALL.into_iter().filter(|&variant| has(variant)) {
        let id = match variant {
            Variant::X => Some("worksheet-rules-x"),
            Variant::Windoku => Some("worksheet-rules-windoku"),
            _ => variant.profile().map(|profile| profile.rule_for_children),
        };
        sentences.extend(id.map(|id| message!(id)));
    }
    let counted = kinds.iter().filter(|kind| kind.variant().uses_values()).map(|kind| kind.size());
    if let Some(used) =
        counted.max().map(|size| &symbols.all()[..size]).filter(|used| !Symbols::default().all().starts_with(used))
    {
        let values = used.iter().zip(1usize..).map(|(&symbol, number)| message!("worksheet-value", symbol, number));
        sentences.push(message!("worksheet-rules-order", values = Join::And.of(values)));
    }
    let paragraph = composer.wrap(&words.say(Join::Sentences.of(sentences)), Type::regular(style.body), style.width());
    composer.flow(paragraph, 0.0, Align::Left);
    composer.y += BELOW_RULES * style.body;
}

struct Name {
    number: usize,
    title: Option<Arg>,
}

/// The puzzle's name, and what goes in its grid.
fn caption(
    composer: &mut Composer,
    Caption { size, rise }: Caption,
    grid: Rect,
    Name { number, title }: Name,
    entry: &Entry,
) {
    let (style, Appearance { typeface, words, symbols, .. }) = (composer.style, composer.appearance);
    let baseline = grid.corner.y - rise;
    let used = &symbols.all()[..entry.kind().size()];
    let in_order = used.windows(2).all(|pair| pair[0].is_ascii() && u32::from(pair[0]) + 1 == u32::from(pair[1]));
    let legend = match used {
        &[first, .., last] if in_order => words.say(message!("worksheet-range", first, last)),
        _ => used.iter().map(char::to_string).collect::<Vec<_>>().join(" "),
    };
    let (legend, em) = (typeface.line(&legend, false), if symbols.are_pictures() { LEGEND * size } else { style.body });
    let names = [
        title.map(|title| words.say(message!("worksheet-titled", number, title))),
        Some(words.say(message!("worksheet-puzzle", number))),
    ];
    let room = |name: &str| grid.size.width - composer.measure(name, Type::bold(size)) - style.small;
    let name =
        names.into_iter().flatten().find(|name| room(name) >= legend.width * style.small).unwrap_or(number.to_string());
    let em = em.min(room(&name) / legend.width);
    composer.line(&name, Type::bold(size), grid.corner.x, baseline, Align::Left);
    if em >= style.fine {
        composer.extend([text(legend, Type::regular(em), grid.right(), baseline, Align::Right)]);
    }
}
