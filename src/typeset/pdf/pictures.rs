//! Draws the pictures that stand in for digits.

use krilla::color::luma;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use kurbo::{BezPath, PathEl};

use super::painter::Painter;
use crate::typeset::Rect;
use crate::typeset::pictures::{Drawing, Part, Picture, fitted};

impl Painter<'_, '_> {
    /// `index` is from 0, and `area` is a square on the page.
    pub fn picture(&mut self, index: usize, area: Rect) {
        self.audit.ink(area);
        self.picture_in_figure(index, area);
    }

    /// `area` counts from the figure's corner, and the audit already has the figure's frame.
    pub fn picture_in_figure(&mut self, index: usize, Rect { corner, size }: Rect) {
        match self.resources.pictures.and_then(|pictures| pictures.all().get(index)) {
            Some(Picture::Drawn(drawing)) => {
                let key = (index, size.width.to_bits());
                let graphic =
                    self.resources.graphics.get(&key).cloned().unwrap_or_else(|| self.graphic(drawing, size.width));
                self.resources.graphics.insert(key, graphic.clone());
                self.surface.push_transform(&Transform::from_translate(rounded(corner.x), rounded(corner.y)));
                self.surface.draw_graphic(graphic);
                self.surface.pop();
            }
            Some(Picture::File(image)) => {
                let whole = fitted(image, size.width);
                let (x, y) =
                    (corner.x + (size.width - whole.width) / 2.0, corner.y + (size.height - whole.height) / 2.0);
                self.image(image, Rect::new(x, y, whole.width, whole.height));
            }
            None => {}
        }
    }

    /// The file holds a drawing once for each size, however often it is used.
    fn graphic(&mut self, drawing: &Drawing, side: f32) -> Graphic {
        let (scale, least) = (side / Drawing::SIDE, self.resources.limits.line);
        let line = |width: f32| Some(rounded(width * scale).max(least));
        let mut builder = self.surface.stream_builder();
        let mut surface = builder.surface();
        for &part in drawing.parts {
            let (fill, width) = match part {
                Part::Area(..) => (Some(luma::Color::white()), line(Drawing::LINE)),
                Part::Line(_) => (None, line(Drawing::LINE)),
                Part::Detail(_) if least > Drawing::THICKEST_DETAIL * scale => continue,
                Part::Detail(_) => (None, line(Drawing::DETAIL_LINE)),
                Part::Solid(_) => (Some(luma::Color::black()), None),
            };
            if let Some(width) = width {
                self.audit.line(width);
            }
            surface.set_fill(fill.map(|grey| Fill { paint: grey.into(), ..Fill::default() }));
            surface.set_stroke(width.map(round_pen));
            surface.draw_path(&traced(part.path(), scale).expect("a test parses every drawing"));
        }
        surface.finish();
        // To isolate it would take a transparency group, which printers refuse.
        Graphic::new(builder.finish(), false)
    }
}

fn round_pen(width: f32) -> Stroke {
    let paint = luma::Color::black().into();
    Stroke { paint, width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// To a hundredth of a point, which also hides how platforms differ in the last digit of an arc.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn traced(data: &str, scale: f32) -> Option<Path> {
    let (mut path, scaled) = (PathBuilder::new(), |length: f64| rounded(length as f32 * scale));
    for element in BezPath::from_svg(data).ok()? {
        match element {
            PathEl::MoveTo(to) => path.move_to(scaled(to.x), scaled(to.y)),
            PathEl::LineTo(to) => path.line_to(scaled(to.x), scaled(to.y)),
            PathEl::QuadTo(via, to) => path.quad_to(scaled(via.x), scaled(via.y), scaled(to.x), scaled(to.y)),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(scaled(a.x), scaled(a.y), scaled(b.x), scaled(b.y), scaled(to.x), scaled(to.y));
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
