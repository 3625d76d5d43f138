//! The rules of a puzzle as data: a size, units and cages.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::implied::{ImpliedSum, implied_sums};
use super::units::{Cage, Unit, UnitKind, indices_of, units};
use super::{Cell, CellSet, Digits, Kind, MAX_SIZE};

/// Boxes, columns and rows, and up to four diagonals or windows.
pub const MAX_UNITS: usize = 3 * MAX_SIZE + 4;

/// Where two units share two or more cells, as a mask of positions in each.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub base: u8,
    pub cover: u8,
    pub in_base: u16,
    pub in_cover: u16,
}

/// A cell's place in one of its units.
#[derive(Clone, Copy, Debug)]
struct Seat {
    unit: u8,
    position: u8,
}

#[derive(Debug)]
pub struct Layout {
    kind: Kind,
    /// Boxes, columns, rows, then the rest: the order in which the rating scale searches.
    units: Vec<Unit>,
    cages: Vec<Cage>,
    seats: Vec<ArrayVec<Seat, 5>>,
    unit_masks: Vec<u64>,
    peers: Vec<CellSet>,
    /// Ordered by base unit, then by cover unit.
    crossings: Vec<Crossing>,
    implied_sums: OnceLock<Vec<ImpliedSum>>,
}

impl Layout {
    pub(super) fn build(kind: Kind, regions: &[u8], cages: Vec<Cage>) -> Self {
        let units = units(kind, regions);
        let mut seats = vec![ArrayVec::new(); kind.cell_count()];
        let mut peers = vec![CellSet::NONE; kind.cell_count()];
        for index in link_order(kind.size(), units.len()) {
            for (position, cell) in units[index].cells().enumerate() {
                seats[cell].push(Seat { unit: index as u8, position: position as u8 });
            }
        }
        for group in units.iter().map(|unit| unit.set).chain(cages.iter().map(|cage| cage.cells)) {
            group.iter().for_each(|cell| peers[cell] |= group - CellSet::of(cell));
        }
        let unit_masks = seats.iter().map(|seats| seats.iter().fold(0, |mask, seat| mask | 1 << seat.unit)).collect();
        let crossings = crossings(&units, &seats);
        Self { kind, units, cages, seats, unit_masks, peers, crossings, implied_sums: OnceLock::new() }
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        self.kind
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.kind.size()
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.peers.len()
    }

    #[inline]
    pub fn digits(&self) -> Digits {
        Digits::all(self.size())
    }

    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    #[inline]
    pub fn unit(&self, index: usize) -> &Unit {
        &self.units[index]
    }

    /// The indices of the units of one kind.
    pub fn units_of_kind(&self, kind: UnitKind) -> std::ops::Range<usize> {
        indices_of(kind, &self.units, self.size())
    }

    /// Boxes, rows, columns, then the rest: the order in which chains follow links.
    pub fn units_in_link_order(&self) -> impl Iterator<Item = usize> {
        link_order(self.size(), self.units.len())
    }

    /// Each unit of a cell with the cell's position in it: box, row, column, then any others.
    #[inline]
    pub fn seats(&self, cell: Cell) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.seats[cell].iter().map(|seat| (seat.unit.into(), seat.position.into()))
    }

    #[inline]
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.seats(cell).map(|(unit, _)| unit)
    }

    /// A bit for each unit of a cell.
    #[inline]
    pub fn unit_mask(&self, cell: Cell) -> u64 {
        self.unit_masks[cell]
    }

    /// The units that hold all of some cells, in the order of [`Self::seats`].
    pub fn units_holding(&self, cells: CellSet) -> impl Iterator<Item = usize> {
        let around_first = cells.first().into_iter().flat_map(|cell| self.units_of(cell));
        around_first.filter(move |&unit| cells.is_within(self.units[unit].set))
    }

    #[inline]
    pub fn box_of(&self, cell: Cell) -> usize {
        self.seats[cell][0].unit.into()
    }

    /// The cells that may not hold the same digit as this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    /// The cells that see every one of some cells.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers[cell])
    }

    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub fn implied_sums(&self) -> &[ImpliedSum] {
        if self.cages.is_empty() {
            &[]
        } else {
            self.implied_sums.get_or_init(|| implied_sums(self.kind, &self.units, &self.cages))
        }
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        let same_units = || self.units.iter().zip(&other.units).all(|(a, b)| a.set == b.set);
        self.kind == other.kind && self.cages == other.cages && same_units()
    }
}

impl Eq for Layout {}

fn link_order(size: usize, units: usize) -> impl Iterator<Item = usize> {
    (0..size).chain(2 * size..3 * size).chain(size..2 * size).chain(3 * size..units)
}

fn crossings(units: &[Unit], seats: &[ArrayVec<Seat, 5>]) -> Vec<Crossing> {
    let mut found = Vec::new();
    for (base, unit) in units.iter().enumerate() {
        let mut shared = [(0u16, 0u16); MAX_UNITS];
        for (position, cell) in unit.cells().enumerate() {
            for seat in &seats[cell] {
                shared[usize::from(seat.unit)].0 |= 1 << position;
                shared[usize::from(seat.unit)].1 |= 1 << seat.position;
            }
        }
        for (cover, &(in_base, in_cover)) in shared.iter().enumerate() {
            if cover != base && in_base.count_ones() >= 2 {
                found.push(Crossing { base: base as u8, cover: cover as u8, in_base, in_cover });
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classic_cell_has_twenty_peers_and_three_units() {
        let layout = Layout::classic();
        assert!((0..81).all(|cell| layout.peers(cell).len() == 20));
        let kinds: Vec<_> = layout.units_of(40).map(|unit| layout.unit(unit).kind).collect();
        assert_eq!(kinds, [UnitKind::Box, UnitKind::Row, UnitKind::Column]);
        assert_eq!(layout.crossings().len(), 2 * 54);
    }
}
