//! Chains of two to four strong links on one digit in one grid: skyscrapers, kites, empty rectangles and their kin.

mod links;

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use links::Split;

use super::Best;
use crate::sudoku::board::{Cell, CellSet, Digit, Digits, Layout, UnitKind, UnitSet};
use crate::sudoku::grade::{Candidates, Link, Reason, Step, Technique, templates};

const MOST_LINKS: usize = 4;
/// Of a digit's links in one grid, so that their ends fit in a mask.
const MOST_KEPT: usize = u128::BITS as usize / 2;

/// A link's end. The two ends of a link are at indices that differ in the lowest bit.
struct End {
    first: Cell,
    /// The units that hold all of its cells.
    units: UnitSet,
    /// The digit's places that see all of its cells.
    sees: CellSet,
    /// The ends that share a unit with it, as a mask.
    beside: u128,
}

type Path = ArrayVec<usize, MOST_LINKS>;
type Directions = ArrayVec<u8, { MOST_LINKS + 1 }>;
type Rank = (usize, Reverse<usize>, Directions, Directions, Digit, Path);

struct Search<'a> {
    candidates: &'a Candidates<'a>,
    digit: Digit,
    length: usize,
    links: Vec<Split>,
    ends: Vec<End>,
    /// For each link, the ends of those that have a cell in common with it.
    overlapping: Vec<u128>,
    /// For each unit the ends within it, and for each cell the ends of the links through it.
    in_unit: Vec<u128>,
    through: Vec<u128>,
}

pub fn find(candidates: &Candidates, length: usize) -> Option<Step> {
    let (layout, mut best) = (candidates.layout(), Best::new());
    let mut search = Search {
        candidates,
        digit: 1,
        length,
        links: Vec::with_capacity(MOST_KEPT),
        ends: Vec::with_capacity(2 * MOST_KEPT),
        overlapping: Vec::with_capacity(MOST_KEPT),
        in_unit: vec![0; layout.units().len()],
        through: vec![0; layout.cell_count()],
    };
    for digit in layout.digits().iter().filter(|&digit| !candidates.is_barren(length - 2, digit)) {
        // The ladder asks for the shortest chains first, so a digit is tested once after each change.
        if length == 2 && templates::cover(candidates, digit) {
            (0..Candidates::SEARCHES).for_each(|search| candidates.mark_barren(search, digit));
            continue;
        }
        // The links need two places each, and one more place must be there to lose.
        let (is_possible, mut is_fruitful) = (candidates.places(digit).len() > 2 * length, false);
        for grid in layout.geometry().grids().filter(|_| is_possible) {
            search.prepare(digit, grid);
            is_fruitful |= search.run(&mut best);
        }
        if !is_fruitful {
            candidates.mark_barren(length - 2, digit);
        }
    }
    best.into_step()
}

impl Search<'_> {
    fn prepare(&mut self, digit: Digit, grid: usize) {
        let (layout, places) = (self.candidates.layout(), self.candidates.places(digit));
        self.digit = digit;
        links::of_digit(self.candidates, digit, grid, &mut self.links);
        self.links.truncate(if self.links.len() < self.length { 0 } else { MOST_KEPT });
        self.ends.clear();
        self.in_unit.fill(0);
        self.through.fill(0);
        for link in &self.links {
            let both_ends = 0b11 << self.ends.len();
            for positions in link.ends {
                let (mut units, mut sees, end) = (UnitSet::ALL, places, 1 << self.ends.len());
                for cell in layout.unit(link.unit).cells_at(positions) {
                    units &= layout.unit_set(cell);
                    sees &= layout.peers(cell);
                    self.through[cell] |= both_ends;
                }
                let first = layout.unit(link.unit).cell(positions.trailing_zeros() as usize);
                for unit in layout.units_of(first) {
                    self.in_unit[unit] |= if units.contains(unit) { end } else { 0 };
                }
                self.ends.push(End { first, units, sees, beside: 0 });
            }
        }
        for end in &mut self.ends {
            for unit in layout.units_of(end.first) {
                end.beside |= if end.units.contains(unit) { self.in_unit[unit] } else { 0 };
            }
        }
        self.overlapping.clear();
        for link in &self.links {
            let cells = layout.unit(link.unit).cells_at(link.ends[0] | link.ends[1]);
            self.overlapping.push(cells.fold(0, |mask, cell| mask | self.through[cell]));
        }
    }

    /// Offers every chain, and says whether any removes something.
    fn run(&self, best: &mut Best<Rank>) -> bool {
        let mut found = false;
        for start in 0..self.ends.len() {
            found |= self.extend(&mut [start; MOST_LINKS], 1, !self.overlapping[start / 2], best);
        }
        found
    }

    /// `path` holds the end by which each of `count` links is entered, and `free` the ends that it can still use.
    fn extend(&self, path: &mut [usize; MOST_LINKS], count: usize, free: u128, best: &mut Best<Rank>) -> bool {
        let (first, is_last, mut found) = (&self.ends[path[0]], count + 1 == self.length, false);
        // A chain is met from both of its ends, so it may end only in a later link.
        let later = free & u128::MAX << path[0];
        let mut nexts = self.ends[path[count - 1] ^ 1].beside & if is_last || later == 0 { later } else { free };
        while nexts != 0 {
            let next = nexts.trailing_zeros() as usize;
            nexts &= nexts - 1;
            path[count] = next;
            if !is_last {
                found |= self.extend(path, count + 1, free & !self.overlapping[next / 2], best);
            } else if first.beside >> (next ^ 1) & 1 != 0 || self.ends[next ^ 1].sees.meets(first.sees) {
                found |= self.offer(&path[..self.length], best);
            }
        }
        found
    }

    fn offer(&self, path: &[usize], best: &mut Best<Rank>) -> bool {
        let layout = self.candidates.layout();
        let joint = |at: usize| (&self.ends[path[at] ^ 1], &self.ends[path[(at + 1) % path.len()]]);
        let (last, first) = joint(path.len() - 1);
        let ring = last.units.meets(first.units);
        let mut targets = last.sees & first.sees;

        for (a, b) in (0..path.len() - 1).map(joint) {
            if ring {
                targets |= a.sees & b.sees;
            } else if let Some(connector) = connector(layout, a.units & b.units) {
                targets -= layout.unit(connector).set;
            }
        }
        path.iter().for_each(|end| targets -= layout.unit(self.links[end / 2].unit).set);
        if targets.is_empty() {
            return false;
        }
        let oriented = |&end: &usize| {
            let Split { unit, ends } = self.links[end / 2];
            Link { unit, ends: [end, end ^ 1].map(|end| layout.unit(unit).cells_at(ends[end % 2]).collect()) }
        };
        let links: Vec<Link> = path.iter().map(oriented).collect();
        let (technique, rating) = classify(layout, &links);
        let (mut kinds, mut order): (Directions, Path) =
            (directions(layout, &links).collect(), path.iter().copied().collect());
        kinds.sort_unstable();
        order.sort_unstable();
        best.offer((rating, Reverse(targets.len()), shape(layout, &links), kinds, self.digit, order), || {
            let removed = self.candidates.among(targets, Digits::of(self.digit));
            Some(
                Step::removing(technique, removed, Reason::StrongLinks { digit: self.digit, links, ring })?
                    .rated(rating),
            )
        });
        true
    }
}

/// Of the units that join two ends, a column is preferred, then a row.
fn connector(layout: &Layout, units: UnitSet) -> Option<usize> {
    units.iter().min_by_key(|&unit| (layout.unit(unit).kind == UnitKind::Box, unit))
}

fn is_grouped(link: &Link) -> bool {
    link.ends.iter().any(|end| end.len() > 1)
}

/// For each link: 0 in a box, 1 in a row, 2 in a column, 3 elsewhere.
fn directions(layout: &Layout, links: &[Link]) -> impl DoubleEndedIterator<Item = u8> + Clone {
    links.iter().map(|link| match layout.unit(link.unit).kind {
        UnitKind::Box => 0,
        UnitKind::Row => 1,
        UnitKind::Column => 2,
        UnitKind::Diagonal | UnitKind::Window => 3,
    })
}

/// The number of grouped links and then the directions, least over reversal and transposition.
fn shape(layout: &Layout, links: &[Link]) -> Directions {
    let grouped = links.iter().filter(|link| is_grouped(link)).count() as u8;
    let read = |names: [u8; 4], reversed: bool| {
        let mut shape = Directions::from_iter([grouped]);
        shape.extend(directions(layout, links).map(|direction| names[usize::from(direction)]));
        if reversed {
            shape[1..].reverse();
        }
        shape
    };
    let (plain, transposed) = ([0, 1, 2, 3], [0, 2, 1, 3]);
    read(plain, false).min(read(plain, true)).min(read(transposed, false)).min(read(transposed, true))
}

fn classify(layout: &Layout, links: &[Link]) -> (Technique, usize) {
    let kinds = directions(layout, links).fold(0u8, |kinds, direction| kinds | 1 << direction);
    let added = match kinds {
        _ if links.iter().any(is_grouped) => 3,
        0b010 | 0b100 => 0,
        0b111 => 2,
        _ => 1,
    };
    let grouped_box = links.iter().any(|link| is_grouped(link) && layout.unit(link.unit).kind == UnitKind::Box);
    let technique = match added {
        _ if links.len() == 3 => Technique::ThreeLinks,
        _ if links.len() == 4 => Technique::FourLinks,
        0 => Technique::Skyscraper,
        1 if kinds == 0b110 => Technique::TwoStringKite,
        1 => Technique::TurbotFish,
        _ if grouped_box => Technique::EmptyRectangle,
        _ => Technique::GroupedLinks,
    };
    (technique, [40, 54, 58][links.len() - 2] + added)
}
