use proptest::prelude::*;

use super::forms::{plain_forms, rich_forms};
use super::*;
use crate::sudoku::board::Kind;
use crate::sudoku::grade::Level;
use crate::sudoku::testing::{puzzle, seeded};

/// The same text as other systems and programs save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        text.into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        format!("\n\n{}", text.replace('\n', "\n\n")),
        text.trim_end_matches('\n').into(),
        text.replace(' ', "\u{a0}"),
    ];
    let mut savings: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    savings.extend([
        utf16(format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(format!("\u{feff}{text}"), u16::to_be_bytes),
    ]);
    if text.is_ascii() {
        savings.extend([u16::to_le_bytes, u16::to_be_bytes].map(|bytes| utf16(text.replace('\n', "\r\n"), bytes)));
        savings.push(text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect());
    }
    savings
}

fn assert_reads_back(grids: &[Grid]) {
    let written: Vec<Vec<String>> = grids.iter().map(plain_forms).collect();
    let games = format!(
        "{}<folder>{}</folder>{}",
        OPENSUDOKU[0],
        grids.iter().map(opensudoku_game).collect::<String>(),
        OPENSUDOKU[1]
    );
    for text in (0..written[0].len()).map(|form| written.iter().map(|forms| forms[form].as_str()).collect::<String>()) {
        for (saving, bytes) in savings(&text).iter().enumerate() {
            assert_eq!(read(bytes), grids.iter().cloned().map(Ok).collect::<Vec<_>>(), "saving {saving} of\n{text}");
        }
    }
    assert_eq!(read(games.as_bytes()).into_iter().collect::<Result<Vec<_>, _>>().unwrap(), grids);
}

proptest! {
    #![proptest_config(seeded(36))]

    #[test]
    fn every_form_reads_back_however_it_is_saved(size in proptest::sample::select(&Kind::SIZES[..]), numbers in proptest::collection::vec(any::<u32>(), 1..4)) {
        let (kind, level) = (Kind::new(size, Variant::Classic).unwrap(), (size > 9).then_some(Level::Medium));
        assert_reads_back(&numbers.iter().map(|&number| puzzle(kind, level, number).givens().clone()).collect::<Vec<_>>());
    }
}

#[test]
fn empty_rows_at_the_edges_are_part_of_the_grid() {
    assert_reads_back(&[HOLLOW, LINE, HOLLOW].map(|line| line.parse().unwrap()));
}

#[test]
fn a_spreadsheet_may_have_room_around_its_grids() {
    let row = |row: &[u8]| {
        format!(
            ",{},,\n",
            row.iter().map(|&cell| char::from(cell).to_string().replace('.', "")).collect::<Vec<_>>().join(",")
        )
    };
    let text = format!(",,,,,,,,,,,\n{}", LINE.as_bytes().chunks(9).map(row).collect::<String>()).repeat(2);
    assert_eq!(read(text.as_bytes()), vec![Ok(LINE.parse().unwrap()); 2]);
}

#[test]
fn a_solution_is_no_puzzle_wherever_it_is_in_the_file() {
    let hollow_solved = HOLLOW.parse::<Grid>().unwrap().solve().unwrap();
    for text in [
        format!("{LINE}\n{SOLVED}\n{HOLLOW}\n{hollow_solved}"),
        format!("{SOLVED},{LINE}\n{hollow_solved}\n{HOLLOW}"),
        format!("{LINE}\n{HOLLOW}\nAnswers\n{}\n{}", rows(SOLVED).join("\n"), framed(&hollow_solved)),
        format!("{SOLVED}\n{hollow_solved}\nPuzzles\n{LINE}\n{HOLLOW}"),
    ] {
        assert_eq!(read(&text), grids(&[LINE, HOLLOW]), "{text}");
    }
    // It may be a finished game to check.
    assert_eq!(read(format!("{HOLLOW}\n{SOLVED}")), grids(&[HOLLOW, SOLVED]));
}

#[test]
fn an_answer_key_is_known_however_the_file_is_divided_into_batches() {
    let (puzzles, solutions) = (format!("{LINE}\n").repeat(5000), format!("{SOLVED}\n").repeat(5000));
    for text in
        [format!("{puzzles}{solutions}"), format!("{solutions}{puzzles}"), format!("{SOLVED}\n{LINE}\n").repeat(5000)]
    {
        assert!(read(text) == grids(&[LINE; 5000]));
    }
}

#[test]
fn puzzles_with_solutions_notes_and_labels_read_back_in_every_size() {
    for size in Kind::SIZES {
        let puzzles =
            [1, 2].map(|number| puzzle(Kind::new(size, Variant::Classic).unwrap(), Some(Level::Medium), number));
        for (first, second) in rich_forms(&puzzles[0]).into_iter().zip(rich_forms(&puzzles[1])) {
            assert_eq!(
                read(format!("{first}{second}")),
                puzzles.clone().map(|puzzle| Ok(puzzle.givens().clone())),
                "{first}{second}"
            );
        }
    }
}

#[test]
fn a_hexadokus_zero_is_sixteen() {
    let puzzle = puzzle(Kind::new(16, Variant::Classic).unwrap(), Some(Level::Easy), 0);
    let [line, solved] = [puzzle.givens(), puzzle.solution()].map(|grid| grid.to_string().replace('G', "0"));
    assert!(line.contains('0'));
    for text in [
        format!("{line} {solved}"),
        format!("{}\n\n{}", rows(&line).join("\n").replace('.', "-"), rows(&solved).join("\n")),
    ] {
        assert_eq!(read(text), [Ok(puzzle.givens().clone())]);
    }
}

#[test]
fn a_map_of_regions_makes_a_jigsaw_of_the_digits_beside_it() {
    let jigsaw = puzzle(Kind::new(9, Variant::Jigsaw).unwrap(), Some(Level::Medium), 0).givens().clone();
    let map = |first: u8| {
        String::from_iter(jigsaw.layout().regions().unwrap().iter().map(|&region| char::from(first + region as u8)))
    };
    let (line, expected) = (jigsaw.to_string(), [Ok(LINE.parse().unwrap()), Ok(jigsaw.clone())]);
    for map in [map(b'0'), map(b'1'), map(b'A')] {
        for (first, second) in [(&line, &map), (&map, &line)] {
            assert_eq!(read(format!("{LINE}\n{first} {second}")), expected);
            assert_eq!(read(format!("{LINE}\n{}\n{}", rows(first).join("\n"), rows(second).join("\n"))), expected);
        }
        assert_refused(&rows(&map).join("\n"), "a map of a jigsaw's regions");
    }
}

#[test]
fn a_spreadsheets_grids_may_be_numbered_or_side_by_side() {
    let cells = |line: &str| {
        Vec::from_iter(numbers(line).iter().map(|row| format!("{row:?}").replace(['[', ']', ' ', '0'], "")))
    };
    let numbered = (0..).zip(cells(HOLLOW)).map(|(number, row)| format!("{number},{row}\n"));
    assert_eq!(read(format!(",0,1,2,3,4,5,6,7,8\n{}", String::from_iter(numbered))), grids(&[HOLLOW]));
    let beside = cells(LINE).into_iter().zip(cells(HOLLOW)).map(|(left, right)| format!(",{left},,{right}\n"));
    assert_eq!(read(format!("Week,3,,,\n{}", String::from_iter(beside))), grids(&[LINE, HOLLOW]));
    let after_a_slip = read(format!("{}\n{}", cells(LINE).join("\n").replacen('7', "77", 1), cells(HOLLOW).join("\n")));
    assert!(
        matches!(&after_a_slip[..], [Err(error), Ok(_)] if error.starts_with("1: column 5 holds")),
        "{after_a_slip:?}"
    );
    let long = format!("{}\n{}\n", cells(LINE).join("\n"), cells(HOLLOW).join("\n")).repeat(150);
    assert!(read(long) == grids(&[LINE, HOLLOW].repeat(150)));
}

#[test]
fn a_refusal_gives_the_true_cause() {
    let ten = (0..10)
        .map(|row| (0..10).map(|at| if at % 3 == 0 { 0 } else { (row + at) % 10 + 1 }.to_string()).collect::<Vec<_>>());
    let ten = |separator| String::from_iter(ten.clone().map(|row| row.join(separator) + "\n"));
    let marks = "5 3 124 26 7 2468 1489 1249 248\n".repeat(9);
    let cages = "AABBCCDDE\nFFGGHHIIE\nJJKKLLMMN\nOOPPQQRRN\nSSTTUUVVW\nXXYYZZaaW\nbbccddeef\ngghhiijjf\nkkllmmnnn";
    let cases = [
        (ten(" "), "1: this is a 10x10 grid"),
        (ten(","), "1: this is a 10x10 grid"),
        (marks, "1: this grid has pencil marks"),
        (cages.into(), "1: this is a map of cages"),
        (rows(LINE).join("\n").replace(['1', '2', '3'], "W").replace('4', "R").replace('5', "K"), "are not its digits"),
        ("1 1 5\n1 2 3\n1 5 7\n2 1 6\n2 4 1\n2 5 9\n".into(), "1: these lines of digits are not the rows"),
        (LINE.replace('.', "#"), "1: stray character '#'"),
        (rows(HOLLOW)[1..8].join("\n").replace('.', "#"), "1: the grid that starts here has"),
        (rows(LINE).iter().map(|row| format!("r={row}\nand then\n")).collect(), "other text stands between them"),
        (format!("[{:?}]", numbers(LINE).concat()).replacen('3', "33", 1), "cell 2 of these 81 is not one digit"),
        ("Variant: X\nWeek 3".into(), "1: this names the variant x"),
    ];
    for (text, cause) in cases {
        assert_refused(&text, cause);
    }
    assert_eq!(read("2\n2\n....\n....\n....\n...."), grids(&[&".".repeat(16)]));
}

#[test]
fn the_format_that_is_asked_for_wins() {
    let list = format!("Week 3\n{LINE}\n# a note\n");
    assert!(
        matches!(&read_as(&list, InputFormat::Line)[..], [Err(title), Ok(_)] if title.starts_with("1: stray character 'W'"))
    );
    assert_eq!(read_as("1...  2. 3..   4\n", InputFormat::Line), grids(&["1.....2..3.....4"]));
    for (format, cause) in
        [(InputFormat::Json, "JSON is damaged"), (InputFormat::Xml, "not XML"), (InputFormat::Workbook, "not an .xlsx")]
    {
        assert!(matches!(&read_as(&list, format)[..], [Err(error)] if error.contains(cause)), "{format:?}");
    }
    let damaged = format!("{{\"format\": 1, oops\n{LINE}");
    assert_refused(&damaged, "JSON is damaged");
    assert_eq!(read_as(&damaged, InputFormat::Text), grids(&[LINE]));
    let table = format!("variant,puzzle\nthermo,{LINE}");
    assert!(read_as(&table, InputFormat::Csv)[0].is_err() && read_as(&table, InputFormat::Text)[0].is_ok());
    assert_eq!(read_as(format!("{{ puzzle: '{LINE}', variant: classic }}"), InputFormat::Yaml), grids(&[LINE]));
}

#[test]
fn a_large_puzzle_that_a_space_has_split_is_named() {
    let rest = "008702008C00000A0010000000030B00007054300A050A8020600044000A030150B0700649020000A0C00000000A001000003600C031004000A000B83024C10";
    assert_refused(&format!("0124907A6000B000 {rest}"), "wrong length");
}

#[test]
fn a_small_grid_that_a_broken_row_has_split_is_named() {
    assert_refused("..24\n...   <- start here\n..3.\n31..\n", "2 of its 4 rows");
}

#[test]
fn what_looks_like_a_puzzle_and_is_not_is_an_error_at_its_line() {
    let (grid, compact) = (
        LINE.parse::<Grid>().unwrap(),
        LINE.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>(),
    );
    let cases = [
        (format!("{}\n9", &LINE[1..]), "2: wrong length: 80"),
        (format!("{},{}", &LINE[1..], grid.solve().unwrap()), "2: wrong length: 80"),
        (format!("{} 2.6", &LINE[3..]), "2: wrong length: 78"),
        (LINE.replacen("8.3", "8q3", 1), "2: stray character 'q' at row 5, column 5"),
        ("5,3E+80;easy".into(), "2: a spreadsheet"),
        (compact.replacen("6..195...", "6..195..", 1), "3: wrong length: 8"),
        (compact.replacen("195", "1o5", 1), "3: stray character 'o'"),
        (format!("{}\n{compact}", &compact[10..]), "2: the grid that starts here has 8 of its 9 rows"),
        (LINE[..64].into(), "2: wrong length: 64 cells"),
        (LINE.replace('.', "?"), "2: stray character '?'"),
        (format!("7,{},easy", LINE.replace('.', "o")), "2: stray character 'o'"),
        (compact.replace('.', "?"), "2: stray character '?'"),
        (
            format!("Monday,{},easy", LINE[1..].chars().map(String::from).collect::<Vec<_>>().join(",")),
            "2: wrong length: 80",
        ),
        ("[".repeat(200) + &"]".repeat(200), "2: values are nested"),
        ("PK\u{3}\u{4}".into(), "2: this is a binary file"),
        ("1".repeat(9 << 20), "2: the line is longer"),
    ];
    for (text, cause) in cases {
        let found = read(format!("{LINE}\n{text}\n").as_bytes());
        let errors: Vec<_> = found.iter().filter_map(|grid| grid.as_ref().err()).collect();
        assert!(errors.len() == 1 && errors[0].starts_with(cause), "{cause}: {found:?}");
        assert!(found.iter().flatten().all(|other| *other == grid), "{cause}");
    }
}

#[test]
fn words_and_numbers_around_a_puzzle_do_not_hide_it() {
    let split = |width, separator| {
        LINE.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(separator)
    };
    let rows = |row: &dyn Fn(usize, &str) -> String| {
        (1..).zip(split(9, "\n").lines()).map(|(number, cells)| row(number, cells) + "\n").collect::<String>()
    };
    let split_cells = |cells: &str| cells.chars().map(|cell| format!("{cell} ")).collect::<String>();
    let markdown =
        rows(&|_, cells| cells.chars().map(|cell| format!("| {cell} ").replace('.', " ")).collect::<String>() + "|");
    let texts = [
        split(9, ","),
        framed(&LINE.parse().unwrap()).replace(['|', '+'], ";"),
        format!("{} easy", split(9, " ")),
        format!("{} easy", split(1, " ")),
        format!("Puzzle 3: {}", split(9, "/")),
        format!("Monday,{},easy", split(1, ",").replace('.', "")),
        format!("**{LINE}**"),
        format!("#12 {}", split(9, " ")),
        format!("card,id,puzzle\n1234123412341230,2020010112000000,{LINE}"),
        format!("id,{}\n1,{}", Vec::from_iter((1..=81).map(|cell| format!("c{cell}"))).join(","), split(1, ",")),
        format!("{LINE}\nName,Wk1,Wk2,Wk3,Wk4\n{}", "Ann,3,3,1,3\n".repeat(4)),
        format!("name,puzzle\n#1,{LINE}"),
        format!("12345678-1234-1234-1234-123456789012,{LINE}"),
        format!("Easy {} page 3\n{LINE}", ".".repeat(32)),
        rows(&|number, cells| format!("Row {number}: {cells}")),
        rows(&|number, cells| format!("{} | {}", char::from(b'@' + number as u8), split_cells(cells))),
        rows(&|_, cells| format!("- {cells}")),
        rows(&|_, cells| cells.replace('.', " ")),
        format!("1/5/2024\nWednesday\n{}", split(9, "\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", split(9, "\n"), split(9, "\n").replace("53.", "534")),
        format!(":0000:x:{}:::", LINE.replacen('.', "+4", 1)),
        format!("{}|\n{}|\n{markdown}", "|   ".repeat(9), "|---".repeat(9)),
    ];
    for text in texts {
        assert_eq!(read(text.as_bytes()), [Ok(LINE.parse().unwrap())], "{text}");
    }
}
