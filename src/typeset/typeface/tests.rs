//! The fonts are drawn by `tests/fixtures/fonts/make.py`. Their letters are 0.2 em wide, plus half their weight in
//! thousandths.

use super::*;
use crate::sudoku::board::Symbols;

const EMPHASES: [Emphasis; 4] = [Emphasis::PLAIN, Emphasis::BOLD, Emphasis::ITALIC, Emphasis::BOLD_ITALIC];

fn with_fonts(font: Option<&str>, bold_font: Option<&str>) -> Typeface {
    let path = |name| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fonts").join(name);
    Typeface::load(font.map(path).as_deref(), bold_font.map(path).as_deref(), Inks::Colour).unwrap()
}

fn with_font(font: &str) -> Typeface {
    with_fonts(Some(font), None)
}

fn span(text: &str, emphasis: Emphasis) -> Span {
    Span { text: text.into(), emphasis }
}

/// Of a letter in each emphasis, in thousandths of an em.
fn widths(typeface: &Typeface, letter: &str) -> [u32; 4] {
    EMPHASES.map(|emphasis| (typeface.wrap_spans(&[span(letter, emphasis)], 9.0)[0].width * 1000.0).round() as u32)
}

fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
}

/// What each glyph stands for, from left to right.
fn seen(line: &Line) -> String {
    line.glyphs.iter().map(|glyph| &line.text[glyph.text()]).collect()
}

fn font_of<'a>(typeface: &'a Typeface, glyph: &Glyph) -> &'a Font {
    let Source::Font(font) = glyph.source else { panic!("{glyph:?} is a picture") };
    typeface.font(font)
}

fn is_own(typeface: &Typeface, line: &Line) -> Vec<bool> {
    line.glyphs.iter().map(|glyph| font_of(typeface, glyph).face.file.is_some()).collect()
}

#[test]
fn each_emphasis_gets_the_best_face_that_the_files_have() {
    assert_eq!(widths(&with_font("variable.ttf"), "a"), [400, 550, 400, 550]);
    assert_eq!(widths(&with_font("family.ttc"), "a"), [400, 560, 410, 570]);
    assert_eq!(widths(&with_font("family.ttc#0"), "a"), [250, 560, 250, 570]);
    assert_eq!(widths(&with_font("family.ttc#1"), "a"), [550, 585, 550, 585]);
    assert_eq!(widths(&with_font("regular.ttf"), "a"), [400, 435, 400, 435]);
    for (bold_font, bold) in
        [("bold.ttf", 550), ("variable.ttf", 550), ("family.ttc", 560), ("family.ttc#1", 550), ("regular.ttf", 435)]
    {
        assert_eq!(widths(&with_fonts(Some("regular.ttf"), Some(bold_font)), "a")[..2], [400, bold], "{bold_font}");
    }
}

#[test]
fn a_bold_font_alone_leaves_other_text_in_noto_sans() {
    let [plain, _, italic, _] = widths(&Typeface::default(), "a");
    assert_ne!(plain, italic);
    assert_eq!(widths(&with_fonts(None, Some("bold.ttf")), "a"), [plain, 550, italic, 550]);
}

#[test]
fn what_the_bold_font_lacks_is_the_regular_made_heavier() {
    assert_eq!(widths(&with_fonts(Some("regular.ttf"), Some("bold.ttf")), "数"), [400, 435, 400, 435]);
}

#[test]
fn italic_is_slanted_only_where_the_font_has_none() {
    for (typeface, is_slanted) in
        [(Typeface::default(), false), (with_font("family.ttc"), false), (with_font("regular.ttf"), true)]
    {
        let lines = typeface.wrap_spans(&[span("a", Emphasis::ITALIC)], 9.0);
        assert_eq!(font_of(&typeface, &lines[0].glyphs[0]).synthetic.italic, is_slanted);
    }
}

#[test]
fn a_script_is_shaped_by_its_own_rules_after_another() {
    let typeface = with_font("regular.ttf");
    let ids = |text| typeface.line(text, false).glyphs.iter().map(|glyph| glyph.id).collect::<Vec<_>>();
    let (consonant, syllable) = (ids("क"), ids("कि"));
    assert_eq!(syllable[1..], consonant, "the vowel sign goes first");
    assert_eq!(ids("Sudoku कि")[7..], syllable);
}

#[test]
fn noto_sans_takes_whole_clusters_and_empty_glyphs() {
    let typeface = with_font("regular.ttf");
    assert_eq!(is_own(&typeface, &typeface.line("ax\u{301} !", false)), [true, false, false, true, false]);
    let typeface = with_font("layered.ttf");
    assert_eq!(is_own(&typeface, &typeface.line("🍎 12", false)), [true, false, false, false]);
}

#[test]
fn a_missing_character_is_named_but_a_joiner_is_not_missing() {
    let typeface = Typeface::default();
    assert!(typeface.check("a\u{200d}b\u{fe0f}c\u{ad}d\u{2060}e\u{202f}f").is_ok());
    assert!(typeface.check("a\u{20dd}").unwrap_err().cause().contains("U+20DD"));
}

#[test]
fn a_paragraph_keeps_its_direction_on_every_line() {
    let typeface = with_font("regular.ttf");
    let lines = typeface.wrap("אבגד אב ab גד", false, 2.7);
    assert_eq!(lines.iter().map(seen).collect::<Vec<_>>(), ["בא דגבא", "דג ab"]);
}

#[test]
fn lines_break_where_unicode_allows() {
    let typeface = with_font("regular.ttf");
    let wrapped = |text| texts(&typeface.wrap(text, false, 2.0)).join("|");
    assert_eq!(wrapped("abc   def"), "abc|def");
    assert_eq!(wrapped("abc-def"), "abc-|def");
    assert_eq!(wrapped("ab c\u{a0}de"), "ab|c\u{a0}de");
    assert_eq!(wrapped("a\u{ad}bc\u{ad}defg"), "abc-|defg");
    assert_eq!(wrapped("a\u{ad}b"), "ab");
    assert_eq!(wrapped("数独数独数。数独"), "数独数独|数。数独");
    assert_eq!(wrapped("a\n\n b\n"), "a|| b");
}

#[test]
fn a_word_that_is_too_long_is_broken_between_clusters() {
    let typeface = Typeface::default();
    assert_eq!(texts(&typeface.wrap("x\u{301}x\u{301} y", false, 0.1)), ["x\u{301}", "x\u{301}", "y"]);
    let text = "Σουντόκου for Sundays Donaudampfschifffahrtsgesellschaftskapitän";
    let lines = typeface.wrap(text, true, 8.0);
    assert!(lines.len() > 3 && lines.iter().all(|line| line.width <= 8.0));
    assert_eq!(texts(&lines).concat().replace(' ', ""), text.replace(' ', ""));
}

#[test]
fn a_change_of_emphasis_is_no_place_to_break() {
    let spans = [span("a b", Emphasis::PLAIN), span("cd", Emphasis::BOLD), span("", Emphasis::ITALIC)];
    let lines = with_font("family.ttc").wrap_spans(&spans, 1.8);
    assert_eq!(texts(&lines), ["a", "bcd"]);
    assert_eq!(lines[1].glyphs.iter().map(|glyph| glyph.advance).collect::<Vec<_>>(), [0.4, 0.56, 0.56]);
}

#[test]
fn a_picture_is_set_like_a_letter() {
    let (typeface, picture) = (Typeface::default(), Symbols::pictures(4).of(3));
    let text = format!("a {picture}{picture}s");
    assert!(typeface.check(&text).is_ok());
    let lines = typeface.wrap(&text, false, 3.0);
    assert_eq!(texts(&lines), ["a", &text[2..]]);
    assert!(lines[1].glyphs[..2].iter().all(|glyph| glyph.source == Source::Picture(2) && glyph.advance == 1.15));
}

/// This would take many minutes if each line measured all that is left.
#[test]
fn a_very_long_paragraph_is_wrapped() {
    let typeface = with_font("regular.ttf");
    assert_eq!(typeface.wrap(&"abc אבג ".repeat(10_000), false, 3.0).len(), 10_000);
    assert_eq!(typeface.wrap(&"a".repeat(100_000), false, 2.1).len(), 20_000);
}

proptest::proptest! {
    #[test]
    fn wrapping_loses_nothing_and_overflows_nowhere(
        text in "[a-c1 \n\u{ad}\u{a0}\u{301}\u{200d}\u{202e}\u{2067}\u{2029}\u{3000}\u{10ff00}אבकि数。(!-]{0,40}",
        width in 0.0..8.0_f32,
    ) {
        let lines = with_font("regular.ttf").wrap(&text, false, width);
        let kept = |text: &str| text.replace([' ', '\n', '\u{ad}', '\u{3000}', '-'], "");
        assert_eq!(kept(&texts(&lines).concat()), kept(&text));
        let is_one_cluster = |line: &Line| unicode_segmentation::UnicodeSegmentation::graphemes(&*line.text, true).count() == 1;
        assert!(lines.iter().all(|line| line.width <= width || is_one_cluster(line)));
    }
}
