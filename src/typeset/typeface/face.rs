//! One design at one weight: what it can draw, and how it is embedded. Nothing is parsed until it is needed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use skrifa::instance::{Location, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider, Tag};
use unicode_script::{Script, UnicodeScript};

use super::drawing::Drawing;
use super::family::Instance;
use super::file::{Bytes, FontFile};
use super::line::{FontId, Glyph, Source};
use super::shaper::{Shaper, Writing, parse};

/// In ems, for a font that does not give its own.
const USUAL_CAP_HEIGHT: f32 = 0.714;
/// In ems. A typewriter's is 0.6, and an emoji font's is over 1.
const WIDEST_WORD_SPACE: f32 = 0.7;

/// To the em. Outlines are scaled in fixed point, so a small em would make them coarse.
pub const OUTLINE_UNITS: f32 = 1000.0;

pub struct Face {
    /// `None` for a built-in face.
    pub file: Option<Arc<FontFile>>,
    bytes: Bytes,
    index: u32,
    axes: Vec<(Tag, f32)>,
    shaper: OnceLock<Shaper>,
    embeddable: OnceLock<Option<krilla::text::Font>>,
    cap_height: OnceLock<f32>,
    /// By glyph.
    drawings: Mutex<HashMap<u16, Drawing>>,
    /// By grapheme cluster.
    coverage: Mutex<HashMap<String, bool>>,
}

impl Face {
    pub fn built_in(bytes: &'static [u8]) -> Self {
        Self::new(Arc::new(bytes))
    }

    pub fn of(Instance { file, index, axes, .. }: Instance) -> Self {
        Self { index, axes, file: Some(file.clone()), ..Self::new(file.bytes.clone()) }
    }

    fn new(bytes: Bytes) -> Self {
        Self {
            file: None,
            bytes,
            index: 0,
            axes: Vec::new(),
            shaper: OnceLock::new(),
            embeddable: OnceLock::new(),
            cap_height: OnceLock::new(),
            drawings: Mutex::default(),
            coverage: Mutex::default(),
        }
    }

    fn font(&self) -> FontRef<'_> {
        parse(&self.bytes, self.index)
    }

    fn location(&self) -> Location {
        self.font().axes().location(self.axes.iter().copied())
    }

    pub fn identity(&self, take: &mut dyn FnMut(&[u8])) {
        take((*self.bytes).as_ref());
        take(format!("{} {:?}", self.index, self.axes).as_bytes());
    }

    pub fn shaper(&self) -> &Shaper {
        self.shaper.get_or_init(|| Shaper::new(&self.bytes, self.index, &self.axes))
    }

    /// The face as the PDF writer takes it, read once for all of a site's booklets.
    pub fn embeddable(&self) -> Option<&krilla::text::Font> {
        let read = || {
            let axis = |&(tag, value): &(Tag, f32)| (krilla::text::Tag::new(&tag.to_be_bytes()), value);
            let axes: Vec<_> = self.axes.iter().map(axis).collect();
            krilla::text::Font::new_variable(self.bytes.clone().into(), self.index, &axes)
        };
        self.embeddable.get_or_init(read).as_ref()
    }

    /// In ems.
    pub fn cap_height(&self) -> f32 {
        *self.cap_height.get_or_init(|| {
            let metrics = self.font().metrics(Size::unscaled(), &self.location());
            let height = metrics.cap_height.filter(|&height| height > 0.0);
            height.map_or(USUAL_CAP_HEIGHT, |height| height / f32::from(metrics.units_per_em))
        })
    }

    /// In [`OUTLINE_UNITS`], with y going up.
    pub fn outline(&self, glyph: u16) -> Vec<PathElement> {
        let (location, mut path) = (self.location(), Vec::new());
        if let Some(outline) = self.font().outline_glyphs().get(glyph.into()) {
            // Its text has been checked, so the glyph is not broken.
            let _ = outline.draw(DrawSettings::unhinted(Size::new(OUTLINE_UNITS), &location), &mut path);
        }
        path
    }

    /// Whether it can print a whole grapheme cluster.
    pub fn covers(&self, cluster: &str) -> bool {
        let mut coverage = self.coverage.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&is_covered) = coverage.get(cluster) {
            return is_covered;
        }
        let is_for_words = cluster.is_ascii() || cluster.trim().is_empty();
        let is_covered = self.draws(cluster) && !(is_for_words && self.is_for_emoji());
        coverage.insert(cluster.into(), is_covered);
        is_covered
    }

    /// Whether it has a glyph for a character, even one that draws nothing.
    pub fn maps(&self, character: char) -> bool {
        self.font().charmap().map(character).is_some()
    }

    pub fn is_broken(&self, glyph: u16) -> bool {
        self.drawing(glyph) == Drawing::Broken
    }

    /// An emoji font's digits are parts of keycaps, and its space is as wide as a picture.
    fn is_for_emoji(&self) -> bool {
        !self.draws("a") && self.glyphs(" ").iter().any(|space| space.advance > WIDEST_WORD_SPACE)
    }

    /// Shaping answers this better than the character map: it composes accents, and drops joiners.
    fn draws(&self, cluster: &str) -> bool {
        let glyphs = self.glyphs(cluster);
        let may_be_blank = glyphs.is_empty() || cluster.starts_with(char::is_whitespace);
        glyphs.iter().all(|glyph| glyph.id != Glyph::MISSING)
            && (may_be_blank || glyphs.iter().any(|glyph| self.drawing(glyph.id) != Drawing::Blank))
    }

    fn glyphs(&self, cluster: &str) -> Vec<Glyph> {
        let script = cluster.chars().next().map_or(Script::Common, |first| first.script());
        let (writing, mut glyphs) = (Writing { script, is_right_to_left: false }, Vec::new());
        self.shaper().shape(cluster, 0..cluster.len(), writing, Source::Font(FontId(0)), &mut glyphs);
        glyphs
    }

    fn drawing(&self, glyph: u16) -> Drawing {
        let mut drawings = self.drawings.lock().unwrap_or_else(PoisonError::into_inner);
        *drawings.entry(glyph).or_insert_with(|| Drawing::of(&self.font(), &self.location(), glyph.into()))
    }
}
