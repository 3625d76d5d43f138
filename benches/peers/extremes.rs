//! The largest sites and books, and the slowest puzzles, which have no peer.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::measure::{median, ours, run, shown};

/// Time and peak memory for large sites and books, by GNU time.
pub fn scale(desk: &Path) -> Result<()> {
    println!("\n| Work | Puzzles | Seconds | Peak memory |\n|---|--:|--:|--:|");
    let measure = |work: &str, command: &str, count: usize| -> Result<()> {
        let line =
            format!("/usr/bin/time -f %M -o memory {} && cat memory", ours(&format!("{command} --count {count}")));
        let (seconds, kilobytes) = run(&line, desk)?;
        println!("| {work} | {count} | {seconds:.1} | {} MB |", kilobytes.trim().parse::<u64>()? / 1024);
        Ok(())
    };
    // How the heap fragments depends on the puzzles, so one seed is not enough.
    for options in ["--seed 1", "--seed 2", "--seed 3", "--seed 1 --base-url https://example.com/"] {
        for count in [1000, 10_000] {
            measure(&format!("Book, {options}"), &format!("book {options}"), count)?;
            let listed = fs::read_to_string(desk.join("book-puzzles.json"))?.matches(r#""number":"#).count();
            ensure!(listed == count, "puzzles are missing");
        }
    }
    for count in [1000, 10_000, 100_000] {
        measure("Site", "--seed 1", count)?;
        ensure!(fs::read_dir(desk.join("public/puzzles"))?.count() == count, "pages are missing");
        fs::remove_dir_all(desk.join("public"))?;
    }
    Ok(())
}

/// The median and the slowest time to make one puzzle of each kind, each from its own seed, with the levels in turn.
pub fn spread(desk: &Path) -> Result<()> {
    println!("\n| Kind | Puzzles | Median | Slowest |\n|---|--:|--:|--:|");
    let all = [4, 6, 8, 9, 12, 16];
    for (variant, sizes, most_levels) in [
        ("classic", &all[..], 5),
        ("x", &all, 5),
        ("windoku", &[9], 5),
        ("jigsaw", &[6, 8, 9], 5),
        ("killer", &[4, 6, 9], 5),
        ("samurai", &[9], 5),
        ("thermo", &[6, 9], 5),
        ("kropki", &[6, 9], 3),
        ("greater", &[4, 6, 9], 5),
        ("odd-even", &[6, 9], 5),
        ("anti-knight", &[9], 5),
    ] {
        for &size in sizes {
            let levels =
                &["easy", "medium", "hard", "expert", "diabolical"][..if size > 6 { most_levels } else { size / 2 }];
            let seeds = if size > 9 || variant == "samurai" { 100 } else { 1000 };
            let time = |(seed, level)| {
                let options = format!("--count 1 --seed {seed} --level {level} --size {size} --variant {variant}");
                let (seconds, json) =
                    run(&format!("exec {}", ours(&format!("generate --threads 1 --format json {options}"))), desk)?;
                ensure!(json.contains(&format!(r#""level":"{level}""#)), "{options} gave another level");
                Ok(seconds)
            };
            let times: Vec<f64> = (0..seeds).zip(levels.iter().cycle()).map(time).collect::<Result<_>>()?;
            println!("| {variant} {size}x{size} | {} |", summary(times));
        }
    }
    Ok(())
}

/// The same for requests that take a search, with their trial. A refusal is timed once.
pub fn rare(desk: &Path) -> Result<()> {
    println!("\n| Request | Puzzles | Median | Slowest |\n|---|--:|--:|--:|");
    for (options, seeds, field) in [
        ("--clues 19 --symmetry none", 21, r#""clues":19"#),
        ("--clues 18 --symmetry none", 21, r#""clues":18"#),
        ("--clues 17 --symmetry none", 9, r#""clues":17"#),
        ("--clues 19", 9, r#""clues":19"#),
        ("--technique last-cell", 5, r#""technique":"last-cell""#),
        ("--technique four-strong-links", 5, r#""technique":"four-strong-links""#),
        ("--technique hidden-quad", 5, r#""technique":"hidden-quad""#),
        ("--technique aligned-pair-exclusion", 5, r#""technique":"aligned-pair-exclusion""#),
        ("--technique tuvwxyz-wing", 5, r#""technique":"tuvwxyz-wing""#),
        ("--technique dynamic-forcing-chains-plus", 3, r#""technique":"dynamic-forcing-chains-plus""#),
        ("--technique x-chain", 3, r#""technique":"x-chain""#),
        ("--technique x-cycle", 3, r#""technique":"x-cycle""#),
    ] {
        let time = |seed| {
            let (seconds, json) =
                run(&ours(&format!("generate --count 1 --seed {seed} --format json {options}")), desk)?;
            ensure!(json.contains(field), "{options} gave something else");
            Ok(seconds)
        };
        println!("| {options} | {} |", summary((0..seeds).map(time).collect::<Result<_>>()?));
    }
    for options in
        ["--size 6 --variant x --technique unique-rectangle", "--variant killer --technique x-cycle", "--clues 17"]
    {
        let (seconds, said) = run(&format!("! {} 2>&1", ours(&format!("generate --format json {options}"))), desk)?;
        ensure!(said.contains("too rare"), "{options} was not refused as too rare");
        println!("| {options} | refused | {} | |", shown(seconds));
    }
    Ok(())
}

fn summary(times: Vec<f64>) -> String {
    let slowest = times.iter().copied().fold(0.0, f64::max);
    format!("{} | {} | {}", times.len(), shown(median(times)), shown(slowest))
}
