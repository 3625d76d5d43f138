//! Unique rectangles and loops: cells that could swap two digits would give a second solution.

use super::Best;
use super::sets::unit_candidates;
use super::subsets::{covering, with_two_to};
use crate::sudoku::board::{Candidate, Cell, CellSet, Digits, Layout, UnitSet, bits};
use crate::sudoku::grade::{Candidates, Escape, Reason, Set, Step, Technique};

/// The rating, a tie that the scale breaks by rounding error, and the type.
type Rank = (usize, bool, u8);

pub fn find(candidates: &Candidates) -> Option<Step> {
    let mut best = Best::new();
    let bivalue = candidates.cells_with(2..=2);
    for start in bivalue.iter() {
        let pair = candidates.of(start);
        let holders = pair.iter().fold(CellSet::ALL, |cells, digit| cells & candidates.places(digit));
        // A loop through an earlier bivalue cell has been met from there.
        let met: CellSet = (holders & bivalue).iter().take_while(|&cell| cell < start).collect();
        if let Some(holders) = with_partners(candidates.layout(), holders - met, start) {
            let path = Path {
                cells: CellSet::NONE,
                length: 0,
                parity: [UnitSet::NONE; 2],
                open: [holders; 2],
                extras: Digits::NONE,
                roof: CellSet::NONE,
            };
            Search { candidates, pair, start, best: &mut best }.enter(path, start);
        }
    }
    best.into_step()
}

/// Drops cells until each has another in every one of its units, as a loop's do. `None` if `start` goes.
fn with_partners(layout: &Layout, mut cells: CellSet, start: Cell) -> Option<CellSet> {
    loop {
        let (mut once, mut twice) = (UnitSet::NONE, UnitSet::NONE);
        for units in cells.iter().map(|cell| layout.unit_set(cell)) {
            (once, twice) = (once | units, twice | (once & units));
        }
        if !layout.unit_set(start).is_within(twice) {
            return None;
        }
        if once == twice {
            return Some(cells);
        }
        cells = (once - twice).iter().fold(cells, |cells, unit| cells - layout.unit(unit).set);
    }
}

#[derive(Clone, Copy)]
struct Path {
    cells: CellSet,
    length: usize,
    /// The units that hold an even-numbered cell, and those that hold an odd-numbered one.
    parity: [UnitSet; 2],
    /// The cells that could still be an even-numbered one, and an odd-numbered one.
    open: [CellSet; 2],
    extras: Digits,
    /// The cells with extra candidates.
    roof: CellSet,
}

struct Search<'a> {
    candidates: &'a Candidates<'a>,
    pair: Digits,
    start: Cell,
    best: &'a mut Best<Rank>,
}

impl Search<'_> {
    fn enter(&mut self, mut path: Path, cell: Cell) {
        let layout = self.candidates.layout();
        let units = layout.unit_set(cell);
        let extras = self.candidates.of(cell) - self.pair;
        if !extras.is_empty() {
            path.roof.insert(cell);
            path.extras |= extras;
        }
        if path.extras.len() > 1 && path.roof.len() > 2 {
            return;
        }
        path.parity[path.length % 2] |= units;
        path.cells.insert(cell);
        path.length += 1;
        if path.length >= 4 && path.parity[0] == path.parity[1] && layout.peers(cell).contains(self.start) {
            return self.conclude(&path);
        }
        let (own, other) = (1 - path.length % 2, path.length % 2);
        path.open[own] = layout.units_of(cell).fold(path.open[own], |open, unit| open - layout.unit(unit).set);
        path.open[other].remove(cell);
        // Each unit that has one cell of the loop needs a second.
        let can_pair = |side: usize| {
            (path.parity[1 - side] - path.parity[side]).iter().all(|unit| layout.unit(unit).set.meets(path.open[side]))
        };
        if !can_pair(0) || !can_pair(1) {
            return;
        }
        let mut untried = path.open[other];
        for unit in layout.units_of(cell).filter(|&unit| unit < layout.extra_units().start) {
            for next in (layout.unit(unit).set & untried).iter() {
                self.enter(path, next);
            }
            untried -= layout.unit(unit).set;
        }
    }

    fn conclude(&mut self, path: &Path) {
        let (candidates, layout) = (self.candidates, self.candidates.layout());
        if path.roof.len() == 1 {
            return self.offer(path, 1, 0, candidates.among(path.roof, self.pair), Escape::OneCell);
        }
        if let Some(digit) = path.extras.only() {
            let removed = candidates.among(layout.common_peers(path.roof) & candidates.places(digit), path.extras);
            self.offer(path, 2, 0, removed, Escape::OneDigit(digit));
        } else {
            for size in 2..=4 {
                for unit in layout.units_holding(path.roof) {
                    self.naked_sets(path, unit, size);
                    self.hidden_sets(path, unit, size);
                }
            }
        }
        let locked_in = |digit| {
            let only_in_roof = |&unit: &usize| candidates.positions(unit, digit).count_ones() == 2;
            Some((layout.units_holding(path.roof).find(only_in_roof)?, digit))
        };
        if let Some((unit, digit)) = self.pair.iter().find_map(locked_in).filter(|_| path.roof.len() == 2) {
            let removed = candidates.among(path.roof, self.pair - Digits::of(digit));
            self.offer(path, 4, 0, removed, Escape::Locked { unit, digit });
        }
    }

    fn roof_positions(&self, path: &Path, unit: usize) -> u16 {
        let cells = self.candidates.layout().unit(unit).cells().enumerate();
        cells.filter(|&(_, cell)| path.roof.contains(cell)).fold(0, |mask, (position, _)| mask | 1 << position)
    }

    fn naked_sets(&mut self, path: &Path, index: usize, size: usize) {
        let (candidates, unit) = (self.candidates, self.candidates.layout().unit(index));
        if candidates.empty_count(index) < 2 * size {
            return;
        }
        let masks = unit_candidates(candidates, index);
        let others = with_two_to(size, &masks) & !self.roof_positions(path, index);
        let in_both = path.roof.iter().fold(path.extras, |digits, cell| digits & candidates.of(cell));
        covering(&masks, others, (size - 1, size), path.extras.0, |positions, digits| {
            if bits(positions).fold(in_both.0, |held, position| held | masks[position]) == digits {
                let set = Set { unit: index, cells: unit.cells_at(positions).collect(), digits: Digits(digits) };
                let removed = candidates.among(unit.set - set.cells - path.roof, set.digits);
                self.offer(path, 3, size - 1, removed, Escape::NakedSet(set));
            }
            None::<()>
        });
    }

    fn hidden_sets(&mut self, path: &Path, index: usize, size: usize) {
        let (candidates, unit) = (self.candidates, self.candidates.layout().unit(index));
        if candidates.empty_count(index) <= 2 * size {
            return;
        }
        let masks = candidates.all_positions(index);
        let others = with_two_to(size, masks) & !(self.pair | path.extras).0;
        let of_pair = self.pair.iter().fold(0, |mask, digit| mask | candidates.positions(index, digit));
        covering(masks, others, (size - 2, size + 1), of_pair, |digits, positions| {
            let cells = unit.cells_at(positions).collect::<CellSet>() - path.roof;
            let set = Set { unit: index, cells, digits: Digits(digits) | self.pair };
            self.offer(
                path,
                3,
                size - 2,
                candidates.among(cells, candidates.layout().digits() - set.digits),
                Escape::HiddenSet(set),
            );
            None::<()>
        });
    }

    fn offer(&mut self, path: &Path, kind: u8, added: usize, removed: Vec<Candidate>, escape: Escape) {
        let (technique, base) = match path.length {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let rounds_down = path.length == 6 && added % 2 == 1;
        self.best.offer((base + added, !rounds_down, kind), || {
            let extras = self.candidates.among(path.roof, path.extras);
            let reason = Reason::Deadly { cells: path.cells, pair: Some(self.pair), extras, escape };
            Some(Step::removing(technique, removed, reason)?.rated(base + added))
        });
    }
}
