//! Splits a paragraph wherever its font, script or direction changes, and shapes any part of it as a line.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::line::{Emphasis, FontId, Glyph, Line, Source};
use super::shaper::Writing;
use super::stack::Stack;
use crate::sudoku::board::Symbols;
use crate::sudoku::figure::Point;

const SOFT_HYPHEN: char = '\u{ad}';
const HYPHEN: &str = "-";
/// In ems.
const PICTURE_ADVANCE: f32 = 1.15;

/// Picks the font for a grapheme cluster.
pub type Chooser = fn(&Stack, &str, Emphasis) -> FontId;

/// All that must be the same for text to be shaped in one piece.
#[derive(Clone, Copy, PartialEq)]
struct Style {
    source: Source,
    emphasis: Emphasis,
    script: Script,
    level: Level,
}

#[derive(Clone)]
struct Run {
    text: Range<usize>,
    style: Style,
}

pub struct Runs<'a> {
    stack: &'a Stack,
    /// Without its soft hyphens, which would otherwise be copied out of the PDF.
    pub text: String,
    /// Where they were, in order.
    pub soft_hyphens: Vec<usize>,
    /// In reading order.
    runs: Vec<Run>,
}

impl<'a> Runs<'a> {
    pub fn new<'s>(stack: &'a Stack, spans: impl IntoIterator<Item = (&'s str, Emphasis)>, choose: Chooser) -> Self {
        let mut runs = Self { stack, text: String::new(), soft_hyphens: Vec::new(), runs: Vec::new() };
        let mut ranges = Vec::new();
        for (text, emphasis) in spans {
            let start = runs.text.len();
            for (index, piece) in text.split(SOFT_HYPHEN).enumerate() {
                if index > 0 {
                    runs.soft_hyphens.push(runs.text.len());
                }
                runs.text.push_str(piece);
            }
            ranges.push((start..runs.text.len(), emphasis));
        }
        runs.runs = split(stack, &runs.text, &ranges, choose);
        runs
    }

    pub fn whole(&self) -> Line {
        self.line(0..self.text.len(), false)
    }

    /// Directions are those of the whole paragraph, so a line does not turn round for starting with a foreign word.
    pub fn line(&self, part: Range<usize>, is_hyphenated: bool) -> Line {
        let mut text = self.text[part.clone()].to_owned();
        let first = self.runs.partition_point(|run| run.text.end <= part.start);
        let within = |run: &Run| Run {
            text: run.text.start.max(part.start) - part.start..run.text.end.min(part.end) - part.start,
            style: run.style,
        };
        let mut runs: Vec<Run> =
            self.runs[first..].iter().take_while(|run| run.text.start < part.end).map(within).collect();
        if is_hyphenated && let Some(&Run { style, .. }) = runs.last() {
            let source = Source::Font(self.stack.choose(HYPHEN, style.emphasis));
            runs.push(Run { text: text.len()..text.len() + HYPHEN.len(), style: Style { source, ..style } });
            text.push_str(HYPHEN);
        }
        if runs.iter().any(|run| run.style.level != Level::ltr()) {
            let levels: Vec<Level> = runs.iter().map(|run| run.style.level).collect();
            runs = ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|index| runs[index].clone()).collect();
        }
        let mut glyphs = Vec::new();
        for run in runs.into_iter().filter(|run| !run.text.is_empty()) {
            self.shape(&text, run, &mut glyphs);
        }
        let width = glyphs.iter().map(|glyph| glyph.advance).sum();
        Line { text, glyphs: glyphs.into(), width }
    }

    fn shape(&self, text: &str, Run { text: part, style }: Run, glyphs: &mut Vec<Glyph>) {
        let Style { source, script, level, .. } = style;
        let Source::Font(font) = source else {
            let cluster = part.start as u32..part.end as u32;
            return glyphs.push(Glyph {
                source,
                id: 0,
                advance: PICTURE_ADVANCE,
                offset: Point::new(0.0, 0.0),
                cluster,
            });
        };
        let (font, first) = (self.stack.font(font), glyphs.len());
        font.face.shaper().shape(text, part, Writing { script, is_right_to_left: level.is_rtl() }, source, glyphs);
        for glyph in glyphs[first..].iter_mut().filter(|glyph| glyph.advance != 0.0) {
            glyph.advance += font.outline();
        }
    }
}

fn split(stack: &Stack, text: &str, spans: &[(Range<usize>, Emphasis)], choose: Chooser) -> Vec<Run> {
    // Most of a book is this, and needs no look at its characters.
    if text.is_ascii() && stack.has_only_noto() {
        let run = |(range, emphasis): &(Range<usize>, Emphasis)| {
            let source = Source::Font(stack.choose("", *emphasis));
            let style = Style { source, emphasis: *emphasis, script: Script::Latin, level: Level::ltr() };
            Run { text: range.clone(), style }
        };
        return spans.iter().map(run).collect();
    }
    let levels = levels(text);
    // Spaces, digits and punctuation go with the script before them, or at the start with the one after.
    let mut script = text.chars().find_map(own_script).unwrap_or(Script::Latin);
    let (mut runs, mut spans) = (Vec::<Run>::new(), spans);
    for (start, cluster) in text.grapheme_indices(true) {
        while spans[0].0.end <= start {
            spans = &spans[1..];
        }
        let (emphasis, end) = (spans[0].1, start + cluster.len());
        let picture = cluster.chars().find_map(Symbols::picture_of);
        let source = match picture {
            Some(index) => Source::Picture(index as u8),
            None => Source::Font(choose(stack, cluster, emphasis)),
        };
        script = cluster.chars().find_map(own_script).unwrap_or(script);
        let level = levels.as_ref().map_or(Level::ltr(), |levels| levels[start]);
        let style = Style { source, emphasis, script, level };
        match runs.last_mut() {
            Some(last) if last.style == style && picture.is_none() => last.text.end = end,
            _ => runs.push(Run { text: start..end, style }),
        }
    }
    runs
}

fn own_script(character: char) -> Option<Script> {
    if character.is_ascii() {
        return character.is_ascii_alphabetic().then_some(Script::Latin);
    }
    Some(character.script()).filter(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
}

/// The embedding level of each byte, or `None` if all the text reads from left to right.
fn levels(text: &str) -> Option<Vec<Level>> {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    let turns = |character: char| {
        !character.is_ascii() && matches!(unicode_bidi::bidi_class(character), R | AL | AN | RLE | RLO | RLI)
    };
    // A forced break does not start a new paragraph.
    text.chars().any(turns).then(|| ParagraphBidiInfo::new(&text.replace('\n', " "), None).levels)
}
