//! A site's weight, and what a rebuild touches.

use std::collections::BTreeSet;
use std::fs::File;
use std::time::SystemTime;

use crate::support::{Desk, puzzle_links};

/// The files that a build writes. It must leave just what a first build would.
fn touched(desk: &Desk, options: &str) -> BTreeSet<String> {
    let open = |name: &str| File::options().append(true).open(desk.path("public").join(name)).unwrap();
    let before = desk.files("public");
    before.keys().for_each(|name| open(name).set_modified(SystemTime::UNIX_EPOCH).unwrap());
    desk.ok(options);
    desk.ok(&format!("{options} --out fresh"));
    let after = desk.files("public");
    assert!(after == desk.files("fresh"));
    std::fs::remove_dir_all(desk.path("fresh")).unwrap();
    let is_touched = |name: &&String| open(name).metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH;
    let touched = BTreeSet::from_iter(after.keys().filter(is_touched).cloned());
    assert_eq!(touched, after.keys().filter(|name| before.get(*name) != after.get(*name)).cloned().collect());
    touched
}

#[test]
fn a_rebuild_touches_only_what_differs() {
    let desk = Desk::new();
    desk.write("mine/large.bin", vec![7; 100_000]);
    let site = |count: usize| format!("--seed 1 --level easy --static mine --count {count}");
    desk.ok(&site(20));
    assert!(touched(&desk, &site(20)).is_empty() && desk.ok(&site(20)).err.contains("No file changed"));
    let pages = Vec::from_iter(
        touched(&desk, &site(21))
            .into_iter()
            .filter(|name| name.starts_with("puzzles/") || name.starts_with("assets/")),
    );
    // The new puzzle, the five that look ahead to it, and the one after it.
    let index = desk.read("public/index.html");
    let order = puzzle_links(&index);
    let new = order.iter().position(|page| *page == "puzzles/easy-21.html").unwrap();
    assert_eq!(pages, Vec::from_iter(BTreeSet::from_iter(order[new - 5..=new + 1].iter().copied())));

    // Longer, shorter, and the same length with another last byte.
    desk.write("public/index.html", desk.read("public/index.html") + " ");
    desk.write("public/print.html", &desk.read("public/print.html")[..100]);
    desk.write("mine/large.bin", [vec![7; 99_999], vec![8]].concat());
    assert_eq!(Vec::from_iter(touched(&desk, &site(21))), ["index.html", "large.bin", "print.html"]);
}

#[test]
fn a_pdf_is_drawn_again_if_it_is_damaged_or_anything_that_it_shows_has_changed() {
    let (desk, pdf) = (Desk::new(), "booklets/all-1-a4.pdf");
    let font =
        |name| format!("--font {}/tests/fixtures/fonts/{name}.ttf", env!("CARGO_MANIFEST_DIR").replace(' ', "~"));
    desk.write("words.ftl", "answers = Solutions");
    let site = "--seed 1 --count 2 --size 4";
    let changes =
        ["--title B", "--symmetry none", "--large-print", "--hide references", "--symbols 4321", "--words words.ftl"];
    let looks = ["--pictures animals".into(), "--pictures food".into(), font("regular"), font("bold"), String::new()];
    desk.ok(site);
    for change in changes.into_iter().flat_map(|change| [change, ""]).chain(looks.iter().map(String::as_str)) {
        assert!(touched(&desk, &format!("{site} {change}")).contains(pdf), "{change}");
    }
    let whole = desk.files("public").remove(pdf).unwrap();
    let changed_at = |at: usize| [&whole[..at], &[!whole[at]], &whole[at + 1..]].concat();
    let changed = [0, whole.len() / 2, whole.len() - 30, whole.len() - 8].map(changed_at);
    for damaged in changed.into_iter().chain([whole[..whole.len() - 10].to_vec(), Vec::new()]) {
        desk.write(&format!("public/{pdf}"), damaged);
        assert_eq!(Vec::from_iter(touched(&desk, site)), [pdf]);
    }
}

#[test]
fn a_rebuild_gives_the_seeds_puzzles_whatever_the_old_list_holds() {
    let desk = Desk::new();
    let same_as_generated = |options: &str| {
        desk.ok(&format!("{options} --pdf=false"));
        assert_eq!(
            desk.json("public/puzzles.json")["puzzles"].as_array().unwrap(),
            &desk.puzzles(options),
            "{options}"
        );
    };
    desk.write("used.txt", desk.ok("generate --seed 1 --dates 2027-01-04").out);
    desk.write("mixed.toml", "[[section]]\ncount = 1\n[[section]]\ncount = 5\nsymmetry = 'none'");
    let (numbered, days) = ("--seed 1 --count 6", "--seed 1 --dates 2027-01-04..2027-01-08");
    let changes = ["--symmetry mirror", "--clues 30", "--level any", "--level hard", "--variant classic,jigsaw,killer"];
    for (usual, own) in
        [(numbered, "--volume 2"), (days, "--week hard,hard,hard,easy,easy,easy,easy"), (days, "--exclude used.txt")]
    {
        for change in changes.iter().chain([&own]) {
            [change, change, ""].iter().for_each(|change| same_as_generated(&format!("{usual} {change}")));
        }
    }
    ["--seed 2 --count 6", "--seed 2 --config mixed.toml", "--seed 2 --count 9", "--seed 2 --count 12"]
        .into_iter()
        .for_each(same_as_generated);

    let (list, puzzles) = (desk.read("public/puzzles.json"), desk.puzzles("--seed 2 --count 12"));
    let [first, sixth] = [0, 5].map(|at| puzzles[at]["puzzle"].as_str().unwrap());
    assert!(list.contains("\"digest\""));
    desk.write("public/puzzles.json", list.replace(first, sixth));
    same_as_generated("--seed 2 --count 12");
}

#[test]
fn the_next_days_rebuild_leaves_earlier_days_and_assets_alone() {
    let desk = Desk::new();
    let site = |today| {
        format!("--seed 1 --level easy --base-url https://example.com/ --dates 2027-01-28..today+8 --today {today}")
    };
    desk.ok(&site("2027-02-02"));
    let touched = touched(&desk, &site("2027-02-03"));
    assert!(
        ["index.html", "today.html", "feed.xml", "sitemap.xml", "puzzles/2027-02-11.html"]
            .iter()
            .all(|name| touched.contains(*name))
    );
    assert!(!touched.iter().any(|name| name.contains("2027-01") || name.starts_with("assets/")), "{touched:?}");
}

#[test]
fn each_further_puzzle_adds_no_more_than_35_kb() {
    let desk = Desk::new();
    desk.ok("--seed 1 --count 600");
    let is_shared = |name: &str| name.starts_with("assets/") || name.starts_with("techniques/");
    let bytes: usize =
        desk.files("public").iter().filter(|(name, _)| !is_shared(name)).map(|(_, bytes)| bytes.len()).sum();
    assert!(bytes / 600 <= 35_000, "{}", bytes / 600);
}

#[test]
fn a_puzzle_can_be_played_after_80_kb_of_page_and_scripts() {
    let desk = Desk::new();
    desk.ok("--seed 42 --count 10 --pdf=false");
    let (page, files) = (desk.read("public/puzzles/easy-1.html"), desk.files("public"));
    let scripts = Vec::from_iter(files.iter().filter(|(name, _)| name.ends_with(".js") && page.contains(*name)));
    let bytes = page.len() + scripts.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
    assert!(scripts.len() == 2 && bytes <= 80_000, "{bytes}");
}
