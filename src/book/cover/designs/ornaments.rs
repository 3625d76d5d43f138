//! What lies on the classic design's grid: a seal and a pencil.

use crate::book::cover::block::Block;
use crate::book::cover::palette::hex;
use crate::book::cover::shapes::{polygon, rosette};
use crate::book::cover::studio::Studio;
use crate::sudoku::figure::Point;
use crate::typeset::{Align, Colour, Item, Rect, Size, Turn};

/// In units: the seal's radius, and its type.
const SEAL: f32 = 16.5;
const SEAL_NUMBER: f32 = 14.5;
const SEAL_LABEL: f32 = 4.4;

const WOOD: Colour = hex(0xf3d2a2);
const LEAD: Colour = hex(0x26262b);
const FACETS: [Colour; 3] = [hex(0xffc233), hex(0xffa514), hex(0xe88600)];
const ERASER: Colour = hex(0xff7d8c);
const FERRULE: Colour = hex(0xc9ced6);

/// Whether a seal can hold its words, and leave most of a picture in view.
pub fn has_room_for_seal(studio: &Studio, picture: Rect) -> bool {
    let side = picture.size.width.min(picture.size.height);
    studio.least_type() <= studio.units(SEAL_LABEL) && side >= studio.units(3.0 * SEAL)
}

/// The count, over the grid's lower right corner.
pub fn seal<'a>(studio: &Studio<'a, '_>, grid: Rect, bounds: Rect) -> Vec<Item<'a>> {
    if studio.wording.number.is_empty() {
        return Vec::new();
    }
    let (radius, colours, letterer) = (studio.units(SEAL), studio.palette.accent, studio.letterer);
    let x = (grid.right() - 0.2 * radius).min(bounds.right() - 0.85 * radius);
    let centre = Point::new(x, grid.bottom().min(bounds.bottom() - 0.95 * radius));
    let number =
        letterer.line(&studio.wording.number, studio.display(SEAL_NUMBER).in_colour(colours.ink), 1.45 * radius);
    let label = letterer.line(&studio.wording.label, studio.display(SEAL_LABEL).in_colour(colours.ink), 1.3 * radius);
    let words = Block::column([number, label], studio.units(1.4), Align::Centre).turned(Turn::of_slope(-0.14));
    let mut items =
        vec![rosette(centre, radius * 1.05, studio.palette.deep.fill), rosette(centre, radius, colours.fill)];
    items.extend(words.within(Rect::square(centre.x, centre.y, 0.0), Align::Centre));
    items
}

/// It lies across the grid's lower left corner, with its point on the puzzle.
pub fn pencil<'a>(studio: &Studio, grid: Rect) -> Vec<Item<'a>> {
    let (length, thick) = (grid.size.width * 0.62, grid.size.width * 0.062);
    let (point, end) = (length - 2.1 * thick, 1.1 * thick);
    let outline = [[0.0, 0.0], [point, 0.0], [length, thick / 2.0], [point, thick], [0.0, thick]];
    let lead = [[length - 0.8 * thick, 0.31 * thick], [length, thick / 2.0], [length - 0.8 * thick, 0.69 * thick]];
    let stretch =
        |from: f32, to: f32, depth: f32, colour| Item::block(Rect::between(from, thick * depth, to, thick), colour);
    let items = vec![
        polygon(&outline, studio.palette.deep.fill).moved(-0.1 * thick, 0.2 * thick),
        polygon(&outline, WOOD),
        polygon(&lead, LEAD),
        stretch(0.0, point, 0.0, FACETS[0]),
        stretch(end, point, 0.33, FACETS[1]),
        stretch(end, point, 0.67, FACETS[2]),
        stretch(0.0, end, 0.0, ERASER),
        stretch(end, end + 0.7 * thick, 0.0, FERRULE),
    ];
    let pencil = Block { size: Size::new(length, thick), items }.turned(Turn::of_slope(-1.1));
    let left = (grid.corner.x - 0.3 * pencil.size.width).max(studio.front().corner.x - studio.units(2.0));
    let top = grid.bottom() + studio.units(2.0) - pencil.size.height;
    pencil.at(left, top)
}
