//! Draws a user's PNG or JPEG.

use krilla::geom::{PathBuilder, Transform};
use krilla::paint::FillRule;

use super::painter::Painter;
use super::paths::push_rect;
use crate::typeset::{Image, Inks, Rect};

impl Painter<'_, '_> {
    /// The picture keeps its shape and covers the area. What is over is cut evenly from two sides.
    pub fn image(&mut self, image: &Image, area: Rect) {
        let mut outline = PathBuilder::new();
        push_rect(&mut outline, area);
        let (Some(outline), Some(unit)) = (outline.finish(), krilla::geom::Size::from_wh(1.0, 1.0)) else { return };
        let scale = (area.size.width / image.pixels.width).max(area.size.height / image.pixels.height);
        let (width, height) = (image.pixels.width * scale, image.pixels.height * scale);
        let (x, y) =
            (area.corner.x + (area.size.width - width) / 2.0, area.corner.y + (area.size.height - height) / 2.0);
        let [a, b, c, d, e, f] = image.upright_in(Rect::new(x, y, width, height));
        let placed = Transform::from_row(a, b, c, d, e, f);
        self.audit.image(image.dpi(area.size), image.inks == Inks::Colour);
        self.surface.push_clip_path(&outline, &FillRule::NonZero);
        self.surface.push_transform(&placed);
        self.surface.draw_image(image.embeddable.clone(), unit);
        self.surface.pop();
        self.surface.pop();
    }
}
