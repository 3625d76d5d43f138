//! Text turned into glyphs with widths, so that pages can be laid out before they are drawn.

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use rustybuzz::{Direction, Face, ShapePlan, UnicodeBuffer, script};

use crate::job::{Error, IoContext, Result, phrase, setting};
use crate::sudoku::board::Symbols;
use crate::sudoku::figure::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    /// The user's own, which has one weight.
    Own,
}

/// Lengths are in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: Point,
    /// The part of the line's text that it stands for.
    pub text: Range<usize>,
}

/// One line of text, with its runs from left to right.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub runs: Vec<(Font, Vec<Glyph>)>,
    /// In ems.
    pub width: f32,
}

/// How a stretch of text stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
}

/// A stretch of a paragraph.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub emphasis: Emphasis,
}

/// Larger than any real font, which keeps a wrong file from filling memory.
const LARGEST_FONT: u64 = 256 << 20;

self_cell::self_cell!(
    struct OwnFont {
        owner: Arc<Vec<u8>>,
        #[covariant]
        dependent: Face,
    }
);

/// Noto Sans, behind the user's font if there is one.
#[derive(Default)]
pub struct Typeface {
    own: Option<OwnFont>,
    /// By [`Font`].
    embeddable: [OnceLock<Option<krilla::text::Font>>; 3],
}

/// Planning how to shape takes far longer than shaping a caption, so the plan for Latin text is kept.
static NOTO: LazyLock<[(Face, ShapePlan); 2]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|bytes| {
        let face = Face::from_slice(bytes, 0).expect("the built-in font is valid");
        let plan = ShapePlan::new(&face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
        (face, plan)
    })
});

impl Typeface {
    /// An error blames the setting that names the font.
    pub fn load(font: Option<&Path>, _bold_font: Option<&Path>) -> Result<Self> {
        font.map_or(Ok(Self::default()), Self::with_own).map_err(|error| error.blame(setting("font")))
    }

    /// The file that a setting names, without any `#2` that picks a face in it.
    pub fn file_of(font: &Path) -> std::path::PathBuf {
        font.into()
    }

    /// As [`Self::wrap`], for text of mixed emphasis. `\n` ends a line.
    pub fn wrap_spans(&self, spans: &[Span], width: f32) -> Vec<Line> {
        let text: String = spans.iter().map(|span| span.text.as_str()).collect();
        let bold = spans.iter().all(|span| span.emphasis.bold);
        text.split('\n').flat_map(|line| self.wrap(line, bold, width)).collect()
    }

    fn with_own(path: &Path) -> Result<Self> {
        let unusable = || Error::input(format!("{} is not a TrueType or OpenType font with outlines", path.display()));
        let file = std::fs::metadata(path).cannot("read", path)?;
        if !file.is_file() || file.len() > LARGEST_FONT {
            return Err(unusable());
        }
        let has_outlines =
            |face: &Face| face.tables().glyf.is_some() || face.tables().cff.is_some() || face.tables().cff2.is_some();
        let bytes = Arc::new(std::fs::read(path).cannot("read", path)?);
        let own =
            OwnFont::try_new(bytes, |bytes| Face::from_slice(bytes, 0).filter(has_outlines).ok_or_else(unusable))?;
        Ok(Self { own: Some(own), ..Self::default() })
    }

    /// The font as the PDF writer takes it, read once for all of a site's booklets.
    pub fn embeddable(&self, font: Font) -> Option<krilla::text::Font> {
        let data = || match (font, &self.own) {
            (Font::Own, Some(own)) => own.borrow_owner().clone().into(),
            (Font::Bold, _) => notosans::BOLD_TTF.into(),
            _ => notosans::REGULAR_TTF.into(),
        };
        self.embeddable[font as usize].get_or_init(|| krilla::text::Font::new(data(), 0)).clone()
    }

    fn face(&self, font: Font) -> &Face<'_> {
        match (font, &self.own) {
            (Font::Own, Some(own)) => own.borrow_dependent(),
            _ => &NOTO[usize::from(font == Font::Bold)].0,
        }
    }

    fn has(&self, font: Font, character: char) -> bool {
        (font != Font::Own || self.own.is_some())
            && self.face(font).glyph_index(character).is_some_and(|glyph| glyph.0 != 0)
    }

    /// Fails at the first character that would come out as an empty box.
    pub fn check(&self, text: &str) -> Result<()> {
        [false, true].into_iter().try_for_each(|bold| self.check_line(&self.line(text, bold)))
    }

    pub fn check_line(&self, line: &Line) -> Result<()> {
        let missing = line.runs.iter().flat_map(|(_, glyphs)| glyphs).filter(|glyph| glyph.id == 0);
        let mut characters = missing.flat_map(|glyph| line.text[glyph.text.clone()].chars());
        match characters.find(|&character| {
            Symbols::picture_of(character).is_none()
                && !self.has(Font::Own, character)
                && !self.has(Font::Bold, character)
        }) {
            Some(character) => {
                let cause =
                    format!("the font has no {character:?} (U+{:04X}) for {:?}", u32::from(character), line.text);
                Err(Error::unmet(cause).advise(phrase!["Give ", setting("font"), " a font file that has it"]))
            }
            None => Ok(()),
        }
    }

    pub fn cap_height(&self, font: Font) -> f32 {
        let face = self.face(font);
        face.capital_height()
            .filter(|&height| height > 0)
            .map_or(0.714, |height| f32::from(height) / face.units_per_em() as f32)
    }

    pub fn line(&self, text: &str, bold: bool) -> Line {
        let noto = if bold { Font::Bold } else { Font::Regular };
        self.shape(text, |character| if self.has(Font::Own, character) { Font::Own } else { noto })
    }

    /// Text inside a grid prefers Noto Sans, whose two weights tell givens from answers.
    pub fn grid_line(&self, text: &str, bold: bool) -> Line {
        let noto = if bold { Font::Bold } else { Font::Regular };
        self.shape(text, |character| if self.has(noto, character) || self.own.is_none() { noto } else { Font::Own })
    }

    fn shape(&self, text: &str, font_for: impl Fn(char) -> Font) -> Line {
        let mut runs = Vec::new();
        for (range, backwards) in visual_order(text) {
            let mut parts: Vec<(Font, Range<usize>)> = Vec::new();
            for (at, character) in text[range.clone()].char_indices() {
                let (font, start) = (font_for(character), range.start + at);
                match parts.last_mut() {
                    Some((last, part)) if *last == font => part.end = start + character.len_utf8(),
                    _ => parts.push((font, start..start + character.len_utf8())),
                }
            }
            if backwards {
                parts.reverse();
            }
            runs.extend(parts.into_iter().map(|(font, part)| (font, self.glyphs(font, text, part, backwards))));
        }
        let width = runs.iter().flat_map(|(_, glyphs)| glyphs).map(|glyph| glyph.advance).sum();
        Line { text: text.into(), runs, width }
    }

    fn glyphs(&self, font: Font, text: &str, part: Range<usize>, backwards: bool) -> Vec<Glyph> {
        let (face, mut buffer) = (self.face(font), UnicodeBuffer::new());
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        let shaped = if font != Font::Own && !backwards && text.chars().all(|character| character <= 'ÿ') {
            buffer.set_script(script::LATIN);
            rustybuzz::shape_with_plan(face, &NOTO[usize::from(font == Font::Bold)].1, buffer)
        } else {
            rustybuzz::shape(face, &[], buffer)
        };
        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| part.start + info.cluster as usize).collect();
        starts.sort_unstable();
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| {
            let start = part.start + info.cluster as usize;
            let end = starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(part.end);
            Glyph {
                id: info.glyph_id,
                advance: em(position.x_advance),
                offset: Point::new(em(position.x_offset), em(position.y_offset)),
                text: start..end,
            }
        });
        glyphs.collect()
    }

    /// Breaks text into lines no wider than `width` ems: between words, or inside one that is too long alone.
    pub fn wrap(&self, text: &str, bold: bool, width: f32) -> Vec<Line> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let whole = self.line(rest, bold);
            if whole.width <= width {
                lines.push(whole);
                break;
            }
            let mut glyphs: Vec<&Glyph> = whole.runs.iter().flat_map(|(_, glyphs)| glyphs).collect();
            glyphs.sort_by_cached_key(|glyph| glyph.text.start);
            let mut used = 0.0;
            let overflows = glyphs.iter().find(|glyph| {
                used += glyph.advance;
                used > width && glyph.text.start > 0
            });
            let fits = overflows.map_or(rest.len(), |glyph| glyph.text.start);
            let end = if rest[fits..].starts_with(' ') { fits } else { rest[..fits].rfind(' ').unwrap_or(fits) };
            lines.push(self.line(&rest[..end], bold));
            rest = rest[end..].trim_start_matches(' ');
        }
        lines
    }

    /// One line no wider than `width` ems, ending in an ellipsis if it has to be cut.
    pub fn cut(&self, text: &str, bold: bool, width: f32) -> Line {
        let whole = self.line(text, bold);
        if whole.width <= width {
            return whole;
        }
        let start = self.wrap(text, bold, width - 1.0).into_iter().next().map(|line| line.text).unwrap_or_default();
        self.line(&format!("{start}…"), bold)
    }
}

/// The stretches of a line from left to right, and whether each reads from right to left.
fn visual_order(text: &str) -> Vec<(Range<usize>, bool)> {
    if text.is_ascii() {
        return vec![(0..text.len(), false)];
    }
    let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
    let (levels, runs) = bidi.visual_runs(0..text.len());
    runs.into_iter().map(|run| (run.clone(), levels[run.start].is_rtl())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_no_character_and_overflows_nowhere() {
        let text = "Σουντόκου for Sundays Donaudampfschifffahrtsgesellschaftskapitän";
        let lines = Typeface::default().wrap(text, true, 8.0);
        assert!(lines.len() > 3 && lines.iter().all(|line| line.width <= 8.05));
        assert_eq!(
            lines.iter().map(|line| line.text.as_str()).collect::<String>().replace(' ', ""),
            text.replace(' ', "")
        );
    }
}
