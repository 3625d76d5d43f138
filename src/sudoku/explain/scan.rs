//! How a player sees that a digit has one place in some cells: its like elsewhere rule out the others.

use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Layout, UnitKind};

pub struct Scan {
    /// The cells that must hold the digit once.
    pub area: CellSet,
    pub placed: Candidate,
    /// The area's other empty cells.
    pub ruled_out: CellSet,
    /// The cells whose digit rules them out: along a line, or by sharing a box or a cage.
    pub sources: CellSet,
    pub lines: Vec<Sightline>,
    /// From a digit to a cell that it rules out by nothing that is drawn, as by a knight's move.
    pub leaps: Vec<[Cell; 2]>,
}

/// Part of a row or a column, from a digit to the last cell that it rules out.
pub struct Sightline {
    pub cells: Vec<Cell>,
}

impl Sightline {
    /// `None` if the cells are in neither one row nor one column.
    fn between(from: Cell, to: Cell, layout: &Layout) -> Option<Self> {
        let mut units = layout.units_of(from).map(|unit| layout.unit(unit));
        let line = units.find(|unit| matches!(unit.kind, UnitKind::Row | UnitKind::Column) && unit.set.contains(to))?;
        let mut cells: Vec<Cell> = line.cells().filter(|cell| (from.min(to)..=from.max(to)).contains(cell)).collect();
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
        let mut scan = Self { area, placed, ruled_out, sources: CellSet::NONE, lines: Vec::new(), leaps: Vec::new() };
        let mut open = ruled_out;
        while let Some(line) = best_line(alike, open, layout) {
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
            let sources = layout.peers(cell) & scan.sources;
            let is_plain = layout.units_of(cell).any(|unit| layout.unit(unit).set.meets(sources));
            if !is_plain && layout.markings().is_empty() {
                scan.leaps.extend(sources.first().map(|source| [source, cell]));
            }
        }
        scan
    }

    /// Whether rows and columns alone rule out every other cell.
    pub fn is_shown_by_lines(&self) -> bool {
        self.lines.iter().fold(self.ruled_out, |open, line| open - line.set()).is_empty()
    }
}

fn best_line(sources: CellSet, open: CellSet, layout: &Layout) -> Option<Sightline> {
    let lines = sources.iter().flat_map(|from| open.iter().filter_map(move |to| Sightline::between(from, to, layout)));
    lines.min_by_key(|line| ((open - line.set()).len(), line.cells.len()))
}
