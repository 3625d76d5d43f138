//! The candidates of a position, numbered, and the groups in which they exclude each other.

use arrayvec::ArrayVec;

use crate::sudoku::board::{Candidate, Cell, MAX_CELLS, MAX_SIZE, bit_count};
use crate::sudoku::grade::{Candidates, Cause};

/// A candidate's number: by cell, then by digit.
pub type Id = u16;

/// What the members of a group have in common. At most one is true; in a cell or a unit, exactly one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bond {
    Cell,
    Unit(u8),
    /// A cage, or two cells that are a knight's move apart.
    Apart,
}

impl Bond {
    pub fn cause(self) -> Cause {
        match self {
            Self::Cell => Cause::Cell,
            Self::Unit(unit) => Cause::Unit(unit.into()),
            Self::Apart => Cause::Apart,
        }
    }
}

pub struct Group {
    pub bond: Bond,
    members: std::ops::Range<u16>,
}

pub struct Graph<'a> {
    pub candidates: &'a Candidates<'a>,
    pub nodes: Vec<Candidate>,
    pub groups: Vec<Group>,
    members: Vec<Id>,
    /// For each candidate: its cell, then box, row, column, other units and the groups that it is apart in.
    groups_of: Vec<ArrayVec<u16, { Graph::MOST_GROUPS }>>,
    first_in_cell: [Id; MAX_CELLS],
}

impl<'a> Graph<'a> {
    /// That one candidate can be in.
    pub const MOST_GROUPS: usize = 12;

    pub fn new(candidates: &'a Candidates<'a>) -> Self {
        let layout = candidates.layout();
        let nodes = candidates.among(candidates.empty(), layout.digits());
        let mut graph = Self {
            candidates,
            groups: Vec::with_capacity(4 * candidates.empty().len()),
            members: Vec::with_capacity(4 * nodes.len()),
            groups_of: vec![ArrayVec::new(); nodes.len()],
            first_in_cell: [0; MAX_CELLS],
            nodes,
        };
        let mut next = 0;
        for cell in candidates.empty().iter() {
            graph.first_in_cell[cell] = next;
            next += candidates.of(cell).len() as Id;
            graph.add(Bond::Cell, candidates.of(cell).iter().map(|digit| Candidate::new(cell, digit)));
        }
        for unit in layout.units_in_link_order() {
            for (digit, &positions) in
                (1..=MAX_SIZE as u8).zip(candidates.all_positions(unit)).filter(|(_, mask)| **mask != 0)
            {
                let cells = layout.unit(unit).cells_at(positions);
                graph.add(Bond::Unit(unit as u8), cells.map(|cell| Candidate::new(cell, digit)));
            }
        }
        for &group in layout.apart().iter().filter(|&&group| layout.units_holding(group).next().is_none()) {
            for digit in layout.digits().iter() {
                graph.add(
                    Bond::Apart,
                    (group & candidates.places(digit)).iter().map(|cell| Candidate::new(cell, digit)),
                );
            }
        }
        graph
    }

    fn add(&mut self, bond: Bond, members: impl Iterator<Item = Candidate>) {
        let start = self.members.len() as u16;
        for candidate in members {
            let id = self.id(candidate);
            self.members.push(id);
            self.groups_of[usize::from(id)].push(self.groups.len() as u16);
        }
        self.groups.push(Group { bond, members: start..self.members.len() as u16 });
    }

    pub fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        self.first_in_cell[cell] + bit_count(self.candidates.of(cell).0 & ((1 << (digit - 1)) - 1)) as Id
    }

    /// The members of all the groups together.
    pub fn seat_count(&self) -> usize {
        self.members.len()
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.nodes.len() as Id
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.nodes[usize::from(id)]
    }

    pub fn in_cell(&self, cell: Cell) -> &[Id] {
        self.members(self.groups_of(self.first_in_cell[cell])[0])
    }

    #[inline]
    pub fn groups_of(&self, id: Id) -> &[u16] {
        &self.groups_of[usize::from(id)]
    }

    #[inline]
    pub fn bond(&self, group: u16) -> Bond {
        self.groups[usize::from(group)].bond
    }

    #[inline]
    pub fn members(&self, group: u16) -> &[Id] {
        let range = &self.groups[usize::from(group)].members;
        &self.members[usize::from(range.start)..usize::from(range.end)]
    }
}
