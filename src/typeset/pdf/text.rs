//! Draws lines of text, and the text in figures.

use std::collections::BTreeMap;

use krilla::geom::{Point as PdfPoint, Transform};
use krilla::paint::{LineJoin, Stroke};
use krilla::text::{GlyphId, KrillaGlyph};

use super::painter::Painter;
use crate::sudoku::figure::{Ink, Pen, Point, Shape};
use crate::typeset::typeface::{Font, FontId, Glyph, Source};
use crate::typeset::{CAP_CENTRE, Colour, Line, Rect};

/// How far a synthetic italic leans for each unit of height, which is 12 degrees.
const SLANT: f32 = 0.21;
/// In ems.
const PICTURE_SIDE: f32 = 1.0;
/// In ems, of the ink of a grid's text.
const GRID_TEXT_HEIGHT: f32 = 0.8;

/// A figure's type is sized in whole steps of a point, and placed in whole steps of an em. Sums of them are then exact,
/// so a page repeats a few numbers, and compresses well.
const STEPS_IN_POINT: f32 = 16.0;
const STEPS_IN_EM: f32 = 1024.0;

/// A glyph of a figure, `x` ems from its left edge.
struct Placed {
    x: f32,
    glyph: KrillaGlyph,
}

fn pdf_glyph(glyph: &Glyph) -> KrillaGlyph {
    let id = GlyphId::new(glyph.id.into());
    KrillaGlyph::new(id, glyph.advance, glyph.offset.x, glyph.offset.y, 0.0, glyph.text(), None)
}

impl Painter<'_, '_> {
    pub fn text(&mut self, line: &Line, size: f32, colour: Colour, mut x: f32, y: f32) {
        self.audit.text(size);
        for run in line.glyphs.chunk_by(|left, right| left.source == right.source) {
            match run[0].source {
                Source::Font(font) => {
                    let glyphs: Vec<_> = run.iter().map(pdf_glyph).collect();
                    self.use_fill(colour);
                    self.set(self.resources.typeface.font(font), &glyphs, &line.text, size, Point::new(x, y));
                    x += run.iter().map(|glyph| glyph.advance).sum::<f32>() * size;
                }
                Source::Picture(index) => {
                    for glyph in run {
                        let left = x + (glyph.advance - PICTURE_SIDE) / 2.0 * size;
                        let top = y - (CAP_CENTRE + PICTURE_SIDE / 2.0) * size;
                        self.picture(index.into(), Rect::square(left, top, PICTURE_SIDE * size));
                        x += glyph.advance * size;
                    }
                }
            }
        }
    }

    /// Sets a run of text in one call for each font, with each glyph's place as an advance or an offset.
    pub fn glyphs(&mut self, run: &[(Ink, Shape)], pen: &Pen, size: f32, cell: f32, corner: Point) {
        let typeface = self.resources.typeface;
        let (mut words, mut by_font) = (String::new(), BTreeMap::<FontId, Vec<Placed>>::new());
        let stepped = |ems: f32| (ems * STEPS_IN_EM).round() / STEPS_IN_EM;
        let size = (size * STEPS_IN_POINT).ceil() / STEPS_IN_POINT;
        let pitch = stepped(cell / size);
        for (_, shape) in run {
            let Shape::Text { at, text, .. } = shape else { continue };
            let (line, start) = (self.resources.fonts.grid_line(typeface, text, pen.bold), words.len());
            let (mut x, y) = (at.x * pitch - stepped(line.width / 2.0), at.y * cell / size);
            let top = corner.y + (y - GRID_TEXT_HEIGHT / 2.0) * size;
            self.audit.ink(Rect::new(corner.x + x * size, top, line.width * size, GRID_TEXT_HEIGHT * size));
            words.push_str(&line.text);
            for glyph in &line.glyphs {
                if let Source::Font(font) = glyph.source {
                    let mut placed = Placed { x, glyph: pdf_glyph(glyph) };
                    placed.glyph.text_range = start + glyph.text().start..start + glyph.text().end;
                    placed.glyph.y_offset -= y + typeface.font(font).face.cap_height() / 2.0;
                    by_font.entry(font).or_default().push(placed);
                }
                x += glyph.advance;
            }
        }
        self.audit.text(size);
        for (font, placed) in by_font {
            let mut glyphs: Vec<_> = placed.iter().map(|placed| placed.glyph.clone()).collect();
            for (glyph, pair) in glyphs.iter_mut().zip(placed.windows(2)) {
                glyph.x_advance = pair[1].x - pair[0].x;
            }
            self.use_pen(&Pen { stroke: None, ..*pen });
            self.set(typeface.font(font), &glyphs, &words, size, Point::new(placed[0].x * size, 0.0));
        }
    }

    /// Draws in the current fill from the start of a baseline, and adds the weight or slant that the face lacks.
    fn set(&mut self, font: &Font, glyphs: &[KrillaGlyph], text: &str, size: f32, start: Point) {
        let embedded = font.face.embeddable().expect("`Fonts::new` has checked it").clone();
        let width = font.outline() * size;
        if font.synthetic.bold {
            let outline = |paint| Stroke { paint, width, line_join: LineJoin::Round, ..Stroke::default() };
            let stroke = self.surface.get_fill().map(|fill| outline(fill.paint.clone()));
            self.surface.set_stroke(stroke);
        }
        if font.synthetic.italic {
            self.surface.push_transform(&Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * start.y, 0.0));
        }
        self.surface.draw_glyphs(
            PdfPoint::from_xy(start.x + width / 2.0, start.y),
            glyphs,
            embedded,
            text,
            size,
            false,
        );
        if font.synthetic.italic {
            self.surface.pop();
        }
    }
}
