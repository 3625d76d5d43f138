//! How a player sees that a digit has one place in some cells: its like elsewhere rule out the others.

use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Layout};

pub struct Scan {
    /// The cells that must hold the digit once.
    pub area: CellSet,
    pub placed: Candidate,
    /// The area's other empty cells.
    pub ruled_out: CellSet,
    /// The cells whose digit rules them out: along a line, or by sharing a box or a cage.
    pub sources: CellSet,
    pub lines: Vec<Sightline>,
}

/// Part of a row or a column, from a digit to the last cell that it rules out.
pub struct Sightline {
    pub cells: Vec<Cell>,
}

impl Sightline {
    /// `None` if the cells are in neither one row nor one column.
    fn between(from: Cell, to: Cell, size: usize) -> Option<Self> {
        let stride = match (from / size == to / size, from % size == to % size) {
            (true, _) => 1,
            (_, true) => size,
            _ => return None,
        };
        let mut cells: Vec<Cell> = (from.min(to)..=from.max(to)).step_by(stride).collect();
        if to < from {
            cells.reverse();
        }
        Some(Self { cells })
    }

    pub fn is_across(&self) -> bool {
        self.cells[0].abs_diff(self.cells[1]) == 1
    }

    fn set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }
}

impl Scan {
    /// Takes the line that rules out most, again and again, so that there are few.
    pub fn new(layout: &Layout, values: &[Digit], area: CellSet, placed: Candidate) -> Self {
        let ruled_out: CellSet = area.iter().filter(|&cell| values[cell] == 0 && cell != placed.cell).collect();
        let alike: CellSet = (0..values.len()).filter(|&cell| values[cell] == placed.digit).collect();
        let mut scan = Self { area, placed, ruled_out, sources: CellSet::NONE, lines: Vec::new() };
        let mut open = ruled_out;
        while let Some(line) = best_line(alike, open, layout.size()) {
            open -= line.set();
            scan.sources.insert(line.cells[0]);
            scan.lines.push(line);
        }
        for cell in open.iter() {
            if !layout.peers(cell).meets(scan.sources)
                && let Some(source) = (layout.peers(cell) & alike).first()
            {
                scan.sources.insert(source);
            }
        }
        scan
    }

    /// Whether rows and columns alone rule out every other cell.
    pub fn is_shown_by_lines(&self) -> bool {
        self.lines.iter().fold(self.ruled_out, |open, line| open - line.set()).is_empty()
    }
}

fn best_line(sources: CellSet, open: CellSet, size: usize) -> Option<Sightline> {
    let lines = sources.iter().flat_map(|from| open.iter().filter_map(move |to| Sightline::between(from, to, size)));
    lines.min_by_key(|line| ((open - line.set()).len(), line.cells.len()))
}
