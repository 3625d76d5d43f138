//! Chains of two to four strong links on one digit: skyscrapers, kites, empty rectangles and their kin.

mod links;

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::Best;
use crate::board::{CellSet, Digit, Digits, Layout, UnitKind, bits};
use crate::grade::{Link, Notes, Reason, Step, Technique};

const MOST_LINKS: usize = 4;

/// A link's end. The two ends of a link are at indices that differ in the lowest bit.
struct End {
    cells: CellSet,
    /// The units that hold all of its cells, as a mask.
    units: u64,
    /// The digit's places that see all of its cells.
    sees: CellSet,
    /// The ends of other links that share a unit with it.
    next: Vec<usize>,
}

type Path = ArrayVec<usize, MOST_LINKS>;
type Shape = ArrayVec<u8, { MOST_LINKS + 1 }>;
type Rank = (usize, Reverse<usize>, Shape, Shape, Digit, Path);

struct Search<'a> {
    notes: &'a Notes<'a>,
    digit: Digit,
    length: usize,
    links: Vec<Link>,
    ends: Vec<End>,
}

pub fn find(notes: &Notes, length: usize) -> Option<Step> {
    let mut best = Best::new();
    for digit in notes.layout().digits().iter() {
        // The links need two places each, and one more place must be there to lose.
        if notes.places(digit).len() > 2 * length {
            let search = Search::new(notes, digit, length);
            for start in (0..search.ends.len()).filter(|&end| !search.ends[end].sees.is_empty()) {
                search.extend(&mut Path::from_iter([start]), search.cells_of_link(start), &mut best);
            }
        }
    }
    best.into_step()
}

impl<'a> Search<'a> {
    fn new(notes: &'a Notes<'a>, digit: Digit, length: usize) -> Self {
        let (layout, links) = (notes.layout(), links::of_digit(notes, digit));
        let end = |cells: CellSet| End {
            cells,
            units: layout.units_holding(cells).fold(0, |units, unit| units | 1 << unit),
            sees: layout.common_peers(cells) & notes.places(digit),
            next: Vec::new(),
        };
        let mut ends: Vec<End> = links.iter().flat_map(|link| link.ends.map(end)).collect();
        for from in 0..ends.len() {
            let joins = |&to: &usize| ends[from].units & ends[to].units != 0 && !ends[from].cells.meets(ends[to].cells);
            ends[from].next = (0..ends.len()).filter(|to| to / 2 != from / 2).filter(joins).collect();
        }
        Self { notes, digit, length, links, ends }
    }

    fn cells_of_link(&self, end: usize) -> CellSet {
        self.ends[end].cells | self.ends[end ^ 1].cells
    }

    /// `path` holds the end by which each link is entered.
    fn extend(&self, path: &mut Path, used: CellSet, best: &mut Best<Rank>) {
        let last = path[path.len() - 1];
        if path.len() == self.length {
            // Each chain is met from both of its ends.
            if path[0] < last {
                self.offer(path, best);
            }
            return;
        }
        for &next in &self.ends[last ^ 1].next {
            if !self.cells_of_link(next).meets(used) {
                path.push(next);
                self.extend(path, used | self.cells_of_link(next), best);
                path.pop();
            }
        }
    }

    fn offer(&self, path: &Path, best: &mut Best<Rank>) {
        let layout = self.notes.layout();
        let joint = |at: usize| (&self.ends[path[at] ^ 1], &self.ends[path[(at + 1) % path.len()]]);
        let (last, first) = joint(path.len() - 1);
        let ring = last.units & first.units != 0;
        let mut targets = last.sees & first.sees;
        if !ring && targets.is_empty() {
            return;
        }
        for (a, b) in (0..path.len() - 1).map(joint) {
            if ring {
                targets |= a.sees & b.sees;
            } else if let Some(connector) = connector(layout, a.units & b.units) {
                targets -= layout.unit(connector).set;
            }
        }
        path.iter().for_each(|end| targets -= layout.unit(self.links[end / 2].unit).set);
        if targets.is_empty() {
            return;
        }
        let oriented =
            |&end: &usize| Link { ends: [end, end ^ 1].map(|end| self.ends[end].cells), ..self.links[end / 2] };
        let links: Vec<Link> = path.iter().map(oriented).collect();
        let (technique, rating) = classify(layout, &links);
        let (mut kinds, mut order): (Shape, Path) = (directions(layout, &links).collect(), path.clone());
        kinds.sort_unstable();
        order.sort_unstable();
        best.offer((rating, Reverse(targets.len()), shape(layout, &links), kinds, self.digit, order), || {
            let removed = self.notes.among(targets, Digits::of(self.digit));
            Some(
                Step::removing(technique, removed, Reason::StrongLinks { digit: self.digit, links, ring })?
                    .rated(rating),
            )
        });
    }
}

/// Of the units that join two ends, a column is preferred, then a row.
fn connector(layout: &Layout, units: u64) -> Option<usize> {
    bits(units).min_by_key(|&unit| (layout.unit(unit).kind == UnitKind::Box, unit))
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
fn shape(layout: &Layout, links: &[Link]) -> Shape {
    let grouped = links.iter().filter(|link| is_grouped(link)).count() as u8;
    let read = |names: [u8; 4], reversed: bool| {
        let mut shape = Shape::from_iter([grouped]);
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
