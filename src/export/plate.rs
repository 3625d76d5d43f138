//! The bare grid for a newspaper or an email, as PNG or PDF. Its frame touches the edges, so that it fills a column
//! exactly, and it has no grey, which newsprint would turn into dots.

use super::picture::add_key;
use super::width::{self, Width};
use super::{Artist, Format, ListSpec};
use crate::catalog::Entry;
use crate::job::{Error, Result, phrase, setting, values};
use crate::sudoku::board::{Kind, Marking, Symbols, Variant};
use crate::sudoku::figure::{DIGIT_SIZE, Face, Figure, Ink, LARGEST_SUM_SIZE, Point, Shape, pen, sum_size};
use crate::typeset::{Content, Document, Inks, Item, Limits, MM, Navigation, Size, Typeface, pdf, raster};

const USUAL_DPI: usize = 300;
/// In points: the thinnest line and the smallest type that newsprint holds.
const THINNEST: f32 = 0.5;
const SMALLEST_TYPE: f32 = 6.0;
/// The fewest pixels across a cell in which a digit can be read, and a marking.
const LEAST_PIXELS: u32 = 16;
const LEAST_PIXELS_WITH_MARKINGS: u32 = 36;
/// How far a diagonal reaches into a cell that has a digit.
const STUB: f32 = 0.2;
/// The radius, as a part of a cell, that is kept clear of lines.
const AROUND_A_DIGIT: f32 = 0.3;

pub struct Engraver {
    typeface: Typeface,
    width: Width,
    dpi: usize,
}

impl Engraver {
    /// Also checks that the font has the symbols, before any puzzle is made.
    pub fn load(spec: &ListSpec, symbols: &Symbols) -> Result<Self> {
        let width = values::read_optional("width", &spec.width, Width::parse)?.unwrap_or(Width::USUAL);
        let dpi = values::read_optional("dpi", &spec.dpi.map(|dpi| dpi.to_string()), width::dpi)?.unwrap_or(USUAL_DPI);
        if spec.format == Format::Png {
            values::checked("width", width.check_pixels(dpi))?;
        }
        let typeface = Typeface::load(spec.font.as_deref(), None, Inks::Black)?;
        typeface.check(&String::from_iter(symbols.all())).map_err(|error| error.blame(setting("symbols")))?;
        Ok(Self { typeface, width, dpi })
    }

    /// For pictures of so many pixels in Noto Sans, if that has the symbols.
    pub fn for_screens(pixels: u32, symbols: &Symbols) -> Option<Self> {
        let typeface = Typeface::default();
        typeface.check(&String::from_iter(symbols.all())).ok()?;
        Some(Self { typeface, width: Width::Pixels(pixels), dpi: USUAL_DPI })
    }

    /// In points, among some kinds. Fails if one of them could not be read in a PNG.
    pub fn largest_cell(&self, kinds: &[Kind], format: Format) -> Result<f32> {
        let (pixels, mut cell) = (self.width.pixels(self.dpi), 0.0_f32);
        for kind in kinds {
            let each = if kind.variant().is_marked() { LEAST_PIXELS_WITH_MARKINGS } else { LEAST_PIXELS };
            let least = each * kind.side() as u32;
            if format == Format::Png && pixels < least {
                let cause = format!("it is {pixels} pixels, and a {kind} grid needs {least} to be read");
                return Err(Error::unmet(cause)
                    .blame(setting("width"))
                    .advise(phrase!["raise it or ", setting("dpi")]));
            }
            cell = cell.max(self.width.points(self.dpi) / kind.side() as f32);
        }
        Ok(cell)
    }

    /// A PNG's width in pixels says nothing of the paper, so it is drawn as for the usual width.
    fn points(&self, format: Format) -> f32 {
        let is_for_screens = format == Format::Png && matches!(self.width, Width::Pixels(_));
        if is_for_screens { Width::USUAL } else { self.width }.points(self.dpi)
    }

    /// A warning for each kind whose puzzles have type too small to print well.
    pub fn small_type(&self, kinds: &[Kind], format: Format) -> Vec<String> {
        let warning = |kind: Kind| {
            let part = if kind.variant() == Variant::Killer { LARGEST_SUM_SIZE } else { DIGIT_SIZE };
            let size = part * self.points(format) / kind.side() as f32;
            let needed = (SMALLEST_TYPE / part * kind.side() as f32 / MM).ceil();
            let advice = format!("Newsprint needs {SMALLEST_TYPE} pt, which takes {needed} mm");
            (size < SMALLEST_TYPE).then(|| format!("A {kind} puzzle has type of {size:.1} pt at this width. {advice}."))
        };
        Kind::all().filter(|kind| kinds.contains(kind)).filter_map(warning).collect()
    }

    pub fn png(&self, artist: &Artist, entry: &Entry, face: Face) -> Vec<u8> {
        let (points, dpi) = (self.points(Format::Png), self.dpi);
        let (figure, rows) = in_black(artist, entry, face, points);
        let canvas = raster::Canvas { rows, pixels: self.width.pixels(dpi), points, thinnest: THINNEST, dpi };
        raster::png(&figure, canvas, &self.typeface, artist.pictures)
    }

    pub fn pdf(&self, artist: &Artist, entry: &Entry, face: Face) -> Result<Vec<u8>> {
        let width = self.points(Format::Pdf);
        let (figure, rows) = in_black(artist, entry, face, width);
        let cells = figure.side() as f32;
        let frame = pen(Ink::BoxLine, width / cells, THINNEST).stroke.map_or(0.0, |stroke| stroke.width);
        let side = width - frame;
        let grid = Item { at: Point::new(frame / 2.0, frame / 2.0), content: Content::Diagram { figure, side } };
        let (title, language) = (artist.title(entry, face), artist.words.text("language").into());
        let document = Document {
            size: Size::new(width, width + (rows as f32 - cells) * side / cells),
            pages: vec![vec![grid]],
            limits: Limits { line: THINNEST, type_size: 0.0, tint: 0 },
            navigation: Some(Navigation { title, author: None, language, bookmarks: Vec::new() }),
        };
        Ok(pdf::write(document, &self.typeface, artist.symbols, artist.pictures)?.0)
    }
}

/// Diagonals and windows lose their tint, so their lines must do all the work. `width` is in points.
fn in_black(artist: &Artist, entry: &Entry, face: Face, width: f32) -> (Figure, usize) {
    // Sums grow to stay legible. Where they cannot, an answer does without its markings.
    let sums = sum_size(SMALLEST_TYPE * entry.kind().side() as f32 / width);
    let (mut figure, mut rows) =
        artist.figure(entry, face, sums.or((face == Face::Puzzle).then_some(LARGEST_SUM_SIZE)));
    // There are no rules to show the pictures, and the givens may lack one.
    if artist.pictures.is_some() && face == Face::Puzzle && rows == figure.side() {
        add_key(&mut figure, artist.symbols);
        rows += 1;
    }
    figure.shapes.retain(|(ink, _)| !matches!(ink, Ink::Tint | Ink::Focus));
    // With no tint, a backdrop stands out only if the grid's lines stop at it.
    let backdrops = Vec::from_iter(figure.shapes.extract_if(.., |(ink, _)| *ink == Ink::Backdrop));
    let after_lines = figure.shapes.iter().rposition(|(ink, _)| *ink == Ink::BoxLine).map_or(0, |at| at + 1);
    // A tube's sides would run through its digits, so they break there.
    let (layout, digits) = (entry.puzzle.givens().layout(), Vec::from_iter(face.cells(&entry.puzzle)));
    let marked = layout.markings().iter().flat_map(Marking::path).filter(|_| !backdrops.is_empty());
    let gap = |cell| Shape::Circle { at: Point::in_cell(cell, layout.geometry(), 0.5, 0.5), radius: AROUND_A_DIGIT };
    let gaps = Vec::from_iter(marked.filter(|&cell| digits[cell].0 != 0).map(|cell| (Ink::Clearing, gap(cell))));
    figure
        .shapes
        .splice(after_lines..after_lines, backdrops.into_iter().map(|(_, shape)| (Ink::Ringed, shape)).chain(gaps));
    if entry.kind().variant() == Variant::X {
        figure.shapes.retain(|(ink, _)| *ink != Ink::Guide);
        add_diagonals(&mut figure, &Vec::from_iter(face.cells(&entry.puzzle).map(|(digit, _)| digit != 0)));
    }
    for (ink, _) in figure.shapes.iter_mut().filter(|(ink, _)| *ink == Ink::Guide) {
        *ink = Ink::StrongLink;
    }
    (figure, rows)
}

/// They run from corner to corner, and break only for a digit.
fn add_diagonals(figure: &mut Figure, is_filled: &[bool]) {
    let (geometry, size) = (figure.geometry, figure.side());
    for row in 0..size {
        for (column, left) in [(row, 0.0), (size - 1 - row, 1.0)] {
            let cell = row * size + column;
            let along = |part: f32| Point::in_cell(cell, geometry, (left - part).abs(), part);
            let stretches = if is_filled[cell] { &[[0.0, STUB], [1.0 - STUB, 1.0]][..] } else { &[[0.0, 1.0]] };
            for stretch in stretches {
                figure.shapes.push((Ink::CellLine, Shape::Line { points: stretch.map(along).into(), closed: false }));
            }
        }
    }
}
