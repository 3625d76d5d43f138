//! Several runs in one folder.

use std::io::Write;
use std::process::{Child, Stdio};

use super::{SMALL, tree};
use crate::support::{Desk, EASY};

/// A build that has the lock, and waits for the end of its input.
fn paused_build(desk: &Desk) -> Child {
    let mut child = desk.command("--input -").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // No pipe holds this much, so it has started to read by the time that this is written.
    let input = format!("{EASY}\n{}", "# a comment\n".repeat(100_000));
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn a_second_build_is_refused_and_does_the_first_no_harm() {
    let desk = Desk::new();
    let first = paused_build(&desk);
    desk.fails(SMALL, 1, &["another gen-site is building public"]);
    desk.fails(SMALL, 1, &["another gen-site is building public"]);
    assert!(first.wait_with_output().unwrap().status.success());
    desk.pipe("--input - --out alone", EASY);
    assert!(tree(&desk, "public") == tree(&desk, "alone"));
}

#[test]
fn a_build_whose_lock_was_removed_changes_nothing() {
    let desk = Desk::new();
    let first = paused_build(&desk);
    std::fs::remove_file(desk.path("public/.gen-site-staging/lock")).unwrap();
    desk.ok(SMALL);
    let second = tree(&desk, "public");
    let output = first.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("was removed"));
    assert!(tree(&desk, "public") == second);
}

#[test]
fn builds_at_once_leave_one_whole_site() {
    let desk = Desk::new();
    let build = |seed| format!("--count 2 --level easy --seed {seed}");
    let children: Vec<_> =
        (1..=6).map(|seed| desk.command(&build(seed)).stderr(Stdio::piped()).spawn().unwrap()).collect();
    for output in children.into_iter().map(|child| child.wait_with_output().unwrap()) {
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || said.contains("another gen-site"), "{said}");
    }
    let seed = desk.json("public/puzzles.json")["seed"].as_str().unwrap().parse().unwrap();
    desk.ok(&format!("{} --out alone", build(seed)));
    assert!(tree(&desk, "public") == tree(&desk, "alone"));
}

#[test]
fn a_book_may_share_a_folder_with_an_export_and_the_next_clears_up_after_a_kill() {
    let desk = Desk::new();
    let mut endless = desk.command("generate --count 1000000 --seed 1 --format svg --out shared").spawn().unwrap();
    while !desk.path("shared/.gen-site-staging-1/files").exists() && endless.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    let beside = desk.run("book --count 1 --out shared/one.pdf");
    endless.kill().unwrap();
    endless.wait().unwrap();
    assert_eq!(beside.status, Some(0), "{}", beside.err);
    desk.ok("book --count 1 --out shared/two.pdf");
    assert_eq!(
        Vec::from_iter(tree(&desk, "shared").into_keys()),
        ["one-puzzles.json", "one.pdf", "two-puzzles.json", "two.pdf"]
    );
}

#[test]
fn two_exports_at_once_leave_the_pictures_of_one() {
    let desk = Desk::new();
    let export = |seed: u32, out: &str| {
        format!("generate --count 300 --size 6 --level easy --seed {seed} --format svg --out {out}")
    };
    let wholes = [1, 2].map(|seed| {
        desk.ok(&export(seed, &seed.to_string()));
        desk.files(&seed.to_string())
    });
    for _ in 0..5 {
        let children = [1, 2].map(|seed| desk.command(&export(seed, "both")).stderr(Stdio::null()).spawn().unwrap());
        assert!(children.map(|mut child| child.wait().unwrap().success()) == [true; 2]);
        assert!(wholes.contains(&desk.files("both")));
    }
}
