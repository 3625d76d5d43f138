//! A site's weight, and what a rebuild touches.

use std::collections::BTreeSet;
use std::fs::File;
use std::time::SystemTime;

use crate::support::Desk;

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
    assert_eq!(pages, Vec::from_iter((16..=21).map(|number| format!("puzzles/easy-{number}.html"))));

    // Longer, shorter, and the same length with another last byte.
    desk.write("public/index.html", desk.read("public/index.html") + " ");
    desk.write("public/print.html", &desk.read("public/print.html")[..100]);
    desk.write("mine/large.bin", [vec![7; 99_999], vec![8]].concat());
    assert_eq!(Vec::from_iter(touched(&desk, &site(21))), ["index.html", "large.bin", "print.html"]);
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
