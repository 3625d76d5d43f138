//! The fonts are drawn by `tests/fixtures/fonts/make.py`.

use crate::pdf::Pdf;
use crate::support::Desk;

const BOOK: &str = "book --count 2 --seed 7 --level easy";
const FRUIT: &str = "book --count 60 --seed 7 --size 4 --per-page 2 --page 6x9 --symbols 🍎🍋🍇🍒";
/// Where `fsType` is in the OS/2 table.
const TERMS: usize = 8;
/// In the `head` table.
const UNITS_PER_EM: usize = 18;
/// In the `CPAL` table.
const COLOUR_COUNT: usize = 6;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/fonts/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn desk_with(names: &[&str]) -> Desk {
    let desk = Desk::new();
    names.iter().for_each(|name| desk.write(name, fixture(name)));
    desk
}

/// The font, with bytes written over a part of one table.
fn patched(name: &str, table: &[u8; 4], at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut font = fixture(name);
    let entry = font[12..].chunks(16).find(|entry| entry.starts_with(table)).unwrap();
    let start = u32::from_be_bytes(entry[8..12].try_into().unwrap()) as usize + at;
    font[start..start + bytes.len()].copy_from_slice(bytes);
    font
}

/// The names of the embedded fonts, sorted.
fn embedded(pdf: &Pdf) -> Vec<String> {
    let name = |row: &str| row.split(['+', ' ']).nth(1).unwrap().to_owned();
    let mut names: Vec<_> = pdf.tool("pdffonts {}").lines().skip(2).map(name).collect();
    names.sort();
    names
}

fn has_outlined_text(pdf: &Pdf) -> bool {
    pdf.source().contains(" 2 Tr")
}

#[test]
fn a_variable_font_prints_like_its_regular_and_its_bold() {
    let desk = desk_with(&["variable.ttf", "regular.ttf", "bold.ttf"]);
    desk.ok(&format!("{BOOK} --font variable.ttf"));
    desk.ok(&format!("{BOOK} --font regular.ttf --bold-font bold.ttf --out static.pdf"));
    let Some((variable, fixed)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "static.pdf")) else { return };
    assert!(variable.tool("pdftoppm -gray -r 100 {}") == fixed.tool("pdftoppm -gray -r 100 {}"));
    assert!(embedded(&fixed).starts_with(&["Bars-Bold".into(), "Bars-Regular".into()]) && !has_outlined_text(&fixed));
}

#[test]
fn a_collection_gives_its_regular_and_bold_or_the_faces_that_are_asked_for() {
    let desk = desk_with(&["family.ttc"]);
    desk.write("odd#1", fixture("bold.ttf"));
    for (fonts, faces) in [
        ("family.ttc", ["Bars-Bold", "Bars-Regular"]),
        ("family.ttc#0 --bold-font family.ttc#1", ["Bars-Thin", "Other-Bold"]),
        ("family.ttc#4 --bold-font odd#1", ["Bars-Bold", "Bars-Italic"]),
    ] {
        desk.ok(&format!("{BOOK} --font {fonts}"));
        let Some(pdf) = Pdf::open(&desk, "book.pdf") else { continue };
        assert_eq!(embedded(&pdf).iter().filter(|name| !name.starts_with("Noto")).collect::<Vec<_>>(), faces);
    }
    desk.fails("book --bold-font family.ttc#6", 1, &["--bold-font", "family.ttc has no face #6", "#2 Bars Regular"]);
}

#[test]
fn a_font_with_no_bold_is_outlined_and_its_text_can_be_copied() {
    let desk = desk_with(&["regular.ttf"]);
    let book = "book --count 20 --seed 7 --level easy --font regular.ttf --title Sudoku~किताब~数独~Rät\u{ad}sel";
    desk.ok(&format!("{book} --threads 1 --out a/book.pdf"));
    desk.ok(&format!("{book} --threads 3 --out b/book.pdf"));
    assert!(desk.files("a") == desk.files("b"));
    let Some(pdf) = Pdf::open(&desk, "a/book.pdf") else { return };
    assert!(has_outlined_text(&pdf));
    assert_eq!(pdf.pages()[0].split_whitespace().take(4).collect::<Vec<_>>(), ["Sudoku", "किताब", "数独", "Rätsel"]);
}

#[test]
fn only_the_faces_in_use_are_embedded() {
    let desk = Desk::new();
    desk.ok(BOOK);
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    assert_eq!(embedded(&pdf), ["NotoSans", "NotoSans-Bold"]);
}

#[test]
fn a_font_that_forbids_embedding_is_refused() {
    let desk = Desk::new();
    let write = |terms: u16| desk.write("terms.ttf", patched("regular.ttf", b"OS/2", TERMS, &terms.to_be_bytes()));
    for (terms, forbidden) in [(0x0002, "embedding it"), (0x0100, "a subset"), (0x0200, "its outlines")] {
        write(terms);
        desk.fails("book --font terms.ttf", 1, &["--font", "terms.ttf has a licence that forbids", forbidden]);
        desk.fails("book --bold-font terms.ttf", 1, &["--bold-font", "terms.ttf", forbidden]);
    }
    // Where old fonts set several bits, the most generous counts.
    for terms in [0x0004, 0x0008, 0x0006] {
        write(terms);
        desk.ok(&format!("{BOOK} --font terms.ttf"));
    }
}

#[test]
fn an_emoji_font_leaves_the_numbers_to_noto_sans_and_no_colour_for_a_press() {
    let desk = desk_with(&["layered.ttf"]);
    desk.ok(&format!("{FRUIT} --font layered.ttf --printer kdp"));
    desk.ok(&format!("{FRUIT} --printer kdp --out plain.pdf").replace("🍎🍋🍇🍒", "1234"));
    let Some((pdf, plain)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "plain.pdf")) else { return };
    let number = pdf.words(9).into_iter().find(|word| word.text == "9" && word.y < 50.0).unwrap();
    let (x, y) = ((2.0 * number.x) as usize, (2.0 * number.y) as usize);
    assert!(
        pdf.picture(9)[y - 4..y + 4].iter().any(|row| row[x - 4..x + 4].contains(&true)),
        "the page's number shows"
    );
    assert_eq!(pdf.margins(9).unwrap()[3], plain.margins(9).unwrap()[3]);
    assert!(pdf.pages()[8].contains('🍎'));
    let source = pdf.source();
    for forbidden in [" rg\n", "/Type3", "/ca ", "/SMask"] {
        assert!(!source.contains(forbidden), "{forbidden}");
    }
}

#[test]
fn a_glyph_that_is_only_in_colour_prints_at_home_and_is_refused_for_a_press() {
    let desk = desk_with(&["layered.ttf", "bitmaps.ttf"]);
    for (options, named, colour) in [
        ("--font layered.ttf --title 🍉", "layered.ttf has '🍉'", "1 0 0 rg"),
        ("--font bitmaps.ttf", "bitmaps.ttf", "/DeviceRGB"),
    ] {
        desk.fails(&format!("{FRUIT} {options} --printer kdp"), 1, &[named, "only in colour"]);
        desk.ok(&format!("{FRUIT} {options}"));
        let Some(pdf) = Pdf::open(&desk, "book.pdf") else { continue };
        assert!(pdf.source().contains(colour), "{options}");
    }
}

#[test]
fn a_missing_damaged_or_huge_font_is_named() {
    let desk = Desk::new();
    let font = fixture("regular.ttf");
    desk.write("empty.ttf", "");
    desk.write("web.woff2", "wOF2");
    desk.write("folder/font.ttf", &font);
    desk.write("cut.ttf", &font[..font.len() - 100]);
    desk.write("scaleless.ttf", patched("regular.ttf", b"head", UNITS_PER_EM, &[0, 0]));
    desk.write("scrambled.ttf", patched("regular.ttf", b"glyf", 0, &[0x7f; 1000]));
    std::fs::File::create(desk.path("huge.ttf")).unwrap().set_len(257 << 20).unwrap();
    for (name, fault) in [
        ("absent.ttf", "cannot read"),
        ("empty.ttf", "not a TrueType or OpenType font"),
        ("folder", "not a TrueType or OpenType font"),
        ("web.woff2", "is a web font"),
        ("cut.ttf", "is damaged"),
        ("scaleless.ttf", "is damaged"),
        ("scrambled.ttf", "is damaged"),
        ("huge.ttf", "the limit is 256 MB"),
    ] {
        for flag in ["--font", "--bold-font"] {
            desk.fails(&format!("{BOOK} {flag} {name}"), 1, &[flag, name, fault]);
        }
    }
}

#[test]
fn a_colour_that_is_not_in_the_palette_is_damage() {
    let desk = Desk::new();
    desk.write("faded.ttf", patched("layered.ttf", b"CPAL", COLOUR_COUNT, &[0, 0]));
    desk.fails(&format!("{FRUIT} --font faded.ttf"), 1, &["faded.ttf is damaged"]);
}
