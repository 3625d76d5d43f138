//! The pictures of how to play, each at a size that suits the page. `None` is one that does not fit.

use crate::book::Style;
use crate::book::illustration::{GAP, NARROWEST_COLUMN, Picture, fits_page};
use crate::catalog::Entry;
use crate::sudoku::board::{Kind, Layout, Symbols, UnitKind, Variant};
use crate::sudoku::explain::Example;
use crate::sudoku::figure::{self, DIGIT_SIZE, Face, Figure};

/// As parts of the text's width: the side of a worked example, and of a picture of the rules.
const LARGE: f32 = 0.42;
const SMALL: f32 = 0.31;
/// In ems of the body type, so that a small grid is not blown up.
const LARGEST_CELL: f32 = 3.2;

/// A row, a column and a box, filled in. `basic` is the entry's kind with nothing added to them.
pub fn rules(style: &Style, entry: &Entry, basic: Kind, symbols: &Symbols) -> Option<Picture> {
    let standard = Layout::standard(basic);
    let layout = standard.as_deref().unwrap_or(entry.layout());
    // The first row would look like the columns' numbers. The box is as far from the others as can be.
    let second = |kind| layout.units_of_kind(kind).start + 1;
    let units = [second(UnitKind::Row), second(UnitKind::Column), layout.box_of(layout.cell_count() - 1)];
    small(style, layout, figure::filled_units(layout, entry.puzzle.solution().plain_grid(0).cells(), &units, symbols))
}

/// The unit that sets a kind apart, filled in.
pub fn own_unit(style: &Style, entry: &Entry, symbols: &Symbols) -> Option<Picture> {
    let layout = entry.layout();
    let unit = layout.units_of_kind(match entry.kind().variant() {
        Variant::X => UnitKind::Diagonal,
        Variant::Windoku => UnitKind::Window,
        _ => UnitKind::Box,
    });
    small(style, layout, figure::filled_units(layout, entry.puzzle.solution().cells(), &[unit.start], symbols))
}

/// It has no markings, which would only hide the lines.
pub fn first_step(style: &Style, example: &Example, symbols: &Symbols) -> Option<Picture> {
    let least = figure::least_cell(example.layout.kind(), Face::Answer, style.fine);
    picture(style, figure::example(example, symbols, None), cell(style, &example.layout, LARGE, least))
}

/// A variant's own rule at work, on its smallest grid.
pub fn constraint(style: &Style, variant: Variant, symbols: &Symbols) -> Option<Picture> {
    let kind = Kind::new(variant.sizes()[0], variant)?;
    let Some(sample) = variant.constraint()?.sample() else { return cage(style, symbols) };
    if sample.digits.is_empty() {
        return picture(style, figure::sample(kind, sample, symbols), style.width() * LARGE / kind.side() as f32);
    }
    small(style, &Layout::plain(kind), figure::sample(kind, sample, symbols))
}

/// How a sum gives a digit.
fn cage(style: &Style, symbols: &Symbols) -> Option<Picture> {
    let example = Example::of_a_cage();
    let cell = cell(style, &example.layout, LARGE, figure::least_cell(example.layout.kind(), Face::Puzzle, style.fine));
    picture(style, figure::example(&example, symbols, figure::sum_size(style.fine / cell)), cell)
}

fn small(style: &Style, layout: &Layout, figure: Figure) -> Option<Picture> {
    picture(style, figure, cell(style, layout, SMALL, figure::least_cell(layout.kind(), Face::Answer, style.fine)))
}

/// Shrinks to `least` if that lets the text stand beside the picture.
fn cell(style: &Style, layout: &Layout, share: f32, least: f32) -> f32 {
    let size = layout.kind().side() as f32;
    let at_ease = (style.width() * share / size).min(LARGEST_CELL * style.body).max(style.fine / DIGIT_SIZE);
    let beside_text = (style.width() - (GAP + NARROWEST_COLUMN) * style.body) / size;
    let room = if beside_text >= least { beside_text } else { style.width() / size };
    at_ease.min(room).max(least)
}

fn picture(style: &Style, figure: Figure, cell: f32) -> Option<Picture> {
    let side = cell * figure.side() as f32;
    fits_page(style, side).then_some(Picture { figure, side, labels: 0.0 })
}
