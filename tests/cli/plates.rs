//! `generate --format png` and `pdf`.

use crate::pdf::Pdf;
use crate::support::{Desk, png};

struct Picture {
    width: usize,
    greys: Vec<u8>,
    pixels_in_metre: u32,
}

impl Picture {
    fn read(desk: &Desk, name: &str) -> Self {
        let mut decoder = ::png::Decoder::new(std::io::Cursor::new(std::fs::read(desk.path(name)).unwrap()));
        decoder.set_transformations(::png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut greys = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(reader.next_frame(&mut greys).unwrap().color_type, ::png::ColorType::Grayscale);
        Self { width: reader.info().width as usize, greys, pixels_in_metre: reader.info().pixel_dims.unwrap().xppu }
    }

    /// The pixels in the middle of a cell, clear of its lines.
    fn cell(&self, size: usize, cell: usize) -> Vec<u8> {
        let side = self.width / size;
        let middle = |line: usize| line * self.width / size + side / 5..(line + 1) * self.width / size - side / 5;
        middle(cell / size).flat_map(|y| middle(cell % size).map(move |x| self.greys[y * self.width + x])).collect()
    }
}

#[test]
fn a_png_is_the_puzzle_at_its_exact_width_in_black_and_white() {
    let desk = Desk::new();
    let puzzle = desk.ok("generate --seed 1 --dates 2027-01-08").out;
    for (options, width, dpi) in [("", 945, 300), ("--width 1201px", 1201, 300), ("--width 2in --dpi 600", 1200, 600)] {
        desk.ok(&format!("generate --seed 1 --dates 2027-01-08 --format png --out grids {options}"));
        let [grid, answer] = ["", "-answer"].map(|end| Picture::read(&desk, &format!("grids/2027-01-08{end}.png")));
        assert_eq!((grid.width, grid.greys.len()), (width, width * width));
        assert_eq!((grid.pixels_in_metre as f32 * 0.0254).round(), dpi as f32);
        assert!(grid.greys.iter().chain(&answer.greys).all(|grey| [0, 255].contains(grey)));
        assert!(
            grid.greys[..width].iter().chain(grid.greys.iter().skip(width - 1).step_by(width)).all(|&grey| grey == 0)
        );
        for (cell, given) in puzzle.trim().chars().enumerate() {
            assert_eq!([grid.cell(9, cell).contains(&0), answer.cell(9, cell).contains(&0)], [given != '.', true]);
        }
        // Across the top of the first row there are only lines, of two weights.
        let row = &grid.greys[width * (width / 70)..][..width];
        let lines: Vec<_> = row.chunk_by(u8::eq).filter(|run| run[0] == 0).map(<[u8]>::len).collect();
        let (thick, thin) = (lines[0], lines[1]);
        assert!(
            thick >= 2 * thin && lines == [thick, thin, thin, thick, thin, thin, thick, thin, thin, thick],
            "{lines:?}"
        );
    }
}

#[test]
fn a_pdf_is_one_page_of_the_exact_width_with_no_grey_in_any_kind() {
    let desk = Desk::new();
    let options = "--seed 1 --dates 2027-01-08 --variant classic,x,windoku,jigsaw,killer";
    desk.ok(&format!("generate {options} --format pdf --width 3in --out grids"));
    for puzzle in desk.puzzles(options) {
        let Some(pdf) = Pdf::open(&desk, &format!("grids/{}.pdf", puzzle["id"].as_str().unwrap())) else { return };
        assert_eq!((pdf.size(), pdf.pages().len()), ((216.0, 216.0), 1));
        let inks = [pdf.operands("g"), pdf.operands("G")].concat();
        assert!(!inks.is_empty() && inks.iter().all(|&grey| grey == 0.0) && pdf.operands("rg").is_empty(), "{inks:?}");
        assert!(pdf.operands("w").iter().all(|&width| width >= 0.5));
        if puzzle["variant"] != "killer" {
            let digits = pdf.pages()[0].replace(char::is_whitespace, "");
            assert_eq!(digits, puzzle["puzzle"].as_str().unwrap().replace('.', ""));
        }
    }
}

#[test]
fn pictures_are_drawn_and_only_a_users_own_keep_their_greys() {
    let desk = Desk::new();
    for (name, grey) in [("a", 0), ("b", 60), ("c", 120), ("d", 180)] {
        desk.write(&format!("mine/{name}.png"), png(300, 300, |_, _| [grey, grey, grey, 255]));
    }
    let options = "--seed 1 --size 4 --dates 2027-01-08";
    desk.ok(&format!("generate {options} --format png --out own --pictures mine"));
    desk.ok(&format!("generate {options} --format png --out drawn --pictures animals"));
    let [own, drawn] =
        ["own", "drawn"].map(|folder| Picture::read(&desk, &format!("{folder}/4x4-2027-01-08-answer.png")));
    let puzzle = Picture::read(&desk, "own/4x4-2027-01-08.png");
    assert_eq!(
        [16, 17, 18, 19].map(|under| puzzle.cell(4, under)).map(|cell| cell.into_iter().min().unwrap()),
        [0, 60, 120, 180]
    );
    for (cell, digit) in desk.puzzles(options)[0]["solution"].as_str().unwrap().bytes().enumerate() {
        assert!(own.cell(4, cell).iter().all(|&grey| grey == (digit - b'1') * 60));
        assert!(drawn.cell(4, cell).contains(&0) && drawn.cell(4, cell).iter().all(|grey| [0, 255].contains(grey)));
    }
}

#[test]
fn a_width_that_cannot_be_met_is_refused() {
    let desk = Desk::new();
    let fails =
        |options: &str, status, words| desk.fails(&format!("generate --count 1 --format png {options}"), status, words);
    fails("", 2, &["--out"]);
    fails("--out x --width 80", 2, &["80mm, 3in or 1200px"]);
    fails("--out x --width 0px", 2, &["--width"]);
    fails("--out x --width 900mm --dpi 1200", 2, &["--width", "10000"]);
    fails("--out x --width 200px --variant killer", 1, &["--width", "324"]);
    fails("--out x --size 4 --symbols 🐶🐱🐭🐰", 1, &["--symbols", "--font"]);
    fails("--out x.png", 2, &["--out", "named like a file"]);
    let killer =
        |width| desk.ok(&format!("generate --count 1 --variant killer --format pdf --out y --width {width}mm")).err;
    assert!(killer(54).contains("takes 55 mm") && !killer(55).contains("Newsprint"));
    assert!(!desk.path("x").exists() && desk.ok("generate --count 1 --width 80mm").err.contains("ignored"));
}
