//! The committed WebAssembly module, against the sources and the native build.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::pdf::has_tools;
use crate::support::{BEYOND, Desk, EASY, column};

const STALE: &str = "static/engine.wasm.gz is stale; run web/build";
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn request(question: Value) -> String {
    let symbols = Vec::from_iter("123456789ABCDEFG".chars());
    json!({ "style": { "symbols": symbols, "largePrint": false, "blank": "-" }, "question": question }).to_string()
}

fn ask(question: Value) -> Value {
    serde_json::from_str(&gen_site::browser::answer(&request(question))).unwrap()
}

#[test]
fn the_module_was_built_from_these_sources() {
    let listed = std::fs::read_to_string(Path::new(ROOT).join("web/sources.sha256")).unwrap();
    assert!(listed.contains("src/sudoku/grade/ladder.rs"));
    for (hash, name) in listed.lines().map(|line| line.split_once("  ").unwrap()) {
        let bytes = std::fs::read(Path::new(ROOT).join(name)).unwrap_or_default();
        let now: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(now, hash, "{name} has changed, so {STALE}");
    }
}

#[test]
fn the_module_gives_the_native_answers() {
    if !has_tools(&["node"]) {
        return;
    }
    let mut questions = vec![json!({ "rate": { "key": BEYOND.replace('.', "0") } })];
    for puzzle in column(&Desk::new().puzzles("--count 40 --seed 1"), "puzzle") {
        questions.push(json!({ "rate": { "key": puzzle.replace('.', "0") } }));
    }
    for text in [format!("Monday\n{EASY}\n{}", &EASY[1..]), format!("puzzle: '{EASY}'"), format!("<a p='{EASY}'/>")] {
        questions.push(json!({ "read": { "text": text, "variant": "x" } }));
    }
    let kinds = [(4, "classic", "medium"), (6, "killer", "hard"), (8, "jigsaw", "hard"), (16, "classic", "expert")];
    let nines = ["classic", "x", "windoku", "jigsaw", "killer"].map(|variant| (9, variant, "diabolical"));
    for (size, variant, level) in kinds.into_iter().chain(nines) {
        let order = json!({ "make": { "size": size, "variant": variant, "level": level, "seed": "é", "number": 1 } });
        let key = ask(order.clone())["key"].clone();
        questions.push(order);
        questions.extend(["open", "clashes", "watch", "rate", "steps"].map(|name| json!({ name: { "key": key } })));
        let (none, subject) = (vec![0; size * size], json!({ "key": key }));
        let (board, search) = (ask(json!({ "open": subject })), ask(json!({ "search": subject })));
        let game = json!({
            "solution": search["solution"], "digits": board["board"]["givens"],
            "marks": none, "corners": none, "filled": none, "ruledOut": none,
        });
        questions.push(json!({ "hint": { "key": key, "game": game } }));
    }
    let (desk, requests) = (Desk::new(), Vec::from_iter(questions.into_iter().map(request)));
    desk.write("questions", requests.join("\n"));
    let output = Command::new("node").arg(Path::new(ROOT).join("web/ask.js")).arg(desk.path("questions")).output();
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert_eq!(printed.lines().count(), requests.len());
    for (request, line) in requests.iter().zip(printed.lines()) {
        let native = gen_site::browser::answer(request);
        assert!(native != "null" && line.split_once('\t').unwrap().1 == native, "{STALE}. It differs on {request}");
    }
}

#[test]
fn a_page_makes_the_puzzles_that_the_command_line_does() {
    for (size, variant, level) in [(9, "classic", "hard"), (6, "killer", "medium"), (4, "x", "easy")] {
        let made =
            Desk::new().puzzles(&format!("--count 2 --seed a --size {size} --variant {variant} --level {level}"));
        for (number, givens) in (1..).zip(column(&made, "puzzle")) {
            let order = json!({ "size": size, "variant": variant, "level": level, "seed": "a", "number": number });
            assert!(ask(json!({ "make": order }))["key"].as_str().unwrap().starts_with(&givens.replace('.', "0")));
        }
    }
}
