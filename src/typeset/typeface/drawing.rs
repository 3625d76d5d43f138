//! Draws a glyph on trial, to learn whether it would leave a mark.

use skrifa::bitmap::BitmapData;
use skrifa::color::{Brush, ColorGlyph, ColorPainter, CompositeMode, Transform};
use skrifa::instance::{Location, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::PathElement;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::glyf::Glyph;
use skrifa::raw::types::BoundingBox;
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// In place of an index into the palette: the colour of the text.
const TEXT_COLOUR: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    Visible,
    Blank,
    Broken,
}

impl Drawing {
    /// Colour comes before outlines, as it does for the PDF writer.
    pub fn of(font: &FontRef, location: &Location, glyph: GlyphId) -> Self {
        if let Some(layers) = font.color_glyphs().get(glyph) {
            return if can_paint(font, location, &layers) { Self::Visible } else { Self::Broken };
        }
        let (strikes, outlines) = (font.bitmap_strikes(), font.outline_glyphs());
        let bitmap = strikes.glyph_for_size(Size::unscaled(), glyph);
        if bitmap.is_some_and(|bitmap| matches!(bitmap.data, BitmapData::Png(_))) {
            return Self::Visible;
        }
        if outlines.format().is_none() && !strikes.is_empty() {
            return Self::Blank;
        }
        let (settings, mut path) = (DrawSettings::unhinted(Size::unscaled(), location), Vec::new());
        match outlines.get(glyph).map(|outline| outline.draw(settings, &mut path)) {
            Some(Ok(_)) if path.split(|step| *step == PathElement::Close).any(has_area) => Self::Visible,
            Some(Ok(_)) if !is_cut_short(font, glyph) => Self::Blank,
            _ => Self::Broken,
        }
    }
}

/// A colour glyph's outline is often one stroke, which only marks out its bounds.
fn has_area(contour: &[PathElement]) -> bool {
    !matches!(contour, [] | [_] | [_, PathElement::LineTo { .. }])
}

/// The parser reads a glyph that claims more contours than it has room for as an empty one.
fn is_cut_short(font: &FontRef, glyph: GlyphId) -> bool {
    let (Ok(places), Ok(glyphs)) = (font.loca(None), font.glyf()) else { return false };
    let Ok(Some(Glyph::Simple(glyph))) = places.get_glyf(glyph, &glyphs) else { return false };
    glyph.end_pts_of_contours().len() < glyph.number_of_contours() as usize
}

fn can_paint(font: &FontRef, location: &Location, layers: &ColorGlyph) -> bool {
    let palette = font.cpal().ok().and_then(|table| table.color_records_array()?.ok());
    let mut trial = Trial { colours: palette.map_or(0, <[_]>::len), clips: 0, is_sound: true };
    layers.paint(location, &mut trial).is_ok() && trial.is_sound
}

/// Looks for the two faults on which the PDF writer panics: a colour outside the palette, and a fill with no shape.
struct Trial {
    colours: usize,
    clips: usize,
    is_sound: bool,
}

impl ColorPainter for Trial {
    fn fill(&mut self, brush: Brush) {
        let exists = |index: u16| index == TEXT_COLOUR || usize::from(index) < self.colours;
        let has_colours = match brush {
            Brush::Solid { palette_index, .. } => exists(palette_index),
            Brush::LinearGradient { color_stops, .. }
            | Brush::RadialGradient { color_stops, .. }
            | Brush::SweepGradient { color_stops, .. } => color_stops.iter().all(|stop| exists(stop.palette_index)),
        };
        self.is_sound &= has_colours && self.clips > 0;
    }

    fn push_clip_glyph(&mut self, _: GlyphId) {
        self.clips += 1;
    }

    fn push_clip_box(&mut self, _: BoundingBox<f32>) {
        self.clips += 1;
    }

    fn pop_clip(&mut self) {
        self.clips = self.clips.saturating_sub(1);
    }

    fn push_transform(&mut self, _: Transform) {}

    fn pop_transform(&mut self) {}

    fn push_layer(&mut self, _: CompositeMode) {}
}
