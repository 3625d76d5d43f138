//! What the estimate of time adds to making a graded puzzle.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::measure::{ours, run, shown};
use crate::options::Options;

/// The machine's speed drifts by more than is to be measured, so there are many short pairs, and the middle one counts.
const PAIRS_IN_A_RUN: usize = 15;
const COUNTS: [(&str, usize); 6] = [
    ("easy", 20_000),
    ("medium", 8_000),
    ("hard", 800),
    ("expert", 800),
    ("diabolical", 400),
    ("easy,medium,hard,expert,diabolical", 1_000),
];

/// CSV has each puzzle's grade and no time, and JSON has both. JSON's longer text counts against the estimate.
pub fn minutes(options: &Options, desk: &Path) -> Result<()> {
    println!("\n| Level | Graded | With its time | Added |\n|---|--:|--:|--:|");
    for (level, count) in COUNTS {
        let command = ours(&format!("generate --count {count} --level {level} --seed 1 --threads 1 --format"));
        let making =
            |format: &str| run(&format!("{command} {format} > /dev/null"), desk).map(|run| run.0 / count as f64);
        let mut pairs = Vec::new();
        for _ in 0..PAIRS_IN_A_RUN * options.runs.get() {
            pairs.push((making("csv")?, making("json")?));
        }
        pairs.sort_by(|a, b| f64::total_cmp(&(a.1 / a.0), &(b.1 / b.0)));
        let (graded, timed) = pairs[pairs.len() / 2];
        let list: serde_json::Value = serde_json::from_str(&run(&format!("{command} json"), desk)?.1)?;
        let times = (0..count).filter(|&at| list["puzzles"][at]["minutes"].is_number());
        ensure!(times.count() == count, "a time is missing");
        println!("| {level} | {} | {} | {:.0}% |", shown(graded), shown(timed), 100.0 * (timed / graded - 1.0));
    }
    Ok(())
}
