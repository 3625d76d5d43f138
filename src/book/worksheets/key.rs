//! The teacher's key: each pupil's answers side by side, with the givens shaded.

use super::sheet::Pupil;
use crate::book::Composer;
use crate::sudoku::figure::{self, Face};
use crate::typeset::{Align, Content, Rect, Type, text};

/// In ems of the finest print.
const SMALLEST_CELL: f32 = 1.62;
const SMALLEST_PICTURE_CELL: f32 = 2.05;
const LARGEST_CELL: f32 = 2.6;
/// In ems of the small type: between grids, between pupils, the height of a label, and its baseline.
const BETWEEN_GRIDS: f32 = 0.7;
const BETWEEN_PUPILS: f32 = 2.2;
const LABEL: f32 = 1.5;
const BASELINE: f32 = 0.9;
const BETWEEN_ROWS: f32 = 1.0;
/// A name needs some width, however small its grids.
const NARROWEST: f32 = 14.0;
const ROUNDING: f32 = 0.01;

/// Every pupil has the same sizes of grid, so one layout serves for all.
struct Layout {
    columns: usize,
    width: f32,
    /// Each from the corner of its own row of grids.
    rows: Vec<Vec<Rect>>,
}

impl Layout {
    fn new(composer: &Composer, sizes: &[usize]) -> Self {
        let style = composer.style;
        let (gap, apart) = (BETWEEN_GRIDS * style.small, BETWEEN_PUPILS * style.small);
        let least =
            style.fine * if composer.appearance.symbols.are_pictures() { SMALLEST_PICTURE_CELL } else { SMALLEST_CELL };
        let (cells, gaps) = (sizes.iter().sum::<usize>() as f32, (sizes.len() - 1) as f32 * gap);
        let narrowest = (cells * least + gaps).max(NARROWEST * style.small);
        let columns = (((style.width() + apart) / (narrowest + apart)) as usize).max(1);
        let width = (style.width() + apart) / columns as f32 - apart;
        let widest = sizes.iter().max().map_or(1.0, |&size| size as f32);
        let cell = ((width - gaps) / cells).clamp(least, style.fine * LARGEST_CELL).min(width / widest);
        let (mut rows, mut x) = (Vec::<Vec<Rect>>::new(), f32::MAX);
        for &size in sizes {
            let side = size as f32 * cell;
            if x + side > width + ROUNDING {
                rows.push(Vec::new());
                x = 0.0;
            }
            if let Some(row) = rows.last_mut() {
                row.push(Rect::square(x, 0.0, side));
            }
            x += side + gap;
        }
        Self { columns, width, rows }
    }
}

/// `origin` says how to make the sheets again.
pub fn key(composer: &mut Composer, pupils: &[Pupil], origin: &str) {
    let (style, appearance) = (composer.style, composer.appearance);
    let sizes: Vec<_> = pupils[0].entries.iter().map(|entry| entry.kind().side()).collect();
    let (Layout { columns, width, rows }, em) = (Layout::new(composer, &sizes), style.small);
    composer.new_page(Some(&appearance.words.text("answers")));
    composer.paragraph(&appearance.words.text("worksheet-key"), Type::regular(em), 0.0);
    composer.paragraph(origin, Type::regular(em), BETWEEN_ROWS * em);
    for abreast in pupils.chunks(columns) {
        let (left, mut first) = (|column: usize| column as f32 * (width + BETWEEN_PUPILS * em), 0);
        for row in &rows {
            let (height, page) = (row.iter().map(|grid| grid.size.height).fold(0.0, f32::max), composer.page());
            composer.make_room(LABEL * em + height);
            if first == 0 || composer.page() != page {
                for (column, pupil) in abreast.iter().enumerate() {
                    let label = appearance.typeface.cut(&appearance.words.say(pupil.label()), true, width / em);
                    composer.extend([text(
                        label,
                        Type::bold(em),
                        left(column),
                        composer.y + BASELINE * em,
                        Align::Left,
                    )]);
                }
                composer.y += LABEL * em;
            }
            for (column, pupil) in abreast.iter().enumerate() {
                for (grid, entry) in row.iter().zip(&pupil.entries[first..]) {
                    let mut figure = figure::picture(&entry.puzzle, Face::Answer, &appearance.symbols, None);
                    // An answer in pictures comes shaded.
                    if !appearance.symbols.are_pictures() {
                        figure.shade_givens(&entry.puzzle);
                    }
                    composer.add(
                        left(column) + grid.corner.x,
                        composer.y,
                        Content::Diagram { figure, side: grid.size.width },
                    );
                }
            }
            first += row.len();
            composer.y += height + BETWEEN_ROWS * em;
        }
    }
}
