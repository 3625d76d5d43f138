//! Text turned into glyphs with widths, so that pages can be laid out before they are drawn.

mod drawing;
mod face;
mod family;
mod file;
mod line;
mod runs;
mod shaper;
mod stack;
#[cfg(test)]
mod tests;
mod wrap;

use std::path::{Path, PathBuf};

use face::Face;
pub use face::OUTLINE_UNITS;
pub use line::{Emphasis, FontId, Glyph, Line, Source, Span};
use runs::Runs;
pub use stack::Font;
use stack::Stack;

use super::Inks;
use crate::job::{Error, Result, phrase, setting};

/// In ems. The widest are 1 em, and a little more with a synthetic bold.
const ELLIPSIS_ROOM: f32 = 1.05;

/// Noto Sans, behind the user's fonts if there are any.
#[derive(Default)]
pub struct Typeface(Stack);

impl Typeface {
    /// With black ink, a colour font is read as if it had only its plain outlines.
    pub fn load(font: Option<&Path>, bold_font: Option<&Path>, inks: Inks) -> Result<Self> {
        let typeface = Self(Stack::load(font, bold_font, inks)?);
        if !typeface.0.has_only_noto() {
            // Damage to the commonest glyphs is found now, before any puzzle is made.
            typeface.check(&String::from_iter(' '..='~'))?;
        }
        Ok(typeface)
    }

    /// The file that a setting names, without any `#2` that picks a face in it.
    pub fn file_of(font: &Path) -> PathBuf {
        file::split_face(font).0
    }

    /// Gives, piece by piece, all that tells it from another typeface.
    pub fn identity(&self, take: &mut dyn FnMut(&[u8])) {
        let mut faces: Vec<_> = self.0.faces().filter(|face| face.file.is_some()).collect();
        take(&[faces.len() as u8]);
        faces.dedup_by(|a, b| std::ptr::eq(*a, *b));
        faces.into_iter().for_each(|face| face.identity(take));
    }

    pub(super) fn font(&self, id: FontId) -> &Font {
        self.0.font(id)
    }

    /// Fails if the PDF writer cannot read one of the user's faces.
    pub(super) fn check_embedding(&self) -> Result<()> {
        let unread = self.0.faces().find_map(|face| face.file.as_ref().filter(|_| face.embeddable().is_none()));
        unread.map_or(Ok(()), |file| Err(file.damaged()))
    }

    /// The error for a font that the PDF writer could not embed, if it is the user's.
    pub(super) fn fault_in(&self, embedded: &krilla::text::Font) -> Option<Error> {
        let face = self.0.faces().find(|face| face.file.is_some() && face.embeddable() == Some(embedded))?;
        face.file.as_ref().map(|file| file.damaged())
    }

    /// Fails at the first character that would come out as an empty box, or not at all.
    pub fn check(&self, text: &str) -> Result<()> {
        [false, true].into_iter().try_for_each(|bold| self.check_line(&self.line(text, bold)))
    }

    pub fn check_line(&self, line: &Line) -> Result<()> {
        for glyph in &line.glyphs {
            let Source::Font(font) = glyph.source else { continue };
            if glyph.id == Glyph::MISSING {
                return Err(self.missing(&line.text[glyph.text()], &line.text, font));
            }
            let face = &self.font(font).face;
            if let Some(file) = &face.file
                && face.is_broken(glyph.id)
            {
                return Err(file.damaged());
            }
        }
        Ok(())
    }

    /// `last_tried` is the font that was left with the cluster.
    fn missing(&self, cluster: &str, text: &str, last_tried: FontId) -> Error {
        let lacks = |face: &Face, character: char| !face.covers(character.encode_utf8(&mut [0; 4]));
        let in_no_font = cluster.chars().find(|&character| self.0.faces().all(|face| lacks(face, character)));
        let in_last_font = || cluster.chars().find(|&character| lacks(&self.font(last_tried).face, character));
        let character = in_no_font.or_else(in_last_font).unwrap_or(char::REPLACEMENT_CHARACTER);
        let named = format!("{character:?} (U+{:04X})", u32::from(character));
        for face in self.0.faces() {
            if let Some(file) = face.file.as_ref().filter(|file| file.hides_colour && face.maps(character)) {
                return file.only_in_colour(&named);
            }
        }
        let way_out = phrase!["Give ", setting("font"), " a font file that has it"];
        Error::unmet(format!("the font has no {named} for {text:?}")).advise(way_out)
    }

    fn runs(&self, text: &str, bold: bool) -> Runs<'_> {
        Runs::new(&self.0, [(text, Emphasis::upright(bold))], Stack::choose)
    }

    pub fn line(&self, text: &str, bold: bool) -> Line {
        self.runs(text, bold).whole()
    }

    /// Text inside a grid prefers Noto Sans, whose two weights tell givens from answers.
    pub fn grid_line(&self, text: &str, bold: bool) -> Line {
        Runs::new(&self.0, [(text, Emphasis::upright(bold))], Stack::choose_for_grid).whole()
    }

    /// Breaks text into lines no wider than `width` ems: between words, or inside one that is too long alone.
    pub fn wrap(&self, text: &str, bold: bool, width: f32) -> Vec<Line> {
        wrap::wrap(&self.runs(text, bold), width)
    }

    /// As [`Self::wrap`], for text of mixed emphasis. `\n` ends a line.
    pub fn wrap_spans(&self, spans: &[Span], width: f32) -> Vec<Line> {
        let spans = spans.iter().map(|span| (span.text.as_str(), span.emphasis));
        wrap::wrap(&Runs::new(&self.0, spans, Stack::choose), width)
    }

    /// The least width in ems at which no word is broken.
    pub fn widest_word(&self, text: &str, bold: bool) -> f32 {
        wrap::widest_word(&self.runs(text, bold))
    }

    /// One line no wider than `width` ems, ending in an ellipsis if it has to be cut.
    pub fn cut(&self, text: &str, bold: bool, width: f32) -> Line {
        let whole = self.line(text, bold);
        if whole.width <= width {
            return whole;
        }
        let lines = self.wrap(&whole.text, bold, width - ELLIPSIS_ROOM);
        self.line(&format!("{}…", lines.first().map_or("", |line| &line.text)), bold)
    }
}
