//! Chains of two to four strong links on one digit in one grid: skyscrapers, kites, empty rectangles and their kin.

mod links;

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::Best;
use crate::sudoku::board::{CellSet, Digit, Digits, Layout, UnitKind, UnitSet, bits};
use crate::sudoku::grade::{Candidates, Link, Reason, Step, Technique};

const MOST_LINKS: usize = 4;

/// A link's end. The two ends of a link are at indices that differ in the lowest bit.
struct End {
    cells: CellSet,
    /// The units that hold all of its cells.
    units: UnitSet,
    /// The digit's places that see all of its cells.
    sees: CellSet,
    /// The ends that share a unit with it, as a mask.
    beside: u128,
    /// The ends of links that have a cell in common with its own link.
    overlapping: u128,
}

type Path = ArrayVec<usize, MOST_LINKS>;
type Directions = ArrayVec<u8, { MOST_LINKS + 1 }>;
type Rank = (usize, Reverse<usize>, Directions, Directions, Digit, Path);

struct Search<'a> {
    candidates: &'a Candidates<'a>,
    digit: Digit,
    length: usize,
    links: Vec<Link>,
    ends: Vec<End>,
}

pub fn find(candidates: &Candidates, length: usize) -> Option<Step> {
    let mut best = Best::new();
    for digit in candidates.layout().digits().iter().filter(|&digit| !candidates.is_barren(length - 2, digit)) {
        // The links need two places each, and one more place must be there to lose.
        let (is_possible, mut is_fruitful) = (candidates.places(digit).len() > 2 * length, false);
        for grid in candidates.layout().geometry().grids().filter(|_| is_possible) {
            let links = links::of_digit(candidates, digit, grid);
            is_fruitful |= links.len() >= length && Search::new(candidates, digit, links, length).run(&mut best);
        }
        if !is_fruitful {
            candidates.mark_barren(length - 2, digit);
        }
    }
    best.into_step()
}

fn each(ends: u128) -> impl Iterator<Item = usize> {
    bits(ends as u64).chain(bits((ends >> 64) as u64).map(|end| 64 + end))
}

impl<'a> Search<'a> {
    fn new(candidates: &'a Candidates<'a>, digit: Digit, mut links: Vec<Link>, length: usize) -> Self {
        let layout = candidates.layout();
        links.truncate(u128::BITS as usize / 2);
        let (mut ends, mut in_unit) = (Vec::with_capacity(2 * links.len()), vec![0u128; layout.units().len()]);
        let wholes = Vec::from_iter(links.iter().map(|link| link.ends[0] | link.ends[1]));
        for (link, whole) in links.iter().zip(&wholes) {
            let overlaps = |other: &CellSet| u128::from(whole.meets(*other)) * 0b11;
            let overlapping = wholes.iter().rev().fold(0, |mask, other| mask << 2 | overlaps(other));
            for cells in link.ends {
                let (mut units, mut sees) = (UnitSet::ALL, candidates.places(digit));
                for cell in cells.iter() {
                    units &= layout.unit_set(cell);
                    sees &= layout.peers(cell);
                }
                units.iter().for_each(|unit| in_unit[unit] |= 1 << ends.len());
                ends.push(End { cells, units, sees, beside: 0, overlapping });
            }
        }
        ends.iter_mut().for_each(|end| end.beside = end.units.iter().fold(0, |mask, unit| mask | in_unit[unit]));
        Self { candidates, digit, length, links, ends }
    }

    /// Offers every chain, and says whether any removes something.
    fn run(&self, best: &mut Best<Rank>) -> bool {
        let mut found = false;
        for (start, first) in self.ends.iter().enumerate() {
            // A chain is met from both of its ends, so it may end only in a later link. That link's outer
            // end must close a ring, or see something that the first end sees.
            let targets = first.sees - self.candidates.layout().unit(self.links[start / 2].unit).set;
            let closes = |&outer: &usize| first.beside >> outer & 1 != 0 || self.ends[outer].sees.meets(targets);
            let last_links =
                ((start | 1) + 1..self.ends.len()).filter(closes).fold(0, |mask, outer| mask | 1 << (outer ^ 1));
            found |= self.extend(&mut Path::from_iter([start]), !first.overlapping, last_links, best);
        }
        found
    }

    /// `path` holds the end by which each link is entered, and `free` the ends that it can still use.
    fn extend(&self, path: &mut Path, free: u128, last_links: u128, best: &mut Best<Rank>) -> bool {
        if path.len() == self.length {
            return self.offer(path, best);
        }
        let allowed = match free & last_links {
            last if last == 0 || path.len() + 1 == self.length => last,
            _ => free,
        };
        let mut found = false;
        for next in each(self.ends[path[path.len() - 1] ^ 1].beside & allowed) {
            path.push(next);
            found |= self.extend(path, free & !self.ends[next].overlapping, last_links, best);
            path.pop();
        }
        found
    }

    fn offer(&self, path: &Path, best: &mut Best<Rank>) -> bool {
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
        let oriented =
            |&end: &usize| Link { ends: [end, end ^ 1].map(|end| self.ends[end].cells), ..self.links[end / 2] };
        let links: Vec<Link> = path.iter().map(oriented).collect();
        let (technique, rating) = classify(layout, &links);
        let (mut kinds, mut order): (Directions, Path) = (directions(layout, &links).collect(), path.clone());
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
