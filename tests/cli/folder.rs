use std::process::Stdio;

use crate::support::Desk;

const SMALL: &str = "--count 2 --seed 1 --level easy";

#[test]
fn a_rebuild_removes_its_stale_files_and_no_others() {
    let desk = Desk::new();
    desk.ok("--count 6 --seed 1");
    let theirs = [".git/HEAD", "CNAME", "puzzles/mine.html"];
    theirs.iter().for_each(|name| desk.write(&format!("public/{name}"), "mine"));
    desk.ok(SMALL);
    desk.ok(&format!("{SMALL} --out fresh"));
    let mut expected = desk.files("fresh");
    expected.extend(theirs.map(|name| (name.to_owned(), b"mine".to_vec())));
    assert!(desk.files("public") == expected);
}

#[test]
fn someone_elses_folder_needs_force_and_a_clash_is_refused_even_then() {
    let desk = Desk::new();
    desk.write("public/index.html", "mine");
    let before = desk.files("public");
    desk.fails(SMALL, 1, &["--force"]);
    desk.fails(&format!("{SMALL} --force"), 1, &["index.html"]);
    assert_eq!(desk.files("public"), before);

    desk.write("other/notes.txt", "mine");
    desk.ok(&format!("{SMALL} --force --out other"));
    assert_eq!(desk.read("other/notes.txt"), "mine");
}

#[test]
fn a_record_that_points_outside_removes_nothing() {
    let desk = Desk::new();
    desk.ok(SMALL);
    desk.write("outside.txt", "mine");
    desk.write("public/.git/HEAD", "mine");
    let record =
        format!("{}../outside.txt\n{}\n.git/HEAD\n", desk.read("public/.gen-site"), desk.path("outside.txt").display());
    desk.write("public/.gen-site", record);
    desk.ok(SMALL);
    assert_eq!([desk.read("outside.txt"), desk.read("public/.git/HEAD")], ["mine"; 2]);
}

#[cfg(unix)]
#[test]
fn a_link_is_never_followed() {
    let desk = Desk::new();
    desk.ok(SMALL);
    std::fs::rename(desk.path("public/answers"), desk.path("outside")).unwrap();
    std::os::unix::fs::symlink(desk.path("outside"), desk.path("public/answers")).unwrap();
    let before = desk.files("outside");
    desk.fails("--count 1 --seed 2", 1, &["answers"]);
    assert!(desk.files("outside") == before);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_site_whole() {
    let desk = Desk::new();
    desk.ok(SMALL);
    let before = desk.files("public");
    // A limit on file size stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" --count 40 --seed 2";
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_gen-site")]).current_dir(desk.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    assert!(desk.files("public") == before);
}

#[test]
fn the_run_after_a_kill_finishes_the_job() {
    let desk = Desk::new();
    let mut child = desk.command("--count 600 --seed 2 --level easy").stderr(Stdio::null()).spawn().unwrap();
    while !desk.path("public/.gen-site-staging/files/answers").exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    desk.ok(SMALL);
    desk.ok(&format!("{SMALL} --out fresh"));
    assert!(desk.files("public") == desk.files("fresh"));
}
