//! The fonts to try for each emphasis, with Noto Sans behind the user's.

use std::path::Path;
use std::sync::Arc;

use super::face::Face;
use super::family::Instance;
use super::line::{Emphasis, FontId};
use crate::job::Result;
use crate::typeset::Inks;

const NOTO_SANS: [(Emphasis, &[u8]); 4] = [
    (Emphasis::PLAIN, notosans::REGULAR_TTF),
    (Emphasis::BOLD, notosans::BOLD_TTF),
    (Emphasis::ITALIC, notosans::ITALIC_TTF),
    (Emphasis::BOLD_ITALIC, notosans::BOLD_ITALIC_TTF),
];

/// In ems. Much more would close up the holes in small letters.
const OUTLINE: f32 = 0.035;

/// A face, as it is used for one emphasis.
pub struct Font {
    pub face: Arc<Face>,
    emphasis: Emphasis,
    /// What the face lacks, and is drawn on: an outline for bold, and a slant for italic.
    pub synthetic: Emphasis,
}

impl Font {
    /// In ems: the width of the outline that makes it bold, which each letter also gains.
    pub fn outline(&self) -> f32 {
        if self.synthetic.bold { OUTLINE } else { 0.0 }
    }
}

/// In order of preference.
pub struct Stack(Vec<Font>);

impl Default for Stack {
    fn default() -> Self {
        let font =
            |(emphasis, bytes)| Font { face: Arc::new(Face::built_in(bytes)), emphasis, synthetic: Emphasis::PLAIN };
        Self(NOTO_SANS.map(font).into())
    }
}

impl Stack {
    pub fn load(font: Option<&Path>, bold_font: Option<&Path>, inks: Inks) -> Result<Self> {
        let regular = font.map(|font| Instance::open(font, "font", inks, Emphasis::PLAIN, None)).transpose()?;
        let bold = bold_font
            .map(|font| Instance::open(font, "bold-font", inks, Emphasis::BOLD, regular.as_ref()))
            .transpose()?
            .filter(|bold| !regular.as_ref().is_some_and(|regular| regular.looks_like(bold)))
            .or_else(|| regular.as_ref()?.bold());
        let italic = regular.as_ref().and_then(|regular| regular.italic(false));
        let bold_italic = bold.as_ref().and_then(|bold| bold.italic(true));

        let mut fonts = Vec::new();
        for (own, instance) in [
            (Emphasis::BOLD_ITALIC, bold_italic),
            (Emphasis::BOLD, bold),
            (Emphasis::ITALIC, italic),
            (Emphasis::PLAIN, regular),
        ] {
            let Some(instance) = instance else { continue };
            let face = Arc::new(Face::of(instance));
            // A face serves its own emphasis, and any that can be made by adding to it.
            for emphasis in [Emphasis::PLAIN, Emphasis::BOLD, Emphasis::ITALIC, Emphasis::BOLD_ITALIC] {
                if emphasis.bold >= own.bold && emphasis.italic >= own.italic {
                    let synthetic = Emphasis { bold: emphasis.bold != own.bold, italic: emphasis.italic != own.italic };
                    fonts.push(Font { face: face.clone(), emphasis, synthetic });
                }
            }
        }
        fonts.extend(Self::default().0);
        Ok(Self(fonts))
    }

    pub fn font(&self, FontId(index): FontId) -> &Font {
        &self.0[usize::from(index)]
    }

    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        self.0.iter().map(|font| &*font.face)
    }

    pub fn has_only_noto(&self) -> bool {
        self.0.len() == NOTO_SANS.len()
    }

    /// The first font that has a whole grapheme cluster, or else Noto Sans.
    pub fn choose(&self, cluster: &str, emphasis: Emphasis) -> FontId {
        let suits = |font: &Font| font.emphasis == emphasis && (font.face.file.is_none() || font.face.covers(cluster));
        FontId(self.0.iter().position(suits).expect("Noto Sans has every emphasis") as u8)
    }

    /// As [`Self::choose`], but Noto Sans comes first.
    pub fn choose_for_grid(&self, cluster: &str, emphasis: Emphasis) -> FontId {
        let noto = self.0.iter().rposition(|font| font.emphasis == emphasis);
        let covering = noto.filter(|&noto| self.0[noto].face.covers(cluster));
        covering.map_or_else(|| self.choose(cluster, emphasis), |noto| FontId(noto as u8))
    }
}
