//! Everything that follows from one assumption, in the order in which it follows.

use super::graph::{Bond, Graph, Id};
use crate::sudoku::grade::rules::{fish, intersections, sets};
use crate::sudoku::grade::{Candidates, Cause, Inference, Step};

/// How much an assumption is allowed to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// One digit, with its eliminations adding up.
    Nishio,
    /// Only the links that the grid has now.
    Static,
    /// Eliminations add up and make new singles.
    Dynamic,
    /// And when that stalls, intersections, pairs and X-Wings.
    DynamicPlus,
}

/// A position in a trail.
pub type At = u16;
const UNKNOWN: At = At::MAX;

#[derive(Clone, Copy)]
pub struct Fact {
    pub id: Id,
    pub on: bool,
    /// The nodes on one path from the assumption: a lower bound on the ancestry.
    pub depth: u16,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    Assumed,
    Link { parent: At, group: u16 },
    Pattern(u16),
}

pub struct Trail<'a> {
    graph: &'a Graph<'a>,
    pub facts: Vec<Fact>,
    /// For each candidate, where it is known off, and on.
    known: Vec<[At; 2]>,
    patterns: Vec<(Step, Vec<At>)>,
    /// The fact that ended the trail because its opposite was known. It is not among `facts`.
    clash: Option<Fact>,
}

/// For each group, how many members are left and the exclusive-or of their ids.
pub fn tallies(graph: &Graph) -> Vec<(u16, Id)> {
    let tally = |members: &[Id]| (members.len() as u16, members.iter().fold(0, |all, id| all ^ id));
    (0..graph.groups.len() as u16).map(|group| tally(graph.members(group))).collect()
}

impl<'a> Trail<'a> {
    pub fn follow(graph: &'a Graph<'a>, tallies: &[(u16, Id)], depth: Depth, id: Id, on: bool) -> Self {
        let known = vec![[UNKNOWN; 2]; graph.nodes.len()];
        let mut trail = Self { graph, facts: Vec::with_capacity(64), known, patterns: Vec::new(), clash: None };
        trail.clash =
            trail.learn(id, on, 1, Origin::Assumed).and_then(|()| trail.propagate(tallies.to_vec(), depth)).err();
        trail
    }

    fn propagate(&mut self, mut tallies: Vec<(u16, Id)>, depth: Depth) -> Result<(), Fact> {
        let graph = self.graph;
        let first_group = usize::from(depth == Depth::Nishio);
        // Two queues over the one list of facts: the next off to serve, and the next on.
        let mut next = [0; 2];
        loop {
            let mut serve = |on: bool| {
                let next = &mut next[usize::from(on)];
                let found = self.facts[*next..].iter().position(|fact| fact.on == on).map(|offset| *next + offset);
                *next = found.map_or(self.facts.len(), |at| at + 1);
                found
            };
            let Some(at) = serve(true).or_else(|| serve(false)) else {
                if depth == Depth::DynamicPlus && self.use_patterns()? {
                    continue;
                }
                return Ok(());
            };
            let fact = self.facts[at];
            for &group in &graph.groups_of(fact.id)[first_group..] {
                let origin = Origin::Link { parent: at as At, group };
                let (left, ids) = &mut tallies[usize::from(group)];
                if fact.on {
                    for &other in graph.members(group).iter().filter(|&&other| other != fact.id) {
                        self.learn(other, false, fact.depth + 1, origin)?;
                    }
                    continue;
                }
                if *left == 2 && graph.bond(group) != Bond::Apart {
                    self.learn(*ids ^ fact.id, true, fact.depth + 1, origin)?;
                }
                if depth != Depth::Static {
                    (*left, *ids) = (*left - 1, *ids ^ fact.id);
                }
            }
        }
    }

    #[inline]
    fn learn(&mut self, id: Id, on: bool, depth: u16, origin: Origin) -> Result<(), Fact> {
        let (known, fact) = (&mut self.known[usize::from(id)], Fact { id, on, depth, origin });
        if known[usize::from(!on)] != UNKNOWN {
            return Err(fact);
        }
        // No processor could predict a branch on whether it is news.
        let (count, at) = (self.facts.len(), &mut known[usize::from(on)]);
        self.facts.push(fact);
        self.facts.truncate(count + usize::from(*at == UNKNOWN));
        *at = (*at).min(count as At);
        Ok(())
    }

    /// Learns what the first rule that finds anything removes, and says whether one did.
    fn use_patterns(&mut self) -> Result<bool, Fact> {
        let (graph, mut working) = (self.graph, self.graph.candidates.clone());
        self.facts.iter().filter(|fact| !fact.on).for_each(|fact| working.remove(graph.candidate(fact.id)));
        let before = self.facts.len();
        for rule in PATTERNS {
            for step in rule(&working) {
                let deleted = step.premises(graph.candidates).into_iter();
                let parents: Vec<At> = deleted.filter_map(|candidate| self.find(graph.id(candidate), false)).collect();
                let Some(depth) = parents.iter().map(|&parent| self.facts[usize::from(parent)].depth).max() else {
                    continue;
                };
                let mut removed = step.effect.removed().to_vec();
                // The scale's own order, which comes from a hash table.
                removed.sort_by_cached_key(|candidate| candidate.cell % 16);
                let origin = Origin::Pattern(self.patterns.len() as u16);
                self.patterns.push((step, parents));
                removed
                    .into_iter()
                    .try_for_each(|candidate| self.learn(graph.id(candidate), false, depth + 1, origin))?;
            }
            if self.facts.len() > before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    pub fn find(&self, id: Id, on: bool) -> Option<At> {
        Some(self.known[usize::from(id)][usize::from(on)]).filter(|&at| at != UNKNOWN)
    }

    /// The two facts that cannot both be true.
    pub fn contradiction(&self) -> Option<[Fact; 2]> {
        let last = self.clash?;
        Some([self.facts[usize::from(self.find(last.id, !last.on)?)], last])
    }

    fn parents(&self, fact: Fact, mut visit: impl FnMut(At)) {
        match fact.origin {
            Origin::Assumed => {}
            Origin::Link { group, .. } if fact.on => {
                let others = self.graph.members(group).iter().filter(|&&other| other != fact.id);
                others.filter_map(|&other| self.find(other, false)).for_each(visit);
            }
            Origin::Link { parent, .. } => visit(parent),
            Origin::Pattern(index) => self.patterns[usize::from(index)].1.iter().copied().for_each(visit),
        }
    }

    /// The facts that some facts rest on, not counting those themselves.
    fn ancestors(&self, facts: &[Fact]) -> Vec<At> {
        let mut found = Vec::with_capacity(32);
        let add_parents = |fact, found: &mut Vec<At>| {
            self.parents(fact, |parent| {
                if !found.contains(&parent) {
                    found.push(parent);
                }
            })
        };
        facts.iter().for_each(|&fact| add_parents(fact, &mut found));
        let mut next = 0;
        while let Some(&at) = found.get(next) {
            add_parents(self.facts[usize::from(at)], &mut found);
            next += 1;
        }
        found
    }

    /// The number of nodes that the scale counts for a fact.
    pub fn ancestry(&self, fact: Fact) -> usize {
        self.ancestors(&[fact]).len() + 1
    }

    /// The argument for some facts, from the assumption on. The last of them ends it.
    pub fn argument(&self, facts: &[Fact]) -> Vec<Inference> {
        let Some((&last, earlier)) = facts.split_last() else { return Vec::new() };
        let mut order = self.ancestors(facts);
        order.extend(earlier.iter().filter_map(|fact| self.find(fact.id, fact.on)));
        order.sort_unstable();
        order.dedup();
        let infer = |fact: Fact| {
            let mut parents = Vec::new();
            self.parents(fact, |parent| parents.extend(order.binary_search(&parent)));
            let cause = match fact.origin {
                Origin::Assumed => Cause::Assumed,
                Origin::Link { group, .. } => self.graph.bond(group).cause(),
                Origin::Pattern(index) => Cause::Pattern(self.patterns[usize::from(index)].0.clone().into()),
            };
            Inference { candidate: self.graph.candidate(fact.id), on: fact.on, cause, parents }
        };
        order.iter().map(|&at| self.facts[usize::from(at)]).chain([last]).map(infer).collect()
    }
}

const PATTERNS: [fn(&Candidates) -> Vec<Step>; 4] = [
    |candidates| {
        let all = [true, false].into_iter().flat_map(|in_box| intersections::instances(candidates, in_box));
        all.filter_map(|locked| locked.step(candidates)).collect()
    },
    |candidates| gather(|keep| sets::each_hidden(candidates, 2, keep)),
    |candidates| gather(|keep| sets::each_naked(candidates, 2, keep)),
    |candidates| fish::instances(candidates, 2),
];

fn gather(search: impl FnOnce(&mut dyn FnMut(Step) -> Option<()>) -> Option<()>) -> Vec<Step> {
    let mut steps = Vec::new();
    search(&mut |step| {
        steps.push(step);
        None
    });
    steps
}
