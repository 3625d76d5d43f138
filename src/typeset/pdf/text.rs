//! Draws lines of text, and the text in figures.

use krilla::geom::Point as PdfPoint;
use krilla::text::{GlyphId, KrillaGlyph};

use super::painter::Painter;
use crate::sudoku::figure::{Ink, Pen, Point, Shape, Stroke};
use crate::typeset::{Colour, Font, Glyph, Line, Rect};

fn pdf_glyph(glyph: &Glyph) -> KrillaGlyph {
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
    pub fn text(&mut self, line: &Line, size: f32, colour: Colour, mut x: f32, y: f32) {
        self.use_fill(colour);
        self.audit.text(size);
        for (font, glyphs) in &line.runs {
            let (font, pdf_glyphs) = (
                self.resources.fonts.embedded[*font as usize].clone(),
                glyphs.iter().map(pdf_glyph).collect::<Vec<_>>(),
            );
            self.surface.draw_glyphs(PdfPoint::from_xy(x, y), &pdf_glyphs, font, &line.text, size, false);
            x += glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * size;
        }
    }

    /// Sets a run of text in one call for each font, with each glyph's place as an advance or an offset.
    pub fn glyphs(&mut self, run: &[(Ink, Shape)], pen: &Pen, size: f32, cell: f32, corner: Point) {
        let (typeface, lines) = (self.resources.typeface, &mut self.resources.fonts.grid_lines[usize::from(pen.bold)]);
        let (mut words, mut placed): (String, [Vec<(f32, KrillaGlyph)>; 3]) = Default::default();
        let cap_heights = [Font::Regular, Font::Bold, Font::Own].map(|font| typeface.cap_height(font));
        for (_, shape) in run {
            let Shape::Text { at, text, .. } = shape else { continue };
            if !lines.contains_key(text) {
                lines.insert(text.clone(), typeface.grid_line(text, pen.bold));
            }
            let (line, start) = (&lines[text], words.len());
            let (mut x, y) = (at.x * cell / size - line.width / 2.0, at.y * cell / size);
            self.audit.ink(Rect::new(corner.x + x * size, corner.y + (y - 0.4) * size, line.width * size, 0.8 * size));
            words.push_str(text);
            for (font, glyph) in
                line.runs.iter().flat_map(|(font, glyphs)| glyphs.iter().map(move |glyph| (*font as usize, glyph)))
            {
                let mut pdf_glyph = pdf_glyph(glyph);
                pdf_glyph.text_range = start + glyph.text.start..start + glyph.text.end;
                pdf_glyph.y_offset -= y + cap_heights[font] / 2.0;
                placed[font].push((x, pdf_glyph));
                x += glyph.advance;
            }
        }
        self.audit.text(size);
        for (font, placed) in placed.iter().enumerate().filter(|(_, placed)| !placed.is_empty()) {
            let next_places = placed.iter().skip(1).map(|(x, _)| Some(*x)).chain([None]);
            let advanced = |((x, glyph), next): (&(f32, KrillaGlyph), Option<f32>)| KrillaGlyph {
                x_advance: next.map_or(glyph.x_advance, |next| next - x),
                ..glyph.clone()
            };
            let glyphs: Vec<_> = placed.iter().zip(next_places).map(advanced).collect();
            // The user's font has one weight, so its givens are outlined to make them heavier.
            let outline = pen
                .fill
                .filter(|_| pen.bold && font == Font::Own as usize)
                .map(|grey| Stroke { grey, width: size * 0.045 });
            self.use_pen(&Pen { stroke: outline, ..*pen });
            self.surface.draw_glyphs(
                PdfPoint::from_xy(placed[0].0 * size, 0.0),
                &glyphs,
                self.resources.fonts.embedded[font].clone(),
                &words,
                size,
                false,
            );
        }
    }
}
