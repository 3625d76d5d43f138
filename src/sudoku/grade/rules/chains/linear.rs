//! Cycles and forcing chains: one line of links, in a grid that does not change.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::colouring::Prospects;
use super::contradiction::{self, Contradiction};
use super::graph::{Graph, Id};
use super::length_bonus;
use super::links::{Links, Pass};
use crate::sudoku::board::{CellSet, Digits, MAX_SIZE};
use crate::sudoku::grade::rules::Best;
use crate::sudoku::grade::{Candidates, Cause, Chain, Effect, Form, Inference, Rating, Reason, Step, Technique};

/// The number of this search among those that mark digits barren. Strong links have the others.
const X_CHAINS: usize = 3;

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
    mixed.forcing_chain(Technique::ForcingChain, &Vec::from_iter(graph.ids()), &mut best).then_some(())?;
    let mut x = Search::new(&graph, Pass::X);
    let changed = graph.ids().filter(|&id| !candidates.is_barren(X_CHAINS, graph.candidate(id).digit));
    let has_x_chain = x.forcing_chain(Technique::XChain, &Vec::from_iter(changed), &mut best);
    if !has_x_chain {
        candidates.layout().digits().iter().for_each(|digit| candidates.mark_barren(X_CHAINS, digit));
    }
    if let Some(prospects) = Prospects::of(&mixed.links) {
        if has_x_chain {
            x.cycles(Technique::XCycle, &prospects, &mut best);
        }
        Search::new(&graph, Pass::Y).cycles(Technique::YCycle, &prospects, &mut best);
        mixed.cycles(Technique::MixedCycle, &prospects, &mut best);
    }
    best.into_step()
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
    links: Links<'a>,
    /// The candidates that a walk may turn off. The rest lead nowhere.
    is_open: Vec<bool>,
    /// Lists of those that a candidate turns off when it is on.
    weak: Vec<Id>,
    lists: Vec<Option<Range<usize>>>,
    hops: Vec<Hop>,
    /// For each candidate, the last search that met it off, and on.
    met: Vec<[u32; 2]>,
    searches: u32,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, pass: Pass) -> Self {
        let (links, met) = (Links::new(graph, pass), vec![[0; 2]; graph.nodes.len()]);
        let (is_open, weak, lists, hops) = Default::default();
        Self { graph, links, is_open, weak, lists, hops, met, searches: 0 }
    }

    /// Keeps the walks that follow to those of some candidates that have a strong link.
    fn confine(&mut self, is_wanted: impl Fn(Id) -> bool) {
        self.is_open = self.graph.ids().map(|id| is_wanted(id) & self.links.strong(id).next().is_some()).collect();
        self.lists = vec![None; self.graph.nodes.len()];
    }

    /// Offers the shortest forcing chain, and says whether there is one.
    fn forcing_chain(&mut self, technique: Technique, ids: &[Id], best: &mut Best<Rank>) -> bool {
        let Some(Contradiction { nodes, start, is_assumed_off }) = contradiction::shortest(&self.links, ids) else {
            return false;
        };
        let on = !is_assumed_off;
        best.offer(rank(technique, nodes, self.links.pass, (start, if on { 1 } else { 2 })), || {
            let mut path = None;
            self.confine(|_| true);
            self.walk(start, on, nodes, |search, at| {
                let reached = search.hops[at].on;
                let closes = if on { search.links.is_weak(start, reached) } else { reached == start };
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

    fn cycles(&mut self, technique: Technique, prospects: &Prospects, best: &mut Best<Rank>) {
        let (graph, pass) = (self.graph, self.links.pass);
        let could_win = |&nodes: &usize| best.would_take(&rank(technique, nodes, pass, (0, 0)));
        let Some(mut limit) = (4..=2 * graph.nodes.len()).step_by(2).take_while(could_win).last() else { return };
        self.confine(|id| prospects.may_be_on_cycle[usize::from(id)]);
        let mut closes_from = vec![Id::MAX; graph.nodes.len()];
        for start in graph.ids() {
            if !self.is_open[usize::from(start)] {
                continue;
            }
            for last in ArrayVec::<Id, { Graph::MOST_GROUPS }>::from_iter(self.links.strong(start)) {
                self.weak_links(last).for_each(|index| closes_from[usize::from(self.weak[index])] = start);
            }
            self.walk(start, true, limit - 1, |search, at| {
                let Hop { on, nodes, .. } = search.hops[at];
                if at == 0 || closes_from[usize::from(on)] != start {
                    return false;
                }
                let sees = |id: Id| prospects.targets_seen[usize::from(id)];
                let seen_when_on = search.hops_back(at).fold(0, |seen, hop| seen | sees(hop.on));
                if seen_when_on == 0 {
                    return false;
                }
                let seen_when_off =
                    search.hops_back(at).filter(|hop| hop.nodes > 1).fold(0, |seen, hop| seen | sees(hop.off));
                let may_remove = |last: Id| seen_when_on & (seen_when_off | sees(last)) != 0;
                let weak = search.links.weak_groups(on).iter().flat_map(|&group| graph.members(group));
                let mut closing = weak
                    .filter(|&&last| may_remove(last) && last != on && search.links.strong(start).any(|id| id == last));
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
                for index in self.weak_links(on) {
                    if self.met[usize::from(self.weak[index])][0] != self.searches {
                        self.turn_off(self.weak[index], at as u16, nodes + 2);
                    }
                }
            }
            at += 1;
        }
    }

    /// Where a candidate's list is in `weak`. Few are ever needed, so each is made when it first is.
    fn weak_links(&mut self, id: Id) -> Range<usize> {
        let list = self.lists[usize::from(id)].get_or_insert_with(|| {
            let start = self.weak.len();
            for &group in self.links.weak_groups(id) {
                for &other in self.graph.members(group) {
                    // No processor could predict a branch on whether to keep it.
                    self.weak.push(other);
                    self.weak
                        .truncate(self.weak.len() - usize::from((other == id) | !self.is_open[usize::from(other)]));
                }
            }
            start..self.weak.len()
        });
        list.clone()
    }

    #[inline]
    fn turn_off(&mut self, off: Id, from: u16, nodes: u16) {
        self.met[usize::from(off)][0] = self.searches;
        for on in self.links.strong(off) {
            if std::mem::replace(&mut self.met[usize::from(on)][1], self.searches) != self.searches {
                self.hops.push(Hop { on, off, from, nodes });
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
                members.contains(&path[at - 1].0) && (!on || members.len() == 2 && self.links.pass.is_strong(bond))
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
