//! Times gen-site beside its peers, and checks every answer. `docs/performance.md` has the method.
//!
//! `cargo bench -- [WORK...] [--data DIR] [--peer WORK:NAME=COMMAND]...`
//!
//! In a command, `{n}` is the number of puzzles to make and `{file}` the puzzles to read. Its output is
//! what it prints, or else what it writes to `{file}`'s folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use gen_site::{Grid, Puzzle};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gen-site");
/// Each command is run this often, in turn with its peers, and its best time counts.
const RUNS: usize = 3;

#[derive(Parser)]
struct Options {
    /// Run only the work whose names start with these
    works: Vec<String>,
    /// A folder with ordinary.txt, 17-clue.txt and hardest.txt [default: generated puzzles for the first, and skip the rest]
    #[arg(long)]
    data: Option<PathBuf>,
    /// Another program to time, for each work whose name starts with WORK
    #[arg(long, value_name = "WORK:NAME=COMMAND")]
    peer: Vec<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

enum Check {
    /// Lines of different puzzles, each with one solution, at this level if one is named.
    Puzzles(Option<&'static str>),
    /// JSON that gen-site reads back as this many puzzles at the level hard.
    HardJson,
    /// A count of 1 for each puzzle.
    Unique,
    /// A line for each puzzle.
    Lines,
    Site,
}

struct Work {
    name: &'static str,
    count: usize,
    input: Option<PathBuf>,
    ours: String,
    check: Check,
    /// Each is a name, a command, and how many puzzles it makes.
    peers: Vec<(String, String, usize)>,
}

fn works(options: &Options, desk: &Path) -> Result<Vec<Work>> {
    let peer = |name: &str, command: String, count| (name.to_owned(), command, count);
    let solo = |kind: &str, count| peer("sgt-solo", format!("sgt-solo --generate {{n}} {kind}"), count);
    let qqwing = |arguments: &str, count| peer("qqwing", format!("qqwing --one-line {arguments}"), count);
    let generate = |name, count, arguments: &str, check, peers| Work {
        name,
        count,
        input: None,
        ours: format!("generate --count {{n}} --seed 1 --threads 1 {arguments}"),
        check,
        peers,
    };
    let variant = |name, count, arguments: &str, peer| {
        generate(name, count, &format!("--level hard --format json {arguments}"), Check::HardJson, vec![peer])
    };
    let generated = |name: &str, arguments: &str| -> Result<PathBuf> {
        fs::write(desk.join(name), run(&ours(&format!("generate --level any --seed 1 {arguments}")), desk)?.1)?;
        Ok(desk.join(name))
    };
    let reading = |name, input: PathBuf, arguments: &str, check| -> Result<Work> {
        let count =
            fs::read_to_string(&input).with_context(|| format!("cannot read {}", input.display()))?.lines().count();
        Ok(Work {
            name,
            count,
            input: Some(input),
            ours: format!("{arguments} --threads 1 {{file}}"),
            check,
            peers: Vec::new(),
        })
    };

    let mut works = vec![
        generate(
            "minimal-none",
            10_000,
            "--level any --symmetry none",
            Check::Puzzles(None),
            vec![qqwing("--generate {n}", 100)],
        ),
        generate(
            "minimal-rotate180",
            10_000,
            "--level any",
            Check::Puzzles(None),
            vec![qqwing("--generate {n} --symmetry rotate180", 100)],
        ),
        generate("hard", 1000, "--level hard", Check::Puzzles(Some("hard")), vec![solo("3x3di", 200)]),
        generate(
            "diabolical",
            1000,
            "--level diabolical",
            Check::Puzzles(Some("diabolical")),
            vec![solo("3x3de", 200)],
        ),
        variant("kind-x", 500, "--variant x", solo("3x3xdi", 300)),
        variant("kind-jigsaw", 500, "--variant jigsaw", solo("9jdi", 100)),
        variant("kind-killer", 500, "--variant killer", solo("3x3kdi", 100)),
        variant("kind-16x16", 200, "--size 16", solo("4x4di", 50)),
    ];
    for (name, file) in
        [("solve-ordinary", "ordinary.txt"), ("solve-17-clue", "17-clue.txt"), ("solve-hardest", "hardest.txt")]
    {
        let input = match &options.data {
            Some(folder) => std::path::absolute(folder.join(file))?,
            None if name == "solve-ordinary" => generated(file, "--count 20000 --symmetry none")?,
            None => continue,
        };
        works.push(reading(name, input, "solve --count-up-to 2", Check::Unique)?);
    }
    works.push(reading("grade", generated("symmetric.txt", "--count 5000")?, "grade", Check::Lines)?);
    let peers = vec![qqwing("--generate {n} --difficulty intermediate --symmetry rotate180", 50)];
    works.push(Work {
        name: "site",
        count: 50,
        input: None,
        ours: "--count {n} --seed 42".into(),
        check: Check::Site,
        peers,
    });
    let graded = |threads| format!("generate --count {{n}} --seed 1 --threads {threads}");
    works.push(Work {
        name: "threads",
        count: 10_000,
        input: None,
        ours: graded(2),
        check: Check::Puzzles(None),
        peers: vec![peer("one thread", ours(&graded(1)), 10_000)],
    });
    let peers = vec![peer("generating alone", ours("generate --count {n} --seed 1"), 1000)];
    works.push(Work {
        name: "book",
        count: 1000,
        input: None,
        ours: "book --count {n} --seed 1".into(),
        check: Check::Site,
        peers,
    });

    for text in &options.peer {
        let (name, command) = text.split_once('=').context("--peer takes WORK:NAME=COMMAND")?;
        let (prefix, name) = name.split_once(':').context("--peer takes WORK:NAME=COMMAND")?;
        ensure!(works.iter().any(|work| work.name.starts_with(prefix)), "--peer: no work starts with {prefix}");
        works
            .iter_mut()
            .filter(|work| work.name.starts_with(prefix))
            .for_each(|work| work.peers.push(peer(name, command.into(), work.count)));
    }
    works.retain(|work| options.works.is_empty() || options.works.iter().any(|prefix| work.name.starts_with(prefix)));
    Ok(works)
}

fn ours(arguments: &str) -> String {
    format!("'{PROGRAM}' {arguments}")
}

/// The seconds that a shell command took, and what it printed.
fn run(command: &str, folder: &Path) -> Result<(f64, String)> {
    // Debian puts its puzzle programs in a folder that is not on every PATH.
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let start = Instant::now();
    let output =
        Command::new("sh").args(["-c", command]).env("PATH", path).current_dir(folder).stdin(Stdio::null()).output()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(output.status.success(), "{command} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok((seconds, String::from_utf8_lossy(&output.stdout).into()))
}

fn check_ours(work: &Work, output: &str, folder: &Path) -> Result<()> {
    match work.check {
        Check::Puzzles(level) => {
            ensure!(output.lines().collect::<HashSet<_>>().len() == work.count, "too few different puzzles");
            for line in output.lines() {
                let puzzle = Puzzle::new(line.parse()?)?;
                ensure!(
                    level.is_none_or(|level| puzzle.grade().level().name() == level),
                    "{line} is at the wrong level"
                );
            }
        }
        Check::HardJson => {
            fs::write(folder.join("made.json"), output)?;
            ensure!(
                run(&ours("grade made.json"), folder)?.1.matches("\thard\t").count() == work.count,
                "not all are hard"
            );
        }
        Check::Unique => ensure!(output == "1\n".repeat(work.count), "a count is wrong"),
        Check::Lines => ensure!(output.lines().count() == work.count, "a line is missing"),
        Check::Site => ensure!(
            ["public/booklets/all-1-a4.pdf", "book.pdf"].iter().any(|file| folder.join(file).exists()),
            "no PDF was made"
        ),
    }
    Ok(())
}

/// Peers write in many forms, so this checks what they have in common.
fn check_peer(work: &Work, count: usize, mut output: String, folder: &Path) -> Result<()> {
    for file in fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())) {
        output += &Some(file?)
            .filter(|file| !file.ends_with("input.txt"))
            .and_then(|file| fs::read_to_string(file).ok())
            .unwrap_or_default();
    }
    ensure!(output.lines().count() >= count, "it gave {} lines for {count} puzzles", output.lines().count());
    for line in output.lines() {
        match (&work.check, line.parse::<Grid>()) {
            (Check::Unique, Ok(grid)) if !grid.is_solved() => bail!("{line} is not a solution"),
            (Check::Unique, Err(_)) if line.trim() != "1" => bail!("{line:?} is neither a solution nor the count 1"),
            (Check::Puzzles(_), Ok(grid)) if grid.count_solutions(2) != 1 => bail!("{line} does not have one solution"),
            _ => {}
        }
    }
    Ok(())
}

/// The seconds for each puzzle in one run. `is_ours` chooses the check.
fn time(work: &Work, command: &str, count: usize, is_ours: bool) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    work.input.iter().try_for_each(|input| fs::copy(input, folder.path().join("input.txt")).map(drop))?;
    let (seconds, output) =
        run(&command.replace("{n}", &count.to_string()).replace("{file}", "input.txt"), folder.path())?;
    if is_ours { check_ours(work, &output, folder.path()) } else { check_peer(work, count, output, folder.path()) }?;
    Ok(seconds / count as f64)
}

fn shown(seconds: f64) -> String {
    if seconds < 1e-3 { format!("{:.1} µs", seconds * 1e6) } else { format!("{:.2} ms", seconds * 1e3) }
}

/// Time and peak memory for large sites, by GNU time.
fn scale(desk: &Path) -> Result<()> {
    println!("\n| Puzzles in the site | Seconds | Peak memory |\n|--:|--:|--:|");
    for count in [1000, 10_000, 100_000] {
        let (seconds, kilobytes) = run(
            &format!("/usr/bin/time -f %M -o memory {} && cat memory", ours(&format!("--count {count} --seed 1"))),
            desk,
        )?;
        ensure!(fs::read_dir(desk.join("public/puzzles"))?.count() == count, "pages are missing");
        println!("| {count} | {seconds:.1} | {} MB |", kilobytes.trim().parse::<u64>()? / 1024);
        fs::remove_dir_all(desk.join("public"))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let (options, desk) = (Options::parse(), tempfile::tempdir()?);
    println!("| Work | gen-site, each puzzle | Peer | Peer, each puzzle | Times as fast |\n|---|--:|---|--:|--:|");
    for mut work in works(&options, desk.path())? {
        let is_installed = |(name, command, _): &(String, String, usize)| {
            let program = command.split(' ').next().unwrap_or_default();
            run(&format!("command -v {program}"), desk.path())
                .inspect_err(|_| eprintln!("skipped: {name} is not installed"))
                .is_ok()
        };
        work.peers.retain(is_installed);
        let (mut best, mut peers) = (f64::MAX, vec![f64::MAX; work.peers.len()]);
        for _ in 0..RUNS {
            best = best.min(
                time(&work, &ours(&work.ours), work.count, true).with_context(|| format!("{}: gen-site", work.name))?,
            );
            for ((name, command, count), best) in work.peers.iter().zip(&mut peers) {
                *best =
                    best.min(time(&work, command, *count, false).with_context(|| format!("{}: {name}", work.name))?);
            }
        }
        if work.peers.is_empty() {
            println!("| {} | {} | | | |", work.name, shown(best));
        }
        for ((name, ..), peer) in work.peers.iter().zip(peers) {
            println!("| {} | {} | {name} | {} | {:.2} |", work.name, shown(best), shown(peer), peer / best);
        }
    }
    // It writes several gigabytes, so it runs only when named.
    if options.works.iter().any(|work| work == "scale") { scale(desk.path()) } else { Ok(()) }
}
