//! The jobs as a program calls them.

use std::sync::Mutex;

use gen_site::{BookSpec, ErrorKind, Event, Level, Levels, ListSpec, SectionSpec, Selection, SiteSpec};

use crate::support::{Desk, EASY};

fn list(spec: &ListSpec) -> Result<String, gen_site::Error> {
    let mut out = Vec::new();
    gen_site::write_list(spec, &mut out, &|_| {})?;
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn a_spec_gives_the_same_bytes_as_its_flags() {
    let desk = Desk::new();
    let puzzles: Selection = serde_json::from_str(r#"{ "seed": 5, "level": "easy:1,hard:1", "clues": null }"#).unwrap();
    let (mut site, mut book, mut lines) = (SiteSpec::default(), BookSpec::default(), ListSpec::default());
    (site.puzzles, book.puzzles, lines.puzzles) = (puzzles.clone(), puzzles.clone(), puzzles);
    (site.out, book.out) = (desk.path("program/public"), desk.path("program/book.pdf"));
    gen_site::build_site(&site, &|_| {}).unwrap();
    let report = gen_site::build_book(&book, &|_| {}).unwrap();
    assert_eq!((report.puzzles, report.pages, report.seed.as_deref()), (2, Some(2), Some("5")));

    let flags = "--seed 5 --level easy:1,hard:1";
    desk.ok(&format!("{flags} --out command/public"));
    desk.ok(&format!("book {flags} --out command/book.pdf"));
    assert!(desk.files("program") == desk.files("command"));
    assert_eq!(list(&lines).unwrap(), desk.ok(&format!("generate {flags}")).out);
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn a_value_that_no_flag_would_take_is_an_error_that_names_its_setting() {
    type Change = fn(&mut BookSpec);
    let cases: [(&str, Change); 15] = [
        ("count", |spec| spec.puzzles.count = Some(0)),
        ("volume", |spec| spec.puzzles.volume = Some(0..=1)),
        ("volume", |spec| spec.puzzles.volume = Some(3..=2)),
        ("clues", |spec| spec.puzzles.clues = Some(30..=20)),
        ("size", |spec| spec.puzzles.size = vec![9, 7]),
        ("technique", |spec| spec.puzzles.technique = Some("magic".into())),
        ("level", |spec| spec.puzzles.level = Some(Levels::Each(Vec::new()))),
        ("level", |spec| spec.puzzles.level = Some(Levels::Counted(vec![(Level::Easy, 0)]))),
        ("page", |spec| spec.page = "0x0".into()),
        ("per-page", |spec| spec.per_page = Some(0)),
        ("answers-per-page", |spec| spec.answers_per_page = Some(0)),
        ("title", |spec| spec.title = Some("\u{1}".into())),
        ("symbols", |spec| spec.symbols = Some("AB".into())),
        ("symbols", |spec| spec.symbols = Some("AABCDEFGH".into())),
        ("base-url", |spec| spec.base_url = Some("javascript:go()".into())),
    ];
    let desk = Desk::new();
    for (setting, change) in cases {
        let mut spec = BookSpec::default();
        (spec.out, spec.puzzles.seed) = (desk.path("book.pdf"), Some("1".into()));
        change(&mut spec);
        let error = gen_site::build_book(&spec, &|_| {}).unwrap_err();
        assert_eq!((error.kind(), error.setting()), (ErrorKind::Usage, Some(setting)), "{error}");
    }
}

#[test]
fn an_error_holds_its_section_and_its_way_out_and_spells_no_flag() {
    let (mut spec, mut section) = (ListSpec::default(), SectionSpec::default());
    (section.clues, section.symmetry) = (Some(30..=30), Some(gen_site::Symmetry::Rotate90));
    spec.puzzles.section = vec![SectionSpec::default(), section];
    let error = list(&spec).unwrap_err();
    assert_eq!((error.kind(), error.section(), error.setting()), (ErrorKind::Unmet, Some(1), Some("clues")));
    let (cause, way_out) = (error.cause(), error.way_out().unwrap());
    assert_eq!(way_out, r#"widen the range or use `symmetry = "none"`"#);
    assert_eq!(error.to_string(), format!("section 2: `clues`: {cause}; {way_out}"));
}

#[test]
fn a_bad_puzzle_is_in_the_error_or_else_in_a_note() {
    let (desk, mut spec) = (Desk::new(), ListSpec::default());
    desk.write("in.txt", format!("{EASY}\n{}", &EASY[1..]));
    spec.puzzles.input = vec![desk.path("in.txt")];
    let error = list(&spec).unwrap_err();
    assert!(error.kind() == ErrorKind::Input && error.to_string().contains("in.txt:2: wrong length"));

    spec.puzzles.skip_invalid = true;
    let notes = Mutex::new(String::new());
    let listen = |event: Event| {
        if let Event::Note(note) = event {
            notes.lock().unwrap().push_str(note);
        }
    };
    assert_eq!(gen_site::write_list(&spec, &mut std::io::sink(), &listen).unwrap().puzzles, 1);
    assert!(notes.lock().unwrap().contains("in.txt:2: wrong length"));
}
