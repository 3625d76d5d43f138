use crate::pdf::Pdf;
use crate::support::{Desk, EASY, column};

const PAPERBACK: &str = "book --count 30 --seed 7 --page 6x9 --printer kdp --title Sudoku~for~Sundays";

fn numbers_after(text: &str, words: &str) -> Vec<usize> {
    text.split(words).skip(1).map(|rest| rest.split_whitespace().next().unwrap().parse().unwrap()).collect()
}

#[test]
fn each_puzzle_is_printed_in_rising_order_and_points_to_its_own_answer() {
    let desk = Desk::new();
    desk.ok(PAPERBACK);
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    let (puzzles, mut printed) = (desk.puzzles("--count 30 --seed 7"), Vec::new());
    let mut answers = std::collections::HashMap::new();
    for (page, text) in (1..).zip(pdf.pages()).filter(|(_, text)| text.contains("Answer on page")) {
        for (grid, answer_page) in pdf.grids(page, 9).into_iter().zip(numbers_after(&text, "Answer on page")) {
            let puzzle = puzzles.iter().find(|puzzle| puzzle["puzzle"] == grid).expect(&grid);
            let key = answers.entry(answer_page).or_insert_with(|| pdf.grids(answer_page, 9));
            assert!(key.iter().any(|answer| puzzle["solution"] == *answer), "page {page}");
            printed.push(puzzle["minutes"].as_f64().unwrap());
        }
    }
    assert!(printed.len() == 30 && printed.chunks(6).all(<[f64]>::is_sorted));
}

#[test]
fn the_contents_hints_and_glossary_match_the_book() {
    let desk = Desk::new();
    desk.ok("book --count 20 --seed 7 --technique x-wing --title Fish --author Us");
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    let pages = pdf.pages();
    let page_of = |part: &str| {
        let row = pages[2].lines().find(|row| row.trim().starts_with(part)).unwrap();
        let text = &pages[row.split_whitespace().last().unwrap().parse::<usize>().unwrap() - 1];
        assert!(text.contains(part), "{part}");
        text
    };
    assert_eq!(page_of("Hints").matches("(X-Wing)").count(), 20);
    assert!(page_of("Techniques").contains("X-Wing") && !pages.concat().contains("Swordfish"));
    assert!(
        page_of("How to play").contains("1 to 9")
            && page_of("Hard").contains("Puzzles 1–20")
            && page_of("Answers").contains("20")
    );
    let source = pdf.source();
    assert!(source.contains("/Outlines") && source.contains("/Link") && pdf.tool("pdfinfo {}").contains("Fish"));
}

#[test]
fn a_paperback_meets_the_printers_rules() {
    let desk = Desk::new();
    let report = desk.ok(&format!("{PAPERBACK} --paper cream --base-url https://example.com/s")).err;
    let Some((pdf, cover)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "book-cover.pdf")) else { return };
    let pages = pdf.pages().len();
    assert!(
        pages >= 24
            && pages % 2 == 0
            && pdf.size() == (432.0, 648.0)
            && report.contains(&format!("{pages} (24 to 776"))
    );
    for (page, [left, right, top, bottom]) in (1..=pages).filter_map(|page| Some((page, pdf.margins(page)?))) {
        let (inside, outside) = if page % 2 == 1 { (left, right) } else { (right, left) };
        assert!(inside >= 0.375 && outside.min(top).min(bottom) >= 0.25, "page {page}");
    }
    assert!((cover.size().0 / 72.0 - (12.25 + pages as f32 * 0.0025)).abs() < 0.001 && cover.size().1 == 666.0);
    assert!(!pdf.source().contains(" rg\n"));
    for file in [pdf, cover] {
        assert!(file.smallest_type() >= 7.0 && file.operands("w").iter().all(|&width| width >= 0.85));
        assert!(file.tool("pdffonts {}").lines().skip(2).all(|font| font.contains("yes yes yes")));
        let source = file.source();
        for forbidden in ["/Annots", "/Outlines", "/Metadata", "/Info", "/SMask", "/Transparency", "/ca ", "/Encrypt"] {
            assert!(!source.contains(forbidden), "{forbidden}");
        }
    }
}

#[test]
fn a_qr_code_opens_the_page_and_carries_the_givens() {
    let desk = Desk::new();
    desk.ok("book --count 2 --seed 7 --page 6x9 --base-url https://example.com/my~sudoku");
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    let mut codes = pdf.qr_codes(1);
    codes.sort();
    let address = |puzzle: &serde_json::Value| {
        format!(
            "https://example.com/my%20sudoku/{}#{}",
            puzzle["page"].as_str().unwrap(),
            puzzle["puzzle"].as_str().unwrap().replace('.', "0")
        )
    };
    assert_eq!(codes, desk.puzzles("--count 2 --seed 7").iter().map(address).collect::<Vec<_>>());
    desk.fails("book --base-url https://example.com", 2, &["--seed"]);
}

#[test]
fn a_folded_large_print_booklet_is_in_stitching_order_at_18_points() {
    let desk = Desk::new();
    desk.ok("book --count 5 --seed 7 --fold --large-print --plain");
    desk.ok("book --count 15 --seed 7 --fold --large-print --out whole.pdf");
    let Some((pdf, whole)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "whole.pdf")) else { return };
    let (width, height) = pdf.size();
    let number = |side, on_right: bool| {
        let folio = pdf
            .words(side)
            .into_iter()
            .find(|word| word.y < 50.0 && if on_right { word.x > width - 56.0 } else { word.x < 56.0 });
        folio.map_or(0, |word| word.text.parse().unwrap())
    };
    let order: Vec<_> = (1..=pdf.pages().len()).map(|side| (number(side, false), number(side, true))).collect();
    assert_eq!(order, [(0, 1), (2, 0), (10, 3), (4, 9), (8, 5), (6, 7)]);
    assert!(width > height && pdf.smallest_type() >= 18.0 && whole.smallest_type() >= 18.0);
}

#[test]
fn a_handful_gives_plain_sheets_and_answers_can_go_apart() {
    let desk = Desk::new();
    desk.ok("book --count 6 --seed 7 --level easy --per-page 6 --answers separate --page letter --out class/set.pdf");
    let Some((sheet, key)) = Pdf::open(&desk, "class/set.pdf").zip(Pdf::open(&desk, "class/set-answers.pdf")) else {
        return;
    };
    assert_eq!((sheet.pages().len(), sheet.grids(1, 9).len(), key.grids(1, 9).len()), (1, 6, 6));
}

#[test]
fn the_site_offers_each_booklet_on_both_papers() {
    let desk = Desk::new();
    desk.ok("--count 4 --seed 7 --level hard");
    let manifest = desk.json("public/puzzles.json");
    for (paper, width) in [("a4", 595), ("letter", 612)] {
        let Some(pdf) =
            Pdf::open(&desk, &format!("public/{}", manifest["booklets"][1]["pdf"][paper].as_str().unwrap()))
        else {
            return;
        };
        let puzzles = manifest["puzzles"].as_array().unwrap();
        assert_eq!(pdf.size().0 as u32, width);
        assert_eq!([pdf.grids(1, 9), pdf.grids(2, 9)], [column(puzzles, "puzzle"), column(puzzles, "solution")]);
    }
}

#[test]
fn the_same_options_give_the_same_bytes() {
    let desk = Desk::new();
    desk.ok(&format!("{PAPERBACK} --threads 1 --out a/book.pdf"));
    desk.ok(&format!("{PAPERBACK} --threads 3 --out b/book.pdf"));
    assert!(desk.files("a").len() == 3 && desk.files("a") == desk.files("b"));
}

#[test]
fn a_refusal_names_a_setting_that_works_and_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("book.pdf", "old");
    desk.fails("book --large-print --per-page 6", 1, &["--per-page 4"]);
    desk.fails("book --title 数独", 1, &["'数'", "U+6570", "--font"]);
    desk.fails("book --font book.pdf", 1, &["--font", "book.pdf"]);
    desk.fails("book --printer kdp --page 9x12", 1, &["--page 8.5x11.69"]);
    let few = "book --seed 1 --level easy --page 6x9 --printer kdp --count";
    let refusal = desk.run(&format!("{few} 3")).err;
    let nearest: usize = refusal.split("--count ").nth(1).unwrap().split('.').next().unwrap().parse().unwrap();
    desk.fails(&format!("{few} {}", nearest - 1), 1, &["24 to 828"]);
    assert_eq!(desk.files("").into_iter().collect::<Vec<_>>(), [("book.pdf".into(), b"old".to_vec())]);
    desk.ok(&format!("{few} {nearest}"));
}

#[test]
fn a_long_title_stays_whole_and_inside_the_margins() {
    let desk = Desk::new();
    let title = ["Σουντόκου", "Судоку", "(a)\\b"].repeat(12);
    desk.ok(&format!("book --count 30 --seed 7 --page 5x8 --printer kdp --title {}", title.join("~")));
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    assert_eq!(pdf.pages()[0].split_whitespace().take(36).collect::<Vec<_>>(), title);
    assert!([1, 3].iter().all(|&page| pdf.margins(page).unwrap().iter().all(|&margin| margin >= 0.375)));
}

#[test]
fn a_cover_and_a_folded_booklet_say_what_they_are() {
    let desk = Desk::new();
    desk.ok("book --count 30 --seed 7 --volume 2 --variant killer --level easy --page 6x9 --per-page 1 --printer kdp");
    desk.ok("book --count 2 --seed 7 --fold --title Tea~Break --out folded.pdf");
    let Some((cover, folded)) = Pdf::open(&desk, "book-cover.pdf").zip(Pdf::open(&desk, "folded.pdf")) else { return };
    assert!(
        ["Volume 2", "30", "KILLER · EASY"].iter().all(|said| cover.pages()[0].contains(said))
            && folded.pages()[0].contains("2 puzzles, easy to medium")
    );
}

#[test]
fn a_page_that_is_too_small_is_told_one_that_works() {
    let desk = Desk::new();
    for (options, page) in
        [("", "8.25x5"), ("--size 16", "a5"), ("--variant killer --fold", "a4"), ("--variant killer", "6x9")]
    {
        let command = format!("book --count 2 --seed 1 --large-print {options} --page");
        let refusal = desk.run(&format!("{command} {page}")).err;
        desk.ok(&format!(
            "{command} {}",
            refusal.split("use --page ").nth(1).unwrap().split([',', ' ']).next().unwrap()
        ));
    }
}

#[test]
fn text_may_reach_its_limit_and_gets_a_short_error_past_it() {
    let desk = Desk::new();
    let (text, book) = ("é".repeat(1_000), "book --count 1");
    desk.ok(&format!("{book} --title {text} --subtitle {text} --author {text} --seed {}", "é".repeat(10_000)));
    for (option, start, most) in [
        ("title", "", 1_000),
        ("subtitle", "", 1_000),
        ("author", "", 1_000),
        ("symbols", "", 16),
        ("seed", "", 10_000),
        ("base-url", "https://example.com/", 2_000),
    ] {
        let run = desk.run(&format!("{book} --{option} {start}{}", "a".repeat(most + 1)));
        let is_clear = run.err.contains(option) && run.err.contains(&format!(" {most}")) && run.err.len() < 300;
        assert!(run.status == Some(2) && is_clear, "{}", run.err);
    }
    desk.write("long.toml", format!("[[section]]\ntitle = '{text}a'"));
    desk.fails("--config long.toml", 2, &["long.toml:2: title", "the limit is 1000"]);
    desk.write("long.ftl", format!("-part = {text}\ndefault-title = {}", "{ -part } ".repeat(5)));
    desk.fails("book --words long.ftl", 1, &["long.ftl:2: default-title", "the limit is 5000"]);
    desk.write("long.json", format!(r#"{{"format": 1, "puzzles": [{{"puzzle": "{EASY}", "section": "{text}a"}}]}}"#));
    desk.fails("--input long.json", 1, &["long.json:1", "the limit is 1000"]);
}
