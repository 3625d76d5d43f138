//! A step drawn on its position: the pattern marked, its links drawn, what it removes struck out.

use super::frame::frame_of;
use super::marks::{Mark, Room};
use super::window::Window;
use super::{Figure, Ink, LARGEST_SUM_SIZE, Point, Shape};
use crate::sudoku::board::{Candidate, CellSet, Geometry, Grid, Symbols};
use crate::sudoku::explain::{Arrow, Pattern, Scan};
use crate::sudoku::grade::{Candidates, Reason, Step};

/// Sums are smaller in a diagram than in a puzzle, to leave room for three rows of candidates.
const DIAGRAM_SUM_SIZE: f32 = 0.22;
/// The type of a candidate that is the only one shown, and so looks like the digit that it becomes.
const SINGLE_SIZE: f32 = 0.55;
/// As parts of a ring's radius: how far a box and a strike reach.
const BOX_REACH: f32 = 0.88;
const STRIKE_REACH: f32 = 0.85;
const ARROW_HEAD: f32 = 0.15;
/// The type of a row's number, as a part of the grid's side.
const LABEL_SIZE: f32 = 0.03;
/// The sizes to try for a hint's candidates above 9x9, where the usual corners are too small to read.
const ROOMY_SIZES: [f32; 3] = [0.5, 0.4, 0.3];

/// Which candidates a diagram shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// All of them, each in its usual corner.
    Everything,
    /// Only the pattern's, each in its usual corner.
    Pattern,
    /// Only the pattern's, packed so as to leave room for type of this size. A [`crowded`] cell shows fewer.
    LargePrint(f32),
}

impl Detail {
    fn sum_size(self) -> f32 {
        if let Self::LargePrint(size) = self { size.min(LARGEST_SUM_SIZE) } else { DIAGRAM_SUM_SIZE }
    }
}

/// The position, with rows and columns numbered outside the frame.
pub fn diagram(givens: &Grid, candidates: &Candidates, step: &Step, symbols: &Symbols, detail: Detail) -> Figure {
    // A single is found by looking at the digits, so candidates would only hide it.
    let detail = if detail == Detail::Everything && step.technique.is_single() { Detail::Pattern } else { detail };
    let (layout, pattern) = (candidates.layout(), Pattern::of(candidates, step));
    let (scan, window) = (scan(candidates, step, &pattern), window(candidates, step, &pattern));
    let mut figure = frame_of(layout, window.cells, Some(detail.sum_size()));
    figure.shade_pattern(&pattern);
    if let Some(scan) = scan {
        figure.sightlines(&scan, candidates.values());
    }
    let digit = |cell| if window.cells.contains(cell) { candidates.values()[cell] } else { 0 };
    figure.digits((0..layout.cell_count()).map(|cell| (digit(cell), givens.cells()[cell] != 0)), symbols);
    let needed = needed(candidates, step, &pattern, detail);
    let mut marks = marks(candidates, &pattern, &needed, detail);
    marks.retain(|mark| window.cells.contains(mark.candidate.cell));
    figure.pattern(&pattern, &needed, marks, symbols);
    let size = if let Detail::LargePrint(size) = detail { size } else { LABEL_SIZE * window.side as f32 };
    figure.labels(window, size, 0.08 + size * 0.6);
    window.cut_out(figure)
}

/// The number of rows that a step's diagram has.
pub fn diagram_side(candidates: &Candidates, step: &Step) -> usize {
    window(candidates, step, &Pattern::of(candidates, step)).side
}

fn window(candidates: &Candidates, step: &Step, pattern: &Pattern) -> Window {
    let geometry = candidates.layout().geometry();
    if !geometry.has_several_grids() {
        return Window::whole(geometry);
    }
    let marked: CellSet =
        pattern.candidates(candidates).iter().chain(&step.premises(candidates)).map(|mark| mark.cell).collect();
    let sources = scan(candidates, step, pattern).map_or(CellSet::NONE, |scan| scan.sources);
    Window::around(geometry, pattern.area | pattern.cells | marked | sources)
}

/// How the digit of a hidden single is shut out of the rest of its unit.
fn scan(candidates: &Candidates, step: &Step, pattern: &Pattern) -> Option<Scan> {
    let is_hidden =
        matches!(step.reason, Reason::HiddenSingle { .. } | Reason::Constraint(_)) && step.technique.is_single();
    let placed = pattern.placed.filter(|_| is_hidden && !pattern.area.is_empty())?;
    Some(Scan::new(candidates.layout(), candidates.values(), pattern.area, placed))
}

/// The numbers of the rows and columns alone, close enough to the frame for a phone's margin.
pub fn labels(geometry: Geometry) -> Figure {
    let (mut figure, type_size) = (Figure::new(geometry), LABEL_SIZE * geometry.side() as f32);
    figure.labels(Window::whole(geometry), type_size, type_size * 0.8);
    figure
}

/// A step to lay over a player's grid, whose sums have this size. `own` are the player's marks in the pattern's cells.
pub fn overlay(candidates: &Candidates, step: &Step, symbols: &Symbols, own: &[Candidate], sums: f32) -> Figure {
    let (layout, pattern) = (candidates.layout(), Pattern::of(candidates, step));
    let mut figure = labels(layout.geometry());
    figure.shade_pattern(&pattern);
    if let Some(scan) = scan(candidates, step, &pattern) {
        figure.shade(Ink::Focus, scan.sources);
    }
    let needed = pattern.candidates(candidates);
    let shown = in_order([&needed, own].concat());
    let mut marks = Vec::new();
    for in_cell in shown.chunk_by(|a, b| a.cell == b.cell) {
        let room = Room::of_cell(layout, in_cell[0].cell, sums);
        let roomy = ROOMY_SIZES.iter().filter(|_| layout.size() > 9).find_map(|&size| room.packed(in_cell, size));
        match (&shown[..], roomy) {
            (&[single], _) => marks.push(room.alone(single, SINGLE_SIZE)),
            (_, Some(roomy)) => marks.extend(roomy),
            _ => marks.extend(in_cell.iter().map(|&mark| Room::of_any_cell(layout, sums).usual(layout, mark))),
        }
    }
    marks.iter_mut().filter(|mark| pattern.placed == Some(mark.candidate)).for_each(Mark::fit_ring);
    figure.pattern(&pattern, &needed, marks, symbols);
    figure
}

/// The cells in which a diagram has no room for every candidate that its step needs.
pub fn crowded(candidates: &Candidates, step: &Step, detail: Detail) -> CellSet {
    if !matches!(detail, Detail::LargePrint(_)) {
        return CellSet::NONE;
    }
    let pattern = Pattern::of(candidates, step);
    let needed = needed(candidates, step, &pattern, detail);
    let marks = marks(candidates, &pattern, &needed, detail);
    let is_left_out = |candidate: &&Candidate| !marks.iter().any(|mark| mark.candidate == **candidate);
    needed.iter().filter(is_left_out).map(|candidate| candidate.cell).collect()
}

/// Large print shows no other candidates, so it needs all of those that the step's words speak of.
fn needed(candidates: &Candidates, step: &Step, pattern: &Pattern, detail: Detail) -> Vec<Candidate> {
    let mut needed = pattern.candidates(candidates);
    if matches!(detail, Detail::LargePrint(_)) {
        needed.extend(step.premises(candidates));
    }
    in_order(needed)
}

fn in_order(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_unstable();
    candidates.dedup();
    candidates
}

/// The candidates that are shown, in order.
fn marks(candidates: &Candidates, pattern: &Pattern, needed: &[Candidate], detail: Detail) -> Vec<Mark> {
    let (layout, sums) = (candidates.layout(), detail.sum_size());
    let room_of = |cell| Room::of_cell(layout, cell, sums);
    let usual = |&candidate: &Candidate| Room::of_any_cell(layout, sums).usual(layout, candidate);
    let size = match (detail, needed) {
        (Detail::Everything, _) => {
            return candidates.among(candidates.empty(), layout.digits()).iter().map(usual).collect();
        }
        (Detail::LargePrint(size), _) if needed.len() > 1 || size > SINGLE_SIZE => size,
        (_, &[single]) => return vec![room_of(single.cell).alone(single, SINGLE_SIZE)],
        _ => return needed.iter().map(usual).collect(),
    };
    let mut marks = Vec::new();
    for in_cell in needed.chunk_by(|a, b| a.cell == b.cell) {
        let room = room_of(in_cell[0].cell);
        let results = || in_cell.iter().copied().filter(|&candidate| pattern.changes(candidate)).collect::<Vec<_>>();
        marks.extend(room.packed(in_cell, size).or_else(|| room.packed(&results(), size)).unwrap_or_default());
    }
    marks
}

impl Figure {
    fn shade_pattern(&mut self, pattern: &Pattern) {
        self.shade(Ink::Area, pattern.area - pattern.cells);
        self.shade(Ink::Focus, pattern.cells);
    }

    fn labels(&mut self, Window { corner, side, .. }: Window, size: f32, from_frame: f32) {
        for column in corner.column..corner.column + side {
            self.text(
                Ink::Label,
                Point::new(column as f32 + 0.5, corner.row as f32 - from_frame),
                size,
                (column + 1).to_string(),
            );
        }
        for row in corner.row..corner.row + side {
            self.text(
                Ink::Label,
                Point::new(corner.column as f32 - from_frame, row as f32 + 0.5),
                size,
                (row + 1).to_string(),
            );
        }
    }

    fn pattern(&mut self, pattern: &Pattern, needed: &[Candidate], mut marks: Vec<Mark>, symbols: &Symbols) {
        let find = |candidate: &Candidate| Some(marks[marks.binary_search_by_key(candidate, |m| m.candidate).ok()?]);
        for strong in [false, true] {
            self.arrows(pattern.arrows.iter().filter(|arrow| arrow.strong == strong), strong, find);
        }
        // Where there is no room for a ring, the cell's shading serves.
        let is_marked = |mark: &Mark| !pattern.changes(mark.candidate) && mark.has_room_for_ring();
        for Mark { at, radius, .. } in pattern.boxed.iter().filter_map(find).filter(is_marked) {
            self.shapes.push((Ink::Boxed, Shape::square(at, radius * BOX_REACH)));
        }
        for Mark { at, radius, .. } in pattern.ringed.iter().filter_map(find).filter(is_marked) {
            self.shapes.push((Ink::Ringed, Shape::Circle { at, radius }));
        }
        if let Some(Mark { at, radius, .. }) = pattern.placed.as_ref().and_then(find) {
            self.shapes.push((Ink::Placed, Shape::Circle { at, radius }));
        }
        let struck: Vec<Mark> = pattern.struck.iter().filter_map(find).collect();

        // Candidates on one line share an element in SVG.
        marks.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let ink_of = |candidate: Candidate| match needed.binary_search(&candidate) {
            _ if pattern.placed == Some(candidate) => Ink::PlacedDigit,
            // Heavy type cannot be read through a strike.
            Ok(_) if !pattern.struck.contains(&candidate) => Ink::KeyCandidate,
            _ => Ink::Candidate,
        };
        for ink in [Ink::Candidate, Ink::KeyCandidate, Ink::PlacedDigit] {
            for mark in marks.iter().filter(|mark| ink_of(mark.candidate) == ink) {
                self.text(ink, mark.at, mark.size, symbols.of(mark.candidate.digit));
            }
        }
        for Mark { at, radius, .. } in struck {
            let reach = radius * STRIKE_REACH;
            self.line(Ink::Strike, Point::new(at.x - reach, at.y + reach), Point::new(at.x + reach, at.y - reach));
        }
    }

    /// Links bow a little, so that they pass beside the candidates of their own line.
    fn arrows<'a>(
        &mut self,
        arrows: impl Iterator<Item = &'a Arrow>,
        strong: bool,
        find: impl Fn(&Candidate) -> Option<Mark>,
    ) {
        let mut heads = Vec::new();
        for (start, end) in arrows.filter_map(|arrow| find(&arrow.from).zip(find(&arrow.to))) {
            let (from, to) = (start.at, end.at);
            let bow = (0.12 * from.distance(to)).clamp(0.2, 0.55) / from.distance(to);
            let via = Point::new(
                (from.x + to.x) / 2.0 + (to.y - from.y) * bow,
                (from.y + to.y) / 2.0 - (to.x - from.x) * bow,
            );
            let (from, to) = (from.towards(via, start.radius), to.towards(via, end.radius * 1.15));
            self.shapes.push((if strong { Ink::StrongLink } else { Ink::WeakLink }, Shape::Curve { from, via, to }));
            let back = to.towards(via, ARROW_HEAD);
            let barb = |side: f32| Point::new(back.x + (to.y - back.y) * side, back.y - (to.x - back.x) * side);
            heads.push((Ink::ArrowHead, Shape::Line { points: vec![barb(0.4), to, barb(-0.4)], closed: true }));
        }
        self.shapes.extend(heads);
    }
}
