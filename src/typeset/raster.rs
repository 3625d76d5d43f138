//! A grid as a PNG. Each pixel is black or white, unless the grid holds a user's own pictures.

use std::collections::HashMap;

use kurbo::{BezPath, PathEl};
use skrifa::outline::pen::PathElement;
use tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};

use super::pictures::fitted;
use super::typeface::{OUTLINE_UNITS, Source};
use super::{Drawing, INCH, Image, MM, Part, Picture, Pictures, Rect, Typeface};
use crate::sudoku::figure::{Figure, Ink, Pen, Placement, Shape, pen};

#[derive(Clone, Copy)]
pub struct Canvas {
    /// The figure's, and any below it.
    pub rows: usize,
    /// The width, and what it stands for in choosing the weights of lines.
    pub pixels: u32,
    pub points: f32,
    /// In points.
    pub thinnest: f32,
    /// For the file to state.
    pub dpi: usize,
}

/// The frame touches the picture's edges. Of a figure's shapes, a bare grid has no curves.
pub fn png(figure: &Figure, canvas: Canvas, typeface: &Typeface, pictures: Option<&Pictures>) -> Vec<u8> {
    let (cells, scale) = (figure.side() as f32, canvas.pixels as f32 / canvas.points);
    let pen_for = |ink| pen(ink, canvas.points / cells, canvas.thinnest);
    // Lines of one weight are then equally wide, wherever they fall.
    let whole_pixels = |pen: &Pen| pen.stroke.map_or(0.0, |stroke| (stroke.width * scale).round().max(1.0));
    let frame = whole_pixels(&pen_for(Ink::BoxLine));
    let cell = (canvas.pixels as f32 - frame) / cells;
    let height = canvas.pixels + ((canvas.rows as f32 - cells) * cell).round() as u32;
    let mut pixmap = Pixmap::new(canvas.pixels, height).expect("the width has been checked");
    pixmap.fill(Color::WHITE);
    let mut painter = Painter { pixmap, typeface, cell, margin: frame / 2.0, glyphs: HashMap::new() };
    for run in figure.runs() {
        let (pen, placements) = (pen_for(run[0].0), Placement::in_run(figure, run));
        match (pictures, &run[0].1) {
            (Some(pictures), _) if !placements.is_empty() => {
                placements.iter().for_each(|placement| painter.picture(&pictures.all()[placement.index], placement))
            }
            (_, Shape::Text { .. }) => run.iter().for_each(|(_, shape)| painter.text(shape, pen.bold)),
            _ => painter.lines(run, &pen, whole_pixels(&pen), scale),
        }
    }
    encoded(&painter.pixmap, canvas.dpi, pictures.is_some_and(|pictures| pictures.images().next().is_some()))
}

struct Painter<'a> {
    pixmap: Pixmap,
    typeface: &'a Typeface,
    /// In pixels.
    cell: f32,
    margin: f32,
    /// By text and weight.
    glyphs: HashMap<(String, bool), Option<Path>>,
}

fn ink(colour: Color) -> Paint<'static> {
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color(colour);
    paint
}

impl Painter<'_> {
    fn pixel(&self, cells: f32) -> f32 {
        self.margin + cells * self.cell
    }

    fn fill(&mut self, path: &Path, colour: Color, place: Transform) {
        self.pixmap.fill_path(path, &ink(colour), FillRule::Winding, place, None);
    }

    fn stroke(&mut self, path: &Path, stroke: &Stroke, place: Transform) {
        self.pixmap.stroke_path(path, &ink(Color::BLACK), stroke, place, None);
    }

    fn lines(&mut self, run: &[(Ink, Shape)], pen: &Pen, width: f32, scale: f32) {
        let snapped = |cells: f32| (self.pixel(cells) - width / 2.0).round() + width / 2.0;
        let mut path = PathBuilder::new();
        for (_, shape) in run {
            if let Shape::Circle { at, radius } = shape {
                path.push_circle(snapped(at.x), snapped(at.y), radius * self.cell);
            }
            let Shape::Line { points, closed } = shape else { continue };
            path.move_to(snapped(points[0].x), snapped(points[0].y));
            points[1..].iter().for_each(|point| path.line_to(snapped(point.x), snapped(point.y)));
            if *closed {
                path.close();
            }
        }
        let line_cap = if pen.square_ends { LineCap::Square } else { LineCap::Butt };
        let dash = pen.dash.and_then(|dash| StrokeDash::new(vec![dash.on * scale, dash.off * scale], 0.0));
        let Some(path) = path.finish() else { return };
        if let Some(grey) = pen.fill {
            self.fill(&path, Color::from_rgba8(grey, grey, grey, u8::MAX), Transform::identity());
        }
        if pen.stroke.is_some() {
            self.stroke(&path, &Stroke { width, line_cap, dash, ..Stroke::default() }, Transform::identity());
        }
    }

    /// Each is centred on a whole pixel, so that a digit has the same shape wherever it is.
    fn text(&mut self, shape: &Shape, bold: bool) {
        let Shape::Text { at, size, text } = shape else { return };
        let (em, x, y) = (size * self.cell / OUTLINE_UNITS, self.pixel(at.x).round(), self.pixel(at.y).round());
        let path = self.glyphs.entry((text.clone(), bold)).or_insert_with(|| outline(self.typeface, text, bold));
        if let Some(path) = path.clone() {
            self.fill(&path, Color::BLACK, Transform::from_row(em, 0.0, 0.0, -em, x, y));
        }
    }

    fn picture(&mut self, picture: &Picture, Placement { corner, side, .. }: &Placement) {
        let area = Rect::square(self.pixel(corner.x).round(), self.pixel(corner.y).round(), side * self.cell);
        match picture {
            Picture::Drawn(drawing) => self.drawing(drawing, area),
            Picture::File(image) => self.image(image, area),
        }
    }

    fn drawing(&mut self, drawing: &Drawing, Rect { corner, size }: Rect) {
        let scale = size.width / Drawing::SIDE;
        let place = Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
        for &part in drawing.parts {
            let path = traced(part.path()).expect("a test parses every drawing");
            match part {
                Part::Area(..) => self.fill(&path, Color::WHITE, place),
                Part::Solid(_) => self.fill(&path, Color::BLACK, place),
                Part::Line(_) | Part::Detail(_) => {}
            }
            let width = match part {
                Part::Area(..) | Part::Line(_) => Drawing::LINE,
                Part::Detail(_) => Drawing::DETAIL_LINE,
                Part::Solid(_) => continue,
            };
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            self.stroke(
                &path,
                &Stroke { width: width.max(1.0 / scale), line_cap, line_join, ..Stroke::default() },
                place,
            );
        }
    }

    fn image(&mut self, image: &Image, area: Rect) {
        let Some(small) = shrunk(image, area.size.width) else { return };
        let whole = fitted(image, area.size.width);
        let inside = area.inset((area.size.width - whole.width) / 2.0, (area.size.height - whole.height) / 2.0);
        let [a, b, c, d, e, f] = image.upright_in(inside);
        let place =
            Transform::from_row(a, b, c, d, e, f).pre_scale(1.0 / small.width() as f32, 1.0 / small.height() as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, small.as_ref(), &paint, place, None);
    }
}

/// Text about its centre, with y going up.
fn outline(typeface: &Typeface, text: &str, bold: bool) -> Option<Path> {
    let (line, mut whole) = (typeface.grid_line(text, bold), PathBuilder::new());
    let mut left = -line.width / 2.0;
    for glyph in &line.glyphs {
        let Source::Font(font) = glyph.source else { continue };
        let (face, mut path) = (&typeface.font(font).face, PathBuilder::new());
        for element in face.outline(glyph.id) {
            match element {
                PathElement::MoveTo { x, y } => path.move_to(x, y),
                PathElement::LineTo { x, y } => path.line_to(x, y),
                PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(cx0, cy0, cx1, cy1, x, y),
                PathElement::Close => path.close(),
            }
        }
        let (x, y) = (left + glyph.offset.x, glyph.offset.y - face.cap_height() / 2.0);
        let place = Transform::from_translate(x * OUTLINE_UNITS, y * OUTLINE_UNITS);
        if let Some(path) = path.finish().and_then(|path| path.transform(place)) {
            whole.push_path(&path);
        }
        left += glyph.advance;
    }
    whole.finish()
}

fn traced(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    kurbo::flatten(BezPath::from_svg(data).ok()?, 0.01, |element| match element {
        PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
        PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
        _ => path.close(),
    });
    path.finish()
}

/// A grey picture as it is stored, with its pixels averaged in squares until it is under twice `side`. Scaling
/// alone would skip most of a photograph's.
fn shrunk(image: &Image, side: f32) -> Option<Pixmap> {
    let bitmap = image.bitmap.as_ref()?;
    let (width, height) = (bitmap.size.0 as usize, bitmap.size.1 as usize);
    let (step, mut pixels) = ((width.max(height) / side.ceil() as usize).max(1), Vec::new());
    for rows in bitmap.samples.chunks(width * step) {
        for left in (0..width).step_by(step) {
            let square = || rows.chunks(width).flat_map(|row| &row[left..width.min(left + step)]);
            let grey = (square().map(|&grey| usize::from(grey)).sum::<usize>() / square().count()) as u8;
            pixels.extend([grey, grey, grey, u8::MAX]);
        }
    }
    Pixmap::from_vec(pixels, IntSize::from_wh(width.div_ceil(step) as u32, height.div_ceil(step) as u32)?)
}

fn encoded(pixmap: &Pixmap, dpi: usize, has_greys: bool) -> Vec<u8> {
    let (mut bytes, mut samples) = (Vec::new(), Vec::new());
    for row in pixmap.pixels().chunks(pixmap.width() as usize) {
        if has_greys {
            samples.extend(row.iter().map(|pixel| pixel.red()));
        } else {
            let packed = |eight: &[_]| {
                let bits =
                    eight.iter().fold(0, |bits, pixel: &tiny_skia::PremultipliedColorU8| bits << 1 | pixel.red() >> 7);
                bits << (8 - eight.len())
            };
            samples.extend(row.chunks(8).map(packed));
        }
    }
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (dpi as f32 / INCH * 1000.0 * MM).round() as u32;
    encoder.set_depth(if has_greys { png::BitDepth::Eight } else { png::BitDepth::One });
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples));
    written.expect("the samples are of the stated size");
    bytes
}
