//! Draws a page's items.

use std::collections::HashMap;

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::paint::{Fill, LineCap, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use qrcodegen::QrCode;

use super::Audit;
use crate::job::{Error, Result, setting};
use crate::sudoku::board::Symbols;
use crate::sudoku::figure::{self, Pen};
use crate::typeset::{Colour, Content, Font, Glyph, Item, Limits, Line, Rect, Typeface};

/// What every page of a document shares.
pub struct Resources<'a> {
    pub typeface: &'a Typeface,
    pub symbols: &'a Symbols,
    pub limits: Limits,
    /// By [`Font`].
    pub fonts: Vec<krilla::text::Font>,
    /// The text inside grids, regular and bold, shaped once.
    pub grid_lines: [HashMap<String, Line>; 2],
}

impl<'a> Resources<'a> {
    pub fn new(typeface: &'a Typeface, symbols: &'a Symbols, limits: Limits) -> Result<Self> {
        let unusable = || Error::input("it cannot be embedded").blame(setting("font")).advise("try another");
        let load = |font| typeface.embeddable(font).ok_or_else(unusable);
        let fonts = [Font::Regular, Font::Bold, Font::Own].into_iter().map(load).collect::<Result<_>>()?;
        Ok(Self { typeface, symbols, limits, fonts, grid_lines: Default::default() })
    }
}

pub struct Painter<'a, 'b> {
    pub surface: Surface<'a>,
    pub resources: &'a mut Resources<'b>,
    pub audit: &'a mut Audit,
}

fn paint(colour: Colour) -> Paint {
    match colour {
        Colour::Grey(grey) => luma::Color::new(grey).into(),
        Colour::Rgb(red, green, blue) => rgb::Color::new(red, green, blue).into(),
    }
}

fn push_rect(path: &mut PathBuilder, Rect { corner, size }: Rect) {
    if let Some(rect) = krilla::geom::Rect::from_xywh(corner.x, corner.y, size.width, size.height) {
        path.push_rect(rect);
    }
}

pub fn pdf_glyph(glyph: &Glyph) -> KrillaGlyph {
    KrillaGlyph::new(
        GlyphId::new(glyph.id),
        glyph.advance,
        glyph.offset.x,
        glyph.offset.y,
        0.0,
        glyph.text.clone(),
        None,
    )
}

impl Painter<'_, '_> {
    pub fn item(&mut self, Item { at, content }: &Item) {
        match content {
            Content::Text { line, size, colour, turned: false } => {
                self.audit.ink(Rect::new(at.x, at.y - 0.8 * size, line.width * size, 1.05 * size));
                self.text(line, *size, *colour, at.x, at.y);
            }
            Content::Text { line, size, colour, turned: true } => {
                self.surface.push_transform(&Transform::from_row(0.0, 1.0, -1.0, 0.0, at.x, at.y));
                self.text(line, *size, *colour, 0.0, 0.0);
                self.surface.pop();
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
                let sums = figure::sum_size(self.resources.limits.type_size * puzzle.givens().size() as f32 / side);
                self.figure(&figure::picture(puzzle, *face, self.resources.symbols, sums), *at, *side);
            }
            Content::Diagram { figure, side } => self.figure(figure, *at, *side),
            Content::Code { code, side } => self.code(code, *at, *side),
            Content::Link { .. } => {}
        }
    }

    pub fn use_fill(&mut self, colour: Colour) {
        self.surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
        self.surface.set_stroke(None);
    }

    pub fn use_pen(&mut self, pen: &Pen) {
        self.surface.set_fill(pen.fill.map(|grey| Fill { paint: paint(Colour::Grey(grey)), ..Fill::default() }));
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

    fn text(&mut self, line: &Line, size: f32, colour: Colour, mut x: f32, y: f32) {
        self.use_fill(colour);
        self.audit.text(size);
        for (font, glyphs) in &line.runs {
            let (font, pdf_glyphs) =
                (self.resources.fonts[*font as usize].clone(), glyphs.iter().map(pdf_glyph).collect::<Vec<_>>());
            self.surface.draw_glyphs(Point::from_xy(x, y), &pdf_glyphs, font, &line.text, size, false);
            x += glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * size;
        }
    }

    /// One path in whole modules, so that no seam shows between them and the numbers stay short.
    fn code(&mut self, code: &QrCode, at: figure::Point, side: f32) {
        let mut path = PathBuilder::new();
        for y in 0..code.size() {
            let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
            let mut x = 0.0;
            for run in row.chunk_by(bool::eq) {
                if run[0] {
                    push_rect(&mut path, Rect::new(x, y as f32, run.len() as f32, 1.0));
                }
                x += run.len() as f32;
            }
        }
        let module = side / code.size() as f32;
        self.audit.ink(Rect::square(at.x, at.y, side));
        self.surface.push_transform(&Transform::from_row(module, 0.0, 0.0, module, at.x, at.y));
        self.use_fill(Colour::BLACK);
        self.draw(path);
        self.surface.pop();
    }
}
