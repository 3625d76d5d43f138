//! What is timed, and against whom.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::measure::{ours, run};
use crate::options::Options;
use crate::work::{Check, Peer, Work};

pub fn works(options: &Options, desk: &Path) -> Result<Vec<Work>> {
    let peer = |name: &str, command: String, count| Peer { name: name.into(), command, count, is_ours: false };
    let solo = |kind: &str, count| peer("sgt-solo", format!("sgt-solo --generate {{n}} {kind}"), count);
    let qqwing = |arguments: &str, count| peer("qqwing", format!("qqwing --one-line {arguments}"), count);
    let generate = |name, count, arguments: &str, check, peers| Work {
        name,
        count,
        input: None,
        ours: ours(&format!("generate --count {{n}} --seed 1 --threads 1 {arguments}")),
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
            ours: ours(&format!("{arguments} --threads 1 {{file}}")),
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
    // No peer grades these, so each is set against a hard classic. A baseline may be older than they are.
    if options.baseline.is_none() {
        let classic = || {
            peer("a hard classic", ours("generate --count {n} --seed 1 --threads 1 --level hard --format json"), 1000)
        };
        works.extend([
            variant("kind-samurai", 50, "--variant samurai", classic()),
            variant("kind-thermo", 500, "--variant thermo", classic()),
            variant("kind-kropki", 500, "--variant kropki", classic()),
            variant("kind-greater", 500, "--variant greater", classic()),
            variant("kind-odd-even", 500, "--variant odd-even", classic()),
            variant("kind-anti-knight", 500, "--variant anti-knight", classic()),
        ]);
        let minimal = "generate --count {n} --seed 1 --threads 1 --level any --symmetry none";
        for (name, count, clues) in [("clues-19", 100, 19), ("clues-18", 20, 18)] {
            let peers = vec![peer("an ordinary minimal one", ours(minimal), 10_000)];
            works.push(generate(name, count, &format!("--clues {clues} --symmetry none"), Check::Clues(clues), peers));
        }
        works.push(generate(
            "pattern",
            200,
            "--pattern heart --level hard",
            Check::Puzzles(Some("hard")),
            vec![classic()],
        ));
    }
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
    if let Some(folder) = options.data.as_ref().filter(|_| options.baseline.is_none()) {
        let work = reading("solve-hardest-alone", std::path::absolute(folder.join("hardest.txt"))?, "", Check::Unique)?;
        works.push(Work { ours: format!("'{}' --alone {{file}}", std::env::current_exe()?.display()), ..work });
    }
    works.push(reading("grade", generated("symmetric.txt", "--count 5000")?, "grade", Check::Lines)?);
    let peers = vec![qqwing("--generate {n} --difficulty intermediate --symmetry rotate180", 50)];
    works.push(Work {
        name: "site",
        count: 50,
        input: None,
        ours: ours("--count {n} --seed 42"),
        check: Check::Site,
        peers,
    });
    let graded = |threads| format!("generate --count {{n}} --seed 1 --threads {threads}");
    works.push(Work {
        name: "threads",
        count: 10_000,
        input: None,
        ours: ours(&graded(2)),
        check: Check::Puzzles(None),
        peers: vec![peer("one thread", ours(&graded(1)), 10_000)],
    });
    let peers = vec![peer("generating alone", ours("generate --count {n} --seed 1"), 1000)];
    works.push(Work {
        name: "book",
        count: 1000,
        input: None,
        ours: ours("book --count {n} --seed 1"),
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
    if let Some(program) = &options.baseline {
        let program = std::path::absolute(program)?;
        for work in &mut works {
            let command = work.ours.replace(&ours(""), &format!("'{}' ", program.display()));
            work.peers = vec![Peer { name: "baseline".into(), command, count: work.count, is_ours: true }];
        }
    }
    works.retain(|work| options.works.is_empty() || options.works.iter().any(|prefix| work.name.starts_with(prefix)));
    Ok(works)
}
