//! A wall of bright tiles, for the design of that name.

use crate::book::cover::block::Block;
use crate::book::cover::gallery::{card, label, overhang};
use crate::book::cover::grid::{behind_symbols, glyph, grid};
use crate::book::cover::palette::Pair;
use crate::book::cover::shapes::rounded;
use crate::book::cover::studio::Studio;
use crate::catalog::Entry;
use crate::sudoku::board::Place;
use crate::sudoku::figure::Point;
use crate::typeset::{Align, Colour, Item, Rect, Type};

/// In units: about how far it is from one tile to the next, and the type of the count.
const PITCH: f32 = 14.0;
const NUMBER: f32 = 21.0;
const LABEL: f32 = 5.0;
/// As parts of the pitch.
const JOINT: f32 = 0.08;
pub const CORNER: f32 = 0.17;
const DIGIT: f32 = 0.66;
/// In tiles: the side of a large one, and enough to reach from a margin to the sheet's edge.
const LARGE: i32 = 2;
const OVERRUN: i32 = 4;

/// Tiles in rows from `top`, and in columns from the left of the front's words.
pub struct Wall<'a, 'b> {
    studio: &'b Studio<'a, 'b>,
    pub top: f32,
    pub pitch: f32,
    /// How many lie between the front's margins.
    columns: i32,
}

impl<'a, 'b> Wall<'a, 'b> {
    pub fn new(studio: &'b Studio<'a, 'b>, top: f32) -> Self {
        let width = studio.front().size.width;
        let columns = (width / studio.units(PITCH)).round().max(4.0);
        Self { studio, top, pitch: width / columns, columns: columns as i32 }
    }

    /// Its first row and those above, from edge to edge of the sheet.
    pub fn frieze(&self) -> Vec<Item<'a>> {
        let reach = (self.studio.sheet.size.width / self.pitch) as i32;
        let row = |row| (-reach..reach).flat_map(move |column| self.tile(column, row));
        (-OVERRUN..=0).flat_map(row).collect()
    }

    /// How many large tiles so many rows hold.
    pub fn capacity(&self, rows: i32) -> usize {
        (self.columns / LARGE * (rows / LARGE)) as usize
    }

    /// So many rows that run off the front's foot and its right. Large tiles hold any puzzles and the count.
    pub fn mosaic(&self, rows: i32, puzzles: &[&Entry], has_count: bool) -> Vec<Item<'a>> {
        let (mut items, mut taken) = (Vec::new(), Vec::new());
        let is_showpiece = puzzles.len() == 1 && self.studio.book.kinds().len() == 1;
        let span = if is_showpiece { rows.min(self.columns - LARGE).min(2 * LARGE) } else { LARGE };
        let large = |at: usize| {
            let (at, across) = (at as i32, self.columns / LARGE);
            self.area(at % across * LARGE, at / across * LARGE, span, span)
        };
        for (at, entry) in puzzles.iter().enumerate() {
            items.extend(self.puzzle(entry, large(at), is_showpiece));
            taken.push(large(at));
        }
        if has_count {
            let area = match puzzles.len() {
                0 => self.area(self.columns - 3, rows % 2, 3, LARGE),
                _ if is_showpiece => self.area(self.columns - LARGE, rows - LARGE, LARGE, LARGE),
                _ => large(self.capacity(rows) - 1),
            };
            items.extend(self.count(area));
            taken.push(area);
        }
        for row in 0..rows + OVERRUN {
            let is_free = |&column: &i32| !taken.iter().any(|area| area.overlaps(self.area(column, row, 1, 1)));
            items.extend((0..self.columns + OVERRUN).filter(is_free).flat_map(|column| self.tile(column, row)));
        }
        items
    }

    fn puzzle(&self, entry: &Entry, area: Rect, is_showpiece: bool) -> Vec<Item<'a>> {
        let (studio, side) = (self.studio, area.size.width - 2.0 * JOINT * self.pitch);
        let picture = match is_showpiece {
            true => grid(studio, entry, side),
            false => card(studio, entry, grid(studio, entry, side - overhang(studio))),
        };
        let fits = !picture.is_empty() && picture.size.height <= area.size.height;
        let picture = if fits || is_showpiece { picture } else { label(studio, entry, side) };
        [vec![self.plate(area, self.paper().fill)], picture.within(area, Align::Centre)].concat()
    }

    fn count(&self, area: Rect) -> Vec<Item<'a>> {
        let (studio, paper, width) = (self.studio, self.paper(), area.size.width * 0.86);
        let lettering = studio.display(NUMBER).in_colour(paper.large_ink(studio.palette.main.fill));
        let label = studio.letterer.line(&studio.wording.label, studio.firm(LABEL).in_colour(paper.ink), width);
        let size = lettering.size.min(0.9 * (area.size.height - label.size.height));
        let number = studio.letterer.line(&studio.wording.number, lettering.sized(size), width);
        let words = Block::column([number, label], studio.units(1.2), Align::Centre);
        [vec![self.plate(area, paper.fill)], words.within(area, Align::Centre)].concat()
    }

    /// Large tiles are white, unless the ground nearly is.
    fn paper(&self) -> Pair {
        let palette = &self.studio.palette;
        let fill = if palette.strong().fill == palette.main.fill { Colour::WHITE } else { palette.tint(0.14) };
        Pair { fill, ink: palette.deep.fill }
    }

    fn plate(&self, area: Rect, colour: Colour) -> Item<'a> {
        rounded(area, CORNER * self.pitch, colour)
    }

    fn area(&self, column: i32, row: i32, across: i32, down: i32) -> Rect {
        let [x, y, width, height] = [column, row, across, down].map(|tiles| tiles as f32 * self.pitch);
        let joint = JOINT * self.pitch / 2.0;
        Rect::new(x, y, width, height).moved(self.studio.front().corner.x, self.top).inset(joint, joint)
    }

    /// A cell of the book's first puzzle. A digit that might be cut or folded is left off.
    fn tile(&self, column: i32, row: i32) -> Vec<Item<'a>> {
        let (studio, sheet, area) = (self.studio, self.studio.sheet, self.area(column, row, 1, 1));
        if !area.overlaps(Rect::new(0.0, 0.0, sheet.size.width, sheet.size.height)) {
            return Vec::new();
        }
        let (puzzle, symbols) = (&studio.book.entries[0].puzzle, &studio.book.appearance.symbols);
        let size = puzzle.givens().size() as i32;
        // The rows at the head of the sheet are the puzzle's last, so that they do not repeat those at the foot.
        let shift = if self.top < sheet.front.centre().y / 2.0 { -1 } else { 0 };
        let place = Place::new((row + shift).rem_euclid(size) as usize, column.rem_euclid(size) as usize);
        let cell = puzzle.givens().layout().geometry().cell_at(place).unwrap_or_default();
        let (digit, brights) = (puzzle.solution().cells()[cell], &studio.palette.brights);
        let bright = brights[(column + 3 * row).rem_euclid(brights.len() as i32) as usize];
        let mut items = vec![self.plate(area, behind_symbols(studio, bright))];
        let face = area.inset(0.15 * self.pitch, 0.15 * self.pitch);
        let is_safe = [sheet.safe_back, sheet.safe_front].iter().any(|safe| safe.clearance(face) >= 0.0);
        // Givens alone would leave most tiles blank, and all of a killer's.
        if is_safe && (puzzle.givens().cells()[cell] != 0 || digit % 2 == 1) {
            let kind = Type::bold(DIGIT * self.pitch).in_colour(studio.palette.deep.fill);
            let centre = Point::new(area.size.width / 2.0, area.size.height / 2.0);
            let digit = glyph(studio, &symbols.of(digit).to_string(), kind, centre);
            items.extend(Block::drawing(area.size, vec![digit]).within(area, Align::Centre));
        }
        items
    }
}
