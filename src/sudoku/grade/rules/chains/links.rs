//! The links that a linear chain may follow.

use super::graph::{Bond, Graph, Id};

/// Which links a pass follows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// Only those within a unit, so one digit.
    X,
    /// An off candidate turns another on only within a cell.
    Y,
    Mixed,
}

impl Pass {
    pub fn is_strong(self, bond: Bond) -> bool {
        match bond {
            Bond::Cell => self != Self::X,
            Bond::Unit(_) => self != Self::Y,
            Bond::Apart => false,
        }
    }
}

pub struct Links<'a> {
    pub graph: &'a Graph<'a>,
    pub pass: Pass,
    /// Where each candidate's part of `strong` starts, and then where the last ends.
    starts: Vec<u16>,
    /// A candidate, and one that it turns on when it is off. Two that share several groups come once for each.
    strong: Vec<[Id; 2]>,
}

impl<'a> Links<'a> {
    pub fn new(graph: &'a Graph<'a>, pass: Pass) -> Self {
        let (mut starts, mut strong) = (vec![0; graph.nodes.len() + 1], vec![[0; 2]; graph.seat_count() + 1]);
        let mut count = 0;
        for id in graph.ids() {
            // Each is written, and kept only if it is a link, since no processor could predict a branch on that.
            for &group in graph.groups_of(id) {
                let members = graph.members(group);
                strong[count] = [id, members[0] ^ members[members.len() - 1] ^ id];
                count += usize::from((members.len() == 2) & pass.is_strong(graph.bond(group)));
            }
            starts[usize::from(id) + 1] = count as u16;
        }
        strong.truncate(count);
        Self { graph, pass, starts, strong }
    }

    /// Every strong link, both ways round.
    pub fn all_strong(&self) -> &[[Id; 2]] {
        &self.strong
    }

    /// What a candidate turns on when it is off.
    #[inline]
    pub fn strong(&self, id: Id) -> impl Iterator<Item = Id> + use<'_> {
        let (start, end) = (self.starts[usize::from(id)], self.starts[usize::from(id) + 1]);
        self.strong[usize::from(start)..usize::from(end)].iter().map(|&[_, other]| other)
    }

    /// The groups whose other members a candidate turns off when it is on.
    #[inline]
    pub fn weak_groups(&self, id: Id) -> &'a [u16] {
        &self.graph.groups_of(id)[usize::from(self.pass == Pass::X)..]
    }

    pub fn is_weak(&self, a: Id, b: Id) -> bool {
        a != b && self.weak_groups(a).iter().any(|group| self.weak_groups(b).contains(group))
    }
}
