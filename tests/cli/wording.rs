//! The words of each kind of page. `docs/testing.md` says how to accept a change to them.

use crate::pdf::Pdf;
use crate::support::{Desk, page_words};

#[test]
fn each_kind_of_page_keeps_its_words() {
    let desk = Desk::new();
    desk.ok("--count 4 --seed 42 --level easy,hard --variant classic,killer --base-url https://example.com/");
    for route in [
        "index",
        "how-to-play",
        "solver",
        "new",
        "print",
        "404",
        "puzzles/killer-easy-1",
        "answers/hard-1",
        "techniques/hidden-single",
        "booklets/all-1",
    ] {
        let words = page_words(&desk.read(&format!("public/{route}.html")));
        insta::assert_snapshot!(route.split('/').next().unwrap(), words.join("\n"));
    }
}

#[test]
fn a_daily_sites_pages_keep_their_words() {
    let desk = Desk::new();
    desk.ok("--seed 42 --dates 2027-01-30..2027-02-02 --today 2027-02-01 --base-url https://example.com/");
    let words = ["index", "archive/2027-02", "print"]
        .map(|route| page_words(&desk.read(&format!("public/{route}.html"))).join("\n"));
    insta::assert_snapshot!("daily", words.join("\n\n"));
}

#[test]
fn a_book_and_its_cover_keep_their_words() {
    let desk = Desk::new();
    desk.ok("book --count 10 --seed 42 --volume 2 --variant classic,x --page 6x9 --printer kdp --author Us");
    for name in ["book", "book-cover"] {
        let Some(pdf) = Pdf::open(&desk, &format!("{name}.pdf")) else { return };
        // In the order drawn and without the grids, since each release of poppler lays text out in its own way.
        let text = pdf.tool("pdftotext -raw {} -");
        let lines = text.split(['\n', '\x0c']).filter(|line| line.contains(char::is_alphabetic));
        insta::assert_snapshot!(name, lines.collect::<Vec<_>>().join("\n"));
    }
}
