//! The WebAssembly module in Node, beside the native engine on the same questions.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use gen_site::browser::answer;
use serde_json::{Value, json};

use crate::measure::{run, shown};

const NORVIG: &str = "000005080000601043000000000010500000000106000300000005530000061000000004000000000";
const BEYOND: &str = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn request(question: Value) -> String {
    let symbols = Vec::from_iter("123456789ABCDEFG".chars());
    json!({ "style": { "symbols": symbols, "largePrint": false, "blank": "-" }, "question": question }).to_string()
}

fn ask(question: Value) -> Result<Value> {
    Ok(serde_json::from_str(&answer(&request(question)))?)
}

fn orders(size: usize, variant: &str, level: &str) -> Vec<Value> {
    let order = |number| json!({ "size": size, "variant": variant, "level": level, "seed": "1", "number": number });
    (1..=20).map(|number| json!({ "make": order(number) })).collect()
}

/// Every hint that is asked for in finishing some puzzles by hints alone.
fn hints(orders: Vec<Value>) -> Result<Vec<Value>> {
    let mut questions = Vec::new();
    for order in orders {
        let subject = json!({ "key": ask(order)?["key"] });
        let (board, search) = (ask(json!({ "open": subject }))?, ask(json!({ "search": subject }))?);
        let none = vec![0; search["solution"].as_array().context("no solution")?.len()];
        let mut game = json!({
            "solution": search["solution"], "digits": board["board"]["givens"],
            "marks": none, "corners": none, "filled": none, "ruledOut": none,
        });
        while game["digits"] != game["solution"] {
            let question = json!({ "hint": { "key": subject["key"], "game": game } });
            let hint = ask(question.clone())?;
            for (cell, digit) in serde_json::from_value::<Vec<(usize, u64)>>(hint["candidates"].clone())? {
                if hint["action"] == "place" {
                    game["digits"][cell] = digit.into();
                } else {
                    game["ruledOut"][cell] = (game["ruledOut"][cell].as_u64().unwrap_or(0) | 1 << (digit - 1)).into();
                }
            }
            questions.push(question);
        }
    }
    Ok(questions)
}

pub fn browser(folder: &Path) -> Result<()> {
    println!("\n| Question | Asked | Median | Slowest | Times the native engine's time |\n|---|--:|--:|--:|--:|");
    for (name, questions) in [
        ("A hint, diabolical 9x9", hints(orders(9, "classic", "diabolical"))?),
        ("A hint, diabolical killer", hints(orders(9, "killer", "diabolical"))?),
        ("A hint, diabolical 16x16", hints(orders(16, "classic", "diabolical"))?),
        ("Norvig's impossible grid", vec![json!({ "search": { "key": NORVIG } })]),
        ("Rating a 9.5+ puzzle", vec![json!({ "rate": { "key": BEYOND } })]),
        ("Making a hard 9x9", orders(9, "classic", "hard")),
        ("Making a diabolical killer", orders(9, "killer", "diabolical")),
    ] {
        let requests = Vec::from_iter(questions.into_iter().map(request));
        let start = Instant::now();
        let answers = Vec::from_iter(requests.iter().map(|request| answer(request)));
        let native = start.elapsed().as_secs_f64();

        fs::write(folder.join("questions"), requests.join("\n"))?;
        let (_, printed) = run(&format!("node '{}/web/ask.js' questions", env!("CARGO_MANIFEST_DIR")), folder)?;
        let mut times = Vec::new();
        for (line, native) in printed.lines().zip(&answers) {
            let (milliseconds, answer) = line.split_once('\t').context("no answer")?;
            ensure!(answer == native, "{name}: the module's answer is not the native one; run web/build");
            times.push(milliseconds.parse::<f64>()? / 1000.0);
        }
        times.sort_by(f64::total_cmp);
        let (count, ratio) = (times.len(), times.iter().sum::<f64>() / native);
        println!("| {name} | {count} | {} | {} | {ratio:.1} |", shown(times[count / 2]), shown(times[count - 1]));
    }
    Ok(())
}
