//! Pictures in place of digits, in sites, books and SVG files.

use crate::pdf::Pdf;
use crate::support::{Desk, attributes};

const SMALL: &str = "--size 4 --count 2 --level easy --seed 1";

fn png(width: u32, height: u32, grey: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_image_data(&vec![grey; (width * height) as usize]).unwrap();
    writer.finish().unwrap();
    bytes
}

/// With a folder `art` of four pictures, each `side` pixels wide.
fn desk_with_art(side: u32) -> Desk {
    let desk = Desk::new();
    for (name, grey) in [("2 owl.png", 0), ("10 bat.PNG", 60), ("ant.png", 120), ("Bee & co.png", 180)] {
        desk.write(&format!("art/{name}"), png(side, side / 2, grey));
    }
    desk
}

#[test]
fn a_site_shows_a_picture_for_every_digit_and_never_a_stand_in() {
    let desk = Desk::new();
    let options = "--size 6 --variant classic,killer --level hard --count 2 --seed 1 --pictures animals";
    desk.ok(&format!("{options} --out a"));
    desk.ok(&format!("{options} --out b"));
    assert!(desk.files("a") == desk.files("b"));
    for (name, bytes) in desk.files("a").into_iter().filter(|(name, _)| name.ends_with(".html")) {
        let html = String::from_utf8(bytes).unwrap();
        assert!(html.chars().all(|character| character < '\u{f0000}'), "{name}");
        for id in attributes(&html, "href").iter().filter_map(|href| href.strip_prefix("#picture-")) {
            assert!(html.contains(&format!("id=\"picture-{id}\"")), "{name}: {id}");
        }
    }
    let answer = desk.read("a/answers/6x6-hard-1.html");
    let cells: Vec<_> = answer.split(" data-cell=").skip(1).collect();
    assert_eq!(cells.len(), 36);
    for cell in cells {
        assert_eq!(attributes(cell, "href")[0], format!("#picture-{}", attributes(cell, "data-number")[0]));
    }
    let killer = desk.read("a/puzzles/killer-6x6-hard-1.html");
    assert!(killer.contains("Put one of each picture") && killer.contains("#picture-6\"/></svg>\u{a0}as\u{a0}6"));
    assert!(!desk.read("a/how-to-play.html").contains("then a digit"));
}

#[test]
fn a_folder_is_in_name_order_and_only_what_is_needed_is_read() {
    let desk = desk_with_art(900);
    for litter in [".DS_Store", "Thumbs.db", "old/cat.gif", "zebra.png"] {
        desk.write(&format!("art/{litter}"), "not a picture");
    }
    let run = desk.ok(&format!("{SMALL} --pictures art --out site"));
    assert!(!run.err.contains("dpi"), "{}", run.err);
    let page = desk.read("site/puzzles/4x4-easy-1.html");
    assert_eq!(attributes(&page, "data-name"), ["2 owl", "10 bat", "ant", "Bee &amp; co"]);
    let first = attributes(&page, "href").into_iter().find(|href| href.contains("assets/picture1-")).unwrap();
    assert_eq!(std::fs::read(desk.path("site/puzzles").join(first)).unwrap(), png(900, 450, 0));
}

#[test]
fn a_coarse_picture_gets_a_warning_with_the_size_needed() {
    let desk = desk_with_art(40);
    let site = desk.ok(&format!("{SMALL} --pictures art --out site"));
    assert_eq!(site.err.matches("It has 40 x 20 pixels, and 300 dpi needs").count(), 4, "{}", site.err);
    let svg = desk.ok(&format!("generate {SMALL} --pictures art --format svg --out svg"));
    assert!(svg.err.contains("ant.png is 80 dpi") && svg.err.contains("needs 150 x 75"), "{}", svg.err);
}

#[test]
fn a_bad_picture_is_named_and_the_old_files_stay() {
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 60_000, 60_000).write_header().unwrap());
    let cases = [
        ("1.png", png(50, 50, 9)[..60].to_vec(), "damaged"),
        ("1.png", huge, "60000 x 60000"),
        ("1.jpg", b"text".to_vec(), "not a PNG or a JPEG"),
        ("zebra.webp", b"RIFF".to_vec(), "move it out"),
        ("1.png", png(40, 20, 120), "ant.png print as the same picture"),
    ];
    let desk = desk_with_art(40);
    let jobs = ["--out old/site", "book --out old/book.pdf", "generate --format svg --out old/svg"];
    let jobs = jobs.map(|job| format!("{job} {SMALL} --pictures art"));
    desk.write("old/notes.txt", "");
    jobs.iter().for_each(|job| drop(desk.ok(job)));
    let old = desk.files("old");
    for (name, bytes, cause) in cases {
        desk.write(&format!("art/{name}"), bytes);
        jobs.iter().for_each(|job| desk.fails(job, 1, &["--pictures", name, cause]));
        std::fs::remove_file(desk.path("art").join(name)).unwrap();
    }
    assert!(desk.files("old") == old);
}

#[test]
fn a_choice_that_cannot_serve_says_why() {
    let desk = desk_with_art(40);
    desk.write("empty/.keep", "");
    desk.fails("--pictures art --size 6", 1, &["--pictures", "it has 4 pictures", "needs 6"]);
    desk.fails("book --pictures food --size 12", 1, &["it has 9 pictures", "needs 12"]);
    desk.fails("--pictures animal", 1, &["animal is neither", "shapes, animals, food"]);
    desk.fails("--pictures empty", 1, &["empty has no pictures"]);
    desk.fails("generate --pictures shapes --symbols ABCDEFGHI", 2, &["--pictures", "--symbols"]);
    desk.fails("book --pictures art --size 4 --out art/ant.png", 2, &["would be lost", "--pictures"]);
}

#[test]
fn an_svg_file_holds_its_pictures_and_a_list_keeps_its_digits() {
    let desk = desk_with_art(200);
    for (choice, content) in [("art", "xlink:href=\"data:image/png;base64,iVBOR"), ("food", "<title>apple</title>")] {
        desk.ok(&format!("generate {SMALL} --pictures {choice} --format svg --out svg"));
        let svg = desk.read("svg/4x4-easy-1-answer.svg");
        assert!(svg.contains(content) && !svg.contains("<text"), "{svg}");
        assert_eq!((svg.matches("<g id=").count(), svg.matches("<use ").count()), (4, 16));
    }
    desk.ok(&format!("generate {SMALL} --variant killer --pictures food --format svg --out svg"));
    let killer = desk.read("svg/killer-4x4-easy-1.svg");
    assert!(killer.ends_with(">4</text></g>\n</svg>\n") && killer.matches("<g id=").count() == 4, "{killer}");
    let list = |options: &str| desk.ok(&format!("generate {SMALL} {options}")).out;
    assert_eq!(list("--pictures art"), list(""));
}

#[test]
fn a_book_holds_each_drawing_once_for_a_size_in_lines_that_a_press_can_print() {
    let desk = Desk::new();
    let forms = |count: usize| {
        desk.ok(&format!("book --size 6 --level easy --count {count} --seed 1 --pictures animals --printer kdp"));
        let pdf = Pdf::open(&desk, "book.pdf")?;
        let source = pdf.source();
        assert!(pdf.operands("w").iter().all(|&width| width >= 0.75));
        assert!(!source.contains("/Transparency") && !source.contains(" rg\n"));
        assert!(source.matches(" Do").count() >= count * 36);
        Some(source.matches("/Subtype /Form").count())
    };
    assert_eq!(forms(96), forms(192));
}

#[test]
fn a_picture_that_is_not_square_is_printed_whole() {
    let desk = desk_with_art(400);
    desk.ok(&format!("book {SMALL} --pictures art"));
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    // Each image is scaled from a unit square just before it is drawn.
    let source = pdf.source();
    let words: Vec<_> = source.split([' ', '\n', '/']).filter(|word| !word.is_empty()).collect();
    let length = |word: &str| word.parse::<f32>().unwrap().abs();
    let sizes: Vec<_> = words.windows(9).filter(|run| run[8] == "Do").map(|run| [run[0], run[3]].map(length)).collect();
    assert!(sizes.len() > 32 && sizes.iter().all(|[width, height]| (width / height - 2.0).abs() < 0.01), "{sizes:?}");
}
