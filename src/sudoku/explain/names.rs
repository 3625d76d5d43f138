//! What cells, units and digits are called.

use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Digits, Layout, Symbols, UnitKind, Variant};

pub const NOTATION: &str = "r4c2 means row 4, column 2, counted from the top left.";

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub(super) layout: &'a Layout,
    symbols: &'a Symbols,
}

/// `a, b and c`
pub fn list(items: impl IntoIterator<Item = impl Into<String>>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

impl<'a> Names<'a> {
    pub fn new(layout: &'a Layout, symbols: &'a Symbols) -> Self {
        Self { layout, symbols }
    }

    pub fn cell(&self, cell: Cell) -> String {
        format!("r{}c{}", cell / self.layout.size() + 1, cell % self.layout.size() + 1)
    }

    pub fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), conjunction)
    }

    pub fn digit(&self, digit: Digit) -> char {
        self.symbols.of(digit)
    }

    pub fn digits(&self, digits: Digits, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), conjunction)
    }

    /// `r4c2 is 7`, or `r4c2 is not 7`.
    pub fn claim(&self, candidate: Candidate, on: bool) -> String {
        format!("{} is {}{}", self.cell(candidate.cell), if on { "" } else { "not " }, self.digit(candidate.digit))
    }

    pub fn unit(&self, index: usize) -> String {
        let unit = self.layout.unit(index);
        match unit.kind {
            UnitKind::Row => format!("row {}", unit.number + 1),
            UnitKind::Column => format!("column {}", unit.number + 1),
            UnitKind::Diagonal => format!("the diagonal from the top {}", ["left", "right"][unit.number]),
            UnitKind::Window => format!("the {} window", place(unit.number, 2, 2).unwrap_or_default()),
            UnitKind::Box if self.layout.kind().variant() == Variant::Jigsaw => {
                format!("the region that starts at {}", self.cell(unit.cell(0)))
            }
            UnitKind::Box => {
                let (down, across) = self.layout.kind().box_shape();
                // A box of two rows and three columns makes two boxes across and three down.
                let by_corner = || format!("the box that starts at {}", self.cell(unit.cell(0)));
                place(unit.number, down, across).map_or_else(by_corner, |place| format!("the {place} box"))
            }
        }
    }

    /// `rows 2 and 5`, where they are all of one kind.
    pub fn units(&self, indices: &[usize]) -> String {
        let all = |kind| indices.len() > 1 && indices.iter().all(|&index| self.layout.unit(index).kind == kind);
        let numbers = || list(indices.iter().map(|&index| (self.layout.unit(index).number + 1).to_string()), "and");
        match (all(UnitKind::Row), all(UnitKind::Column)) {
            (true, _) => format!("rows {}", numbers()),
            (_, true) => format!("columns {}", numbers()),
            _ => list(indices.iter().map(|&index| self.unit(index)), "and"),
        }
    }
}

/// `top left`, for a place in a small arrangement.
fn place(number: usize, across: usize, down: usize) -> Option<String> {
    let word = |at: usize, count: usize, words: [&'static str; 3]| (count <= 3).then(|| words[at * 2 / (count - 1)]);
    let row = word(number / across, down, ["top", "middle", "bottom"])?;
    let column = word(number % across, across, ["left", "middle", "right"])?;
    Some(if row == column { "centre".into() } else { format!("{row} {column}") })
}
