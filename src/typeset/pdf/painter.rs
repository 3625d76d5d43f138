//! Draws a page's items.

use std::collections::HashMap;

use krilla::geom::{PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::paint::{Fill, FillRule, LineCap, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::Audit;
use super::fonts::Fonts;
use super::paths::{paint, push_contour, push_rect, stroke};
use crate::sudoku::board::Symbols;
use crate::sudoku::figure::{self, Pen, Point};
use crate::typeset::{Colour, Content, Edge, Item, Limits, Matrix, Path, Pictures, Rect, Turn, Typeface, reach};

/// The smallest type for a cage's sum, in points, where the cell has room for it.
const SUMS: f32 = 7.0;

/// What every page of a document shares.
pub struct Resources<'a> {
    pub typeface: &'a Typeface,
    pub symbols: &'a Symbols,
    pub pictures: Option<&'a Pictures>,
    pub limits: Limits,
    pub fonts: Fonts,
    /// Each built-in picture so far, by its index and the bits of its side.
    pub graphics: HashMap<(usize, u32), Graphic>,
}

pub struct Painter<'a, 'b> {
    pub surface: Surface<'a>,
    pub resources: &'a mut Resources<'b>,
    pub audit: &'a mut Audit,
    /// While heavy text is drawn, the width of the line that goes round whatever is filled.
    pub swell: Option<f32>,
}

impl Painter<'_, '_> {
    pub fn item(&mut self, Item { at, content }: &Item) {
        match content {
            Content::Text { line, size, colour } => {
                self.audit.ink(Rect::new(at.x, at.y - 0.8 * size, line.width * size, 1.05 * size));
                self.audit.mark_text(reach(line, *size).moved(at.x, at.y));
                self.text(line, *size, *colour, at.x, at.y);
            }
            Content::Block { size, colour } => {
                let mut path = PathBuilder::new();
                push_rect(&mut path, Rect { corner: *at, size: *size });
                self.use_fill(*colour);
                self.draw(path);
            }
            Content::Rule { length } => {
                let mut path = PathBuilder::new();
                path.move_to(at.x, at.y);
                path.line_to(at.x + length, at.y);
                let stroke = Some(figure::Stroke { grey: 0, width: self.resources.limits.line });
                self.use_pen(&Pen { stroke, ..Pen::default() });
                self.draw(path);
            }
            Content::Grid { puzzle, face, side } => {
                let (least, cell) =
                    (self.resources.limits.type_size.max(SUMS), side / puzzle.givens().layout().kind().side() as f32);
                // Only a puzzle needs its markings so much that any sums may be smaller.
                let cramped = (*face == figure::Face::Puzzle).then_some(figure::LARGEST_SUM_SIZE);
                let sums = figure::sum_size(least / cell).or(cramped);
                self.figure(&figure::picture(puzzle, *face, self.resources.symbols, sums), *at, *side);
            }
            Content::Diagram { figure, side } => self.figure(figure, *at, *side),
            Content::Image { image, size } => {
                self.audit.ink(Rect { corner: *at, size: *size });
                self.audit.mark_picture(Rect { corner: *at, size: *size });
                self.image(image, Rect { corner: *at, size: *size });
            }
            Content::Code { code, side } => self.code(code, *at, *side),
            Content::Link { .. } => {}
            Content::Heavy { line, size, colour, swell } => {
                self.audit.mark_text(reach(line, *size).moved(at.x, at.y).inset(-swell / 2.0, -swell / 2.0));
                self.swell = Some(*swell);
                self.text(line, *size, *colour, at.x, at.y);
                self.swell = None;
            }
            Content::Path(path) => self.path(path, *at),
            Content::Turned { turn, items } => self.turned(*turn, items, *at),
            Content::Drawing { size, items } => self.drawing(Rect { corner: *at, size: *size }, items),
        }
    }

    fn path(&mut self, Path { contours, fill, edge }: &Path, at: Point) {
        let mut path = PathBuilder::new();
        contours.iter().for_each(|contour| push_contour(&mut path, contour));
        match fill {
            Some(colour) => self.use_fill(*colour),
            None => self.surface.set_fill(None),
        }
        self.surface.set_stroke(edge.map(stroke));
        self.surface.push_transform(&Transform::from_translate(at.x, at.y));
        self.draw(path);
        self.surface.pop();
    }

    fn turned(&mut self, turn: Turn, items: &[Item], at: Point) {
        let first = self.audit.marks.len();
        self.surface.push_transform(&Transform::from_row(turn.cos, turn.sin, -turn.sin, turn.cos, at.x, at.y));
        items.iter().for_each(|item| self.item(item));
        self.surface.pop();
        for mark in &mut self.audit.marks[first..] {
            mark.area = turn.bounds(mark.area).moved(at.x, at.y);
        }
    }

    fn drawing(&mut self, area: Rect, items: &[Item]) {
        let (first, mut outline) = (self.audit.marks.len(), PathBuilder::new());
        push_rect(&mut outline, area);
        let Some(outline) = outline.finish() else { return };
        self.surface.push_clip_path(&outline, &FillRule::NonZero);
        self.surface.push_transform(&Transform::from_translate(area.corner.x, area.corner.y));
        items.iter().for_each(|item| self.item(item));
        self.surface.pop();
        self.surface.pop();
        self.audit.marks.truncate(first);
        self.audit.mark_picture(area);
    }

    pub fn use_fill(&mut self, colour: Colour) {
        self.audit.fill(colour);
        self.surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
        self.surface.set_stroke(self.swell.map(|width| stroke(Edge { colour, width, dash: None })));
    }

    pub fn use_pen(&mut self, pen: &Pen) {
        match pen.fill {
            Some(grey) => self.use_fill(Colour::Grey(self.resources.limits.held(grey))),
            None => self.surface.set_fill(None),
        }
        self.surface.set_stroke(pen.stroke.map(|figure::Stroke { grey, width }| Stroke {
            paint: paint(Colour::Grey(grey)),
            width,
            line_cap: if pen.square_ends { LineCap::Square } else { LineCap::Butt },
            dash: pen.dash.map(|dash| StrokeDash { array: vec![dash.on, dash.off], offset: 0.0 }),
            ..Stroke::default()
        }));
    }

    pub fn draw(&mut self, path: PathBuilder) {
        let Some(path) = path.finish() else { return };
        if let Some(stroke) = self.surface.get_stroke() {
            self.audit.line(stroke.width);
        }
        self.surface.draw_path(&path);
    }

    /// One path in whole modules, so that no seam shows between them and the numbers stay short.
    fn code(&mut self, code: &Matrix, at: figure::Point, side: f32) {
        let mut path = PathBuilder::new();
        for y in 0..code.size {
            let mut x = 0.0;
            for run in code.row(y).chunk_by(bool::eq) {
                if run[0] {
                    push_rect(&mut path, Rect::new(x, y as f32, run.len() as f32, 1.0));
                }
                x += run.len() as f32;
            }
        }
        let module = side / code.size as f32;
        self.audit.ink(Rect::square(at.x, at.y, side));
        self.surface.push_transform(&Transform::from_row(module, 0.0, 0.0, module, at.x, at.y));
        self.use_fill(Colour::BLACK);
        self.draw(path);
        self.surface.pop();
    }
}
