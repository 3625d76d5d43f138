//! Cycles and forcing chains: one line of links, in a grid that does not change.

use super::graph::{Bond, Graph, Id};
use super::length_bonus;
use crate::sudoku::board::{CellSet, Digits, MAX_SIZE};
use crate::sudoku::grade::rules::Best;
use crate::sudoku::grade::{Candidates, Cause, Chain, Effect, Form, Inference, Rating, Reason, Step, Technique};

/// Which links a pass follows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    /// Only those within a unit, so one digit.
    X,
    /// An off candidate turns another on only within a cell.
    Y,
    Mixed,
}

impl Pass {
    fn is_weak(self, bond: Bond) -> bool {
        self != Self::X || bond != Bond::Cell
    }

    fn is_strong(self, bond: Bond) -> bool {
        match bond {
            Bond::Cell => self != Self::X,
            Bond::Unit(_) => self != Self::Y,
            Bond::Apart => false,
        }
    }
}

/// The rating, a tie that the scale breaks by rounding error, the nodes, the pass, and the order found.
type Rank = (usize, bool, usize, Pass, (Id, u8));

fn rank(technique: Technique, nodes: usize, pass: Pass, order: (Id, u8)) -> Rank {
    let rating = technique.ratings().start().tenths() as usize + length_bonus(nodes);
    (rating, !(technique == Technique::XChain && matches!(rating, 72 | 74 | 77 | 79)), nodes, pass, order)
}

pub fn find(candidates: &Candidates) -> Option<Step> {
    let (graph, mut best) = (Graph::new(candidates), Best::new());
    // A cycle that removes a candidate also gives a forcing chain from it, and mixed links include the
    // others. So where no forcing chain exists, there is nothing to find.
    let mut mixed = Search::new(&graph, Pass::Mixed);
    mixed.forcing_chain(Technique::ForcingChain, &mut best).then_some(())?;
    let mut x = Search::new(&graph, Pass::X);
    if x.forcing_chain(Technique::XChain, &mut best) {
        x.cycles(Technique::XCycle, &mut best);
    }
    Search::new(&graph, Pass::Y).cycles(Technique::YCycle, &mut best);
    mixed.cycles(Technique::MixedCycle, &mut best);
    best.into_step()
}

/// A list of candidates for each candidate.
#[derive(Default)]
struct Lists {
    ends: Vec<u32>,
    items: Vec<Id>,
}

impl Lists {
    fn build(graph: &Graph, follows: impl Fn(u16) -> bool, keeps: impl Fn(Id) -> bool) -> Self {
        let mut lists = Self { ends: vec![0], items: Vec::with_capacity(8 * graph.nodes.len()) };
        let mut listed_for = vec![Id::MAX; graph.nodes.len()];
        for id in graph.ids() {
            for &group in graph.groups_of(id).iter().filter(|&&group| follows(group)) {
                for &other in graph.members(group) {
                    if other != id && keeps(other) && std::mem::replace(&mut listed_for[usize::from(other)], id) != id {
                        lists.items.push(other);
                    }
                }
            }
            lists.ends.push(lists.items.len() as u32);
        }
        lists
    }

    #[inline]
    fn of(&self, id: Id) -> &[Id] {
        &self.items[self.ends[usize::from(id)] as usize..self.ends[usize::from(id) + 1] as usize]
    }
}

/// An on node of a search, reached from an earlier one by way of an off node.
#[derive(Clone, Copy)]
struct Hop {
    on: Id,
    off: Id,
    from: u16,
    /// The nodes on the path, this one included.
    nodes: u16,
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    pass: Pass,
    /// What each candidate turns on when it is off.
    strong: Lists,
    /// What each candidate turns off when it is on, leaving out those that lead nowhere.
    weak: Lists,
    hops: Vec<Hop>,
    /// For each candidate, the last search that met it off, and on.
    met: Vec<[u32; 2]>,
    searches: u32,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, pass: Pass) -> Self {
        let strong =
            Lists::build(graph, |group| pass.is_strong(graph.bond(group)) && graph.members(group).len() == 2, |_| true);
        let weak = Lists::build(graph, |group| pass.is_weak(graph.bond(group)), |id| !strong.of(id).is_empty());
        Self { graph, pass, strong, weak, hops: Vec::new(), met: vec![[0; 2]; graph.nodes.len()], searches: 0 }
    }

    /// Offers the shortest forcing chain, and says whether there is one.
    fn forcing_chain(&mut self, technique: Technique, best: &mut Best<Rank>) -> bool {
        let Some((nodes, start, on)) = self.shortest_contradiction() else { return false };
        best.offer(rank(technique, nodes, self.pass, (start, if on { 1 } else { 2 })), || {
            let mut path = None;
            self.walk(start, on, nodes, |search, at| {
                let reached = search.hops[at].on;
                let closes = if on { at > 0 && search.weak.of(start).contains(&reached) } else { reached == start };
                path = closes.then(|| search.path(at, on));
                closes
            });
            let mut path = path?;
            if on {
                path.push((start, false));
            }
            let candidate = self.graph.candidate(start);
            let effect = if on { Effect::Remove(vec![candidate]) } else { Effect::Place(candidate) };
            Some(self.step(technique, Form::Forcing, &path, nodes, effect))
        });
        true
    }

    /// The nodes, the start and the assumption of the first shortest path to the assumption's opposite.
    /// Each word follows 64 starts at once.
    fn shortest_contradiction(&self) -> Option<(usize, Id, bool)> {
        let count = self.graph.nodes.len();
        let linked: Vec<Id> = self.graph.ids().filter(|&id| !self.strong.of(id).is_empty()).collect();
        let gather = |lists: &Lists, id: Id, words: &[u64]| {
            lists.of(id).iter().fold(0, |all, &other| all | words[usize::from(other)])
        };
        let mut best: Option<(usize, Id, bool)> = None;
        for assumed_on in [true, false] {
            let starts: Vec<Id> = if assumed_on { self.graph.ids().collect() } else { linked.clone() };
            for starts in starts.chunks(64) {
                let (mut on, mut off) = (vec![0u64; count], vec![0u64; count]);
                for (bit, &start) in starts.iter().enumerate() {
                    let turned_off = if assumed_on { self.weak.of(start) } else { std::slice::from_ref(&start) };
                    turned_off.iter().for_each(|&id| off[usize::from(id)] |= 1 << bit);
                }
                let first_length = if assumed_on { 4 } else { 2 };
                for nodes in (first_length..=best.map_or(usize::MAX, |best| best.0)).step_by(2) {
                    linked.iter().for_each(|&id| on[usize::from(id)] = gather(&self.strong, id, &off));
                    let opposite =
                        |start| if assumed_on { gather(&self.weak, start, &on) } else { on[usize::from(start)] };
                    if let Some((_, &start)) =
                        starts.iter().enumerate().find(|&(bit, &start)| opposite(start) >> bit & 1 != 0)
                    {
                        let order = |&(nodes, start, on): &(usize, Id, bool)| (nodes, start, !on);
                        best = best.into_iter().chain([(nodes, start, assumed_on)]).min_by_key(order);
                        break;
                    }
                    let mut grew = 0;
                    for &id in &linked {
                        let word = gather(&self.weak, id, &on);
                        grew |= word & !off[usize::from(id)];
                        off[usize::from(id)] |= word;
                    }
                    if grew == 0 {
                        break;
                    }
                }
            }
        }
        best
    }

    fn cycles(&mut self, technique: Technique, best: &mut Best<Rank>) {
        let pass = self.pass;
        let longest = |best: &Best<Rank>| {
            let could_win = |&nodes: &usize| best.would_take(&rank(technique, nodes, pass, (0, 0)));
            (4..=2 * self.graph.nodes.len()).step_by(2).take_while(could_win).last().unwrap_or(0)
        };
        let mut limit = longest(best);
        let mut closes_from = vec![Id::MAX; self.graph.nodes.len()];
        for start in self.graph.ids() {
            if limit == 0 || self.strong.of(start).is_empty() {
                continue;
            }
            for &last in self.strong.of(start) {
                self.weak.of(last).iter().for_each(|&id| closes_from[usize::from(id)] = start);
            }
            self.walk(start, true, limit - 1, |search, at| {
                let Hop { on, nodes, .. } = search.hops[at];
                if at == 0 || closes_from[usize::from(on)] != start {
                    return false;
                }
                let mut closing = search.weak.of(on).iter().filter(|last| search.strong.of(start).contains(last));
                let Some(step) = closing.find_map(|&last| search.cycle(technique, at, last)) else { return false };
                best.offer(rank(technique, usize::from(nodes) + 1, pass, (start, 0)), || Some(step));
                limit = limit.min(usize::from(nodes) + 1);
                true
            });
        }
    }

    /// The step for the loop that runs to a hop and closes through the off node `last`, if it removes anything.
    fn cycle(&self, technique: Technique, at: usize, last: Id) -> Option<Step> {
        if self.hops_back(at).any(|hop| hop.nodes > 1 && hop.off == last) {
            return None;
        }
        let (candidates, closing) = (self.graph.candidates, Hop { off: last, ..self.hops[0] });
        let (mut seen, mut on_loop, mut digits) = ([[CellSet::NONE; 2]; MAX_SIZE + 1], CellSet::NONE, Digits::NONE);
        for hop in self.hops_back(at).filter(|hop| hop.nodes > 1).chain([closing]) {
            for (side, candidate) in [hop.off, hop.on].map(|id| self.graph.candidate(id)).into_iter().enumerate() {
                seen[usize::from(candidate.digit)][side] |= candidates.layout().peers(candidate.cell);
                on_loop.insert(candidate.cell);
                digits |= Digits::of(candidate.digit);
            }
        }
        let targets =
            |digit| (seen[usize::from(digit)][0] & seen[usize::from(digit)][1] & candidates.places(digit)) - on_loop;
        let mut removed: Vec<_> =
            digits.iter().flat_map(|digit| candidates.among(targets(digit), Digits::of(digit))).collect();
        if removed.is_empty() {
            return None;
        }
        removed.sort_unstable();
        let mut path = self.path(at, true);
        path.extend([(last, false), (closing.on, true)]);
        Some(self.step(technique, Form::Cycle, &path, path.len() - 1, Effect::Remove(removed)))
    }

    /// Visits each on node breadth first, up to paths of `longest` nodes, until `visit` returns true.
    fn walk(&mut self, start: Id, on: bool, longest: usize, mut visit: impl FnMut(&Self, usize) -> bool) {
        self.searches += 1;
        self.hops.clear();
        if on {
            self.met[usize::from(start)][1] = self.searches;
            self.hops.push(Hop { on: start, off: start, from: u16::MAX, nodes: 1 });
        } else {
            self.turn_off(start, u16::MAX, 2);
        }
        let mut at = 0;
        while at < self.hops.len() && !visit(self, at) {
            let Hop { on, nodes, .. } = self.hops[at];
            if usize::from(nodes) + 2 <= longest {
                for index in 0..self.weak.of(on).len() {
                    self.turn_off(self.weak.of(on)[index], at as u16, nodes + 2);
                }
            }
            at += 1;
        }
    }

    #[inline]
    fn turn_off(&mut self, off: Id, from: u16, nodes: u16) {
        if std::mem::replace(&mut self.met[usize::from(off)][0], self.searches) != self.searches {
            for &on in self.strong.of(off) {
                if std::mem::replace(&mut self.met[usize::from(on)][1], self.searches) != self.searches {
                    self.hops.push(Hop { on, off, from, nodes });
                }
            }
        }
    }

    fn hops_back(&self, at: usize) -> impl Iterator<Item = Hop> {
        std::iter::successors(Some(self.hops[at]), |hop| self.hops.get(usize::from(hop.from)).copied())
    }

    /// Each node from the assumption to a hop, and whether it is on.
    fn path(&self, at: usize, assumed_on: bool) -> Vec<(Id, bool)> {
        let mut path: Vec<_> = self.hops_back(at).flat_map(|hop| [(hop.on, true), (hop.off, false)]).collect();
        path.truncate(path.len() - usize::from(assumed_on));
        path.reverse();
        path
    }

    fn step(&self, technique: Technique, form: Form, path: &[(Id, bool)], nodes: usize, effect: Effect) -> Step {
        let graph = self.graph;
        let infer = |(at, &(id, on)): (usize, &(Id, bool))| {
            let joins = |&&group: &&u16| {
                let (bond, members) = (graph.bond(group), graph.members(group));
                members.contains(&path[at - 1].0) && (!on || members.len() == 2 && self.pass.is_strong(bond))
            };
            let link = if at == 0 { None } else { graph.groups_of(id).iter().find(joins) };
            let cause = link.map_or(Cause::Assumed, |&group| graph.bond(group).cause());
            Inference { candidate: graph.candidate(id), on, cause, parents: at.checked_sub(1).into_iter().collect() }
        };
        let chain = Chain { form, branches: vec![path.iter().enumerate().map(infer).collect()] };
        let rating = Rating(technique.ratings().start().0 + length_bonus(nodes) as u8);
        Step { technique, rating, effect, reason: Reason::Chain(chain) }
    }
}
