//! Draws a figure. Positions count from its own corner, so that like grids give like bytes and compress well.

use krilla::geom::{PathBuilder, Point as PdfPoint, Transform};
use krilla::text::KrillaGlyph;

use super::painter::{Painter, pdf_glyph};
use crate::sudoku::figure::{Figure, Ink, Pen, Point, Shape, Stroke, pen};
use crate::typeset::{Font, Rect};

/// How far along its tangent a cubic curve reaches to draw a quarter circle.
const ARC: f32 = 0.5523;

impl Painter<'_, '_> {
    pub fn figure(&mut self, figure: &Figure, at: Point, side: f32) {
        let (cell, limits) = (side / figure.size as f32, self.resources.limits);
        let reach = pen(Ink::BoxLine, cell, limits.line).stroke.map_or(0.0, |stroke| stroke.width / 2.0);
        self.audit.ink(Rect::square(at.x - reach, at.y - reach, side + 2.0 * reach));
        self.surface.push_transform(&Transform::from_translate(at.x, at.y));
        for run in figure.runs() {
            let pen = pen(run[0].0, cell, limits.line);
            if let Shape::Text { size, .. } = run[0].1 {
                self.glyphs(run, &pen, (size * cell).max(limits.type_size), cell, at);
            } else {
                let mut path = PathBuilder::new();
                run.iter().for_each(|(_, shape)| trace(&mut path, shape, cell));
                self.use_pen(&pen);
                self.draw(path);
            }
        }
        self.surface.pop();
    }

    /// Sets a run of text in one call for each font, with each glyph's place as an advance or an offset.
    fn glyphs(&mut self, run: &[(Ink, Shape)], pen: &Pen, size: f32, cell: f32, corner: Point) {
        let (typeface, lines) = (self.resources.typeface, &mut self.resources.grid_lines[usize::from(pen.bold)]);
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
                self.resources.fonts[font].clone(),
                &words,
                size,
                false,
            );
        }
    }
}

fn trace(path: &mut PathBuilder, shape: &Shape, cell: f32) {
    // A hundredth of a point is finer than any press, and keeps the numbers short.
    let scaled = |length: f32| (length * cell * 100.0).round() / 100.0;
    match shape {
        Shape::Line { points, closed } => {
            path.move_to(scaled(points[0].x), scaled(points[0].y));
            points[1..].iter().for_each(|point| path.line_to(scaled(point.x), scaled(point.y)));
            if *closed {
                path.close();
            }
        }
        Shape::Curve { from, via, to } => {
            path.move_to(scaled(from.x), scaled(from.y));
            path.quad_to(scaled(via.x), scaled(via.y), scaled(to.x), scaled(to.y));
        }
        Shape::Circle { at, radius } => {
            let on = |x: f32, y: f32| Point::new(scaled(at.x + x * radius), scaled(at.y + y * radius));
            path.move_to(on(1.0, 0.0).x, on(1.0, 0.0).y);
            for [x, y] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
                let (a, b, end) = (on(x - ARC * y, y + ARC * x), on(ARC * x - y, x + ARC * y), on(-y, x));
                path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
            }
            path.close();
        }
        Shape::Text { .. } => {}
    }
}
