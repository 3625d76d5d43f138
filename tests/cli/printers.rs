use crate::pdf::Pdf;
use crate::support::Desk;

fn advised_count(refusal: &str) -> usize {
    refusal.split("--count ").nth(1).expect(refusal).split('.').next().unwrap().parse().unwrap()
}

#[test]
fn each_printer_and_binding_gets_its_margins_its_cover_and_its_report() {
    let desk = Desk::new();
    let book = "book --count 70 --seed 7 --level easy --variant x --page 6x9 --per-page 1";
    type Sheet = fn(f32) -> (f32, f32);
    let printers: [(&str, &str, f32, f32, Sheet); 6] = [
        ("--printer kdp --binding hardcover", "KDP hardcover", 0.375, 0.25, |pages| {
            (13.764 + pages * 0.002252, 10.417)
        }),
        ("--printer lulu", "Lulu paperback", 0.625, 0.5, |pages| (12.31 + pages / 444.0, 9.25)),
        ("--printer lulu --binding hardcover", "Lulu hardcover", 0.625, 0.5, |pages| {
            (if pages <= 84.0 { 14.0 } else { 14.25 }, 10.75)
        }),
        ("--printer kdp --spine 12.7mm", "0.500 in as given", 0.375, 0.25, |_| (12.75, 9.25)),
        ("--printer kdp --binding hardcover --spine 0.6", "KDP's own template", 0.375, 0.25, |_| (14.175, 10.417)),
        ("--spine 0.3in", "another printer", 0.375, 0.25, |_| (12.55, 9.25)),
    ];
    for (options, name, least_inside, least_outer, sheet) in printers {
        let report = desk.ok(&format!("{book} {options}")).err;
        assert!(report.contains(name) && report.contains(&format!(" in (at least {least_inside})")), "{report}");
        let Some((pdf, cover)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "book-cover.pdf")) else { return };
        let pages = pdf.pages().len();
        let ((width, height), size) = (sheet(pages as f32), cover.size());
        assert!((size.0 / 72.0 - width).abs() < 0.001 && (size.1 / 72.0 - height).abs() < 0.001, "{options}: {size:?}");
        for page in [4, 9, 10, pages - 2] {
            let [left, right, top, bottom] = pdf.margins(page).unwrap();
            let (inside, outside) = if page % 2 == 1 { (left, right) } else { (right, left) };
            assert!(inside >= least_inside && outside.min(top).min(bottom) >= least_outer, "{options}: page {page}");
        }
        let palest = pdf.operands("g").into_iter().filter(|&grey| grey < 1.0).fold(0.0, f32::max);
        assert!(pages % 2 == 0 && palest > 0.5 && palest <= if name.contains("Lulu") { 0.8 } else { 0.9 }, "{palest}");
    }
}

#[test]
fn what_a_printer_does_not_offer_is_refused_with_a_way_out() {
    let desk = Desk::new();
    desk.fails("book --printer kdp --binding hardcover --page 8.5x11", 1, &["KDP hardcover", "--page 8.25x11"]);
    desk.fails("book --printer lulu --page 8x10", 1, &["Lulu paperback", "--page 7.44x9.68"]);
    desk.fails("book --printer kdp --page legal", 1, &["--page 8.5x11.69"]);
    desk.fails("book --printer kdp --binding hardcover --page 6x9 --large-print --size 16", 1, &["--page 7x10"]);
    desk.fails("book --binding hardcover", 2, &["--printer kdp"]);
    desk.fails("book --spine 0.5 --fold", 2, &["--fold", "--spine"]);
    desk.fails("book --spine 13", 2, &["13mm"]);
    desk.fails("book --printer kdp --binding hardcover --page 6x9 --count 30 --level easy", 1, &["76 to 550"]);
}

#[test]
fn home_printing_has_limits_of_its_own() {
    let desk = Desk::new();
    let small = "book --count 60 --seed 1 --level easy --variant killer --page a5 --per-page 6";
    desk.fails(&format!("{small} --printer kdp"), 1, &["7 pt"]);
    desk.ok(small);
    desk.ok("book --count 1 --page legal --out legal.pdf");
    let Some((pdf, legal)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "legal.pdf")) else { return };
    assert!((5.0..7.0).contains(&pdf.smallest_type()) && legal.size() == (612.0, 1008.0));
}

#[test]
fn the_count_that_is_advised_works_in_the_volume_asked_for() {
    let desk = Desk::new();
    for options in [
        "--seed 4 --volume 3",
        "--seed 5 --volume 2-3",
        "--seed 1 --variant killer",
        "--seed 4 --volume 3 --level easy",
    ] {
        let book = format!("book --printer kdp --page 6x9 {options} --count");
        let count = advised_count(&desk.run(&format!("{book} 1")).err);
        desk.ok(&format!("{book} {count}"));
    }
    desk.ok("book --seed 4 --count 12 --volume 3 --printer kdp --page 6x9");
    let thick = "book --seed 1 --size 4 --level any --symmetry none --volume 2 --printer kdp --page 8.5x11 --per-page 1 --count";
    for asked in [600, 5000] {
        let count = advised_count(&desk.run(&format!("{thick} {asked}")).err);
        assert!(count > 500 && desk.ok(&format!("{thick} {count}")).err.contains("(24 to 590 allowed)"));
    }
}

#[test]
fn a_book_just_short_of_the_fewest_pages_gets_pages_for_notes() {
    let desk = Desk::new();
    let report = desk.ok("book --count 36 --seed 1 --level easy --plain --printer kdp --page 6x9").err;
    assert!(report.contains("24 (24 to 828 allowed), with 3 for notes"), "{report}");
    let Some(pdf) = Pdf::open(&desk, "book.pdf") else { return };
    assert_eq!(pdf.pages().iter().filter(|page| page.contains("Notes")).count(), 3);
}

#[test]
fn grids_fill_the_page_and_captions_clear_their_frames() {
    let desk = Desk::new();
    desk.ok("book --count 150 --seed 1 --level easy --plain --hide rules --per-page 6 --page 8.5x11 --printer kdp");
    desk.ok("book --count 1 --seed 1 --level easy --large-print --page 8.5x11 --out large.pdf");
    let Some((six, large)) = Pdf::open(&desk, "book.pdf").zip(Pdf::open(&desk, "large.pdf")) else { return };
    let (frames, [left, right, ..]) = (six.frames(1), six.margins(1).unwrap());
    assert!(frames.len() == 6 && frames.iter().all(|frame| frame.side >= 3.0 * 72.0));
    let rule =
        six.picture(1).into_iter().find(|row| row.chunk_by(bool::eq).any(|run| run[0] && run.len() > 600)).unwrap();
    let length = rule.iter().filter(|&&ink| ink).count() as f32 / 144.0;
    assert!((8.5 - left - right - length).abs() < 0.06, "the running head is {length} in wide");
    // The y of Easy and the p and g of page come down lowest.
    let top = (2.0 * large.frames(1)[0].top) as usize;
    assert!(large.picture(1)[top - 3..top].iter().all(|row| !row.contains(&true)));
}
