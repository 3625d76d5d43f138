//! Nishio, cell, region and dynamic chains: a contradiction, or one fact reached in every branch.

use std::cell::OnceCell;

use super::graph::{Bond, Graph, Id};
use super::length_bonus;
pub use super::trail::Depth;
use super::trail::{Fact, Trail, tallies};
use crate::sudoku::grade::rules::Best;
use crate::sudoku::grade::{Candidates, Chain, Effect, Form, Rating, Reason, Step, Technique};

/// The nodes, then double before cell before region before contradiction.
type Rank = (usize, u8);

pub fn find(candidates: &Candidates, depth: Depth) -> Option<Step> {
    let graph = Graph::new(candidates);
    let tallies = tallies(&graph);
    let follow = |id, on| Trail::follow(&graph, &tallies, depth, id, on);
    let trails: Vec<OnceCell<Trail>> = graph.ids().map(|_| OnceCell::new()).collect();
    let if_on = |id: Id| trails[usize::from(id)].get_or_init(|| follow(id, true));
    let each_on = |ids: &[Id]| ids.iter().map(|&id| if_on(id)).collect::<Vec<_>>();
    let mut search = Search { graph: &graph, depth, best: Best::new() };

    for cell in candidates.cells_with(if depth == Depth::Static { 3..=16 } else { 2..=16 }).iter() {
        for &id in graph.in_cell(cell) {
            if depth != Depth::Static {
                let if_off = follow(id, false);
                search.contradiction(if_on(id));
                search.contradiction(&if_off);
                if depth == Depth::Nishio {
                    continue;
                }
                if graph.in_cell(cell).len() >= 3 {
                    search.agreement(Form::Double, &[if_on(id), &if_off]);
                }
            }
            for &group in graph.groups_of(id) {
                if let (Bond::Unit(unit), members @ [first, _, ..]) = (graph.bond(group), graph.members(group))
                    && *first == id
                {
                    search.agreement(Form::Region(unit.into()), &each_on(members));
                }
            }
        }
        if depth != Depth::Nishio {
            search.agreement(Form::Cell, &each_on(graph.in_cell(cell)));
        }
    }
    search.best.into_step()
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    depth: Depth,
    best: Best<Rank>,
}

impl Search<'_> {
    fn contradiction(&mut self, trail: &Trail) {
        let Some(clash) = trail.contradiction() else { return };
        if self.best.would_take(&(clash.iter().map(|fact| usize::from(fact.depth)).sum(), 3)) {
            let nodes = clash.iter().map(|&fact| trail.ancestry(fact)).sum();
            let assumed = trail.facts[0];
            self.offer((nodes, 3), assumed.id, !assumed.on, || Chain {
                form: Form::Contradiction,
                branches: vec![trail.argument(&clash)],
            });
        }
    }

    fn agreement(&mut self, form: Form, trails: &[&Trail]) {
        let precedence = match form {
            Form::Double => 0,
            Form::Cell => 1,
            _ => 2,
        };
        for on in [true, false] {
            for &Fact { id, .. } in trails[0].facts.iter().filter(|fact| fact.on == on) {
                let in_trail = |trail: &Trail| Some(trail.facts[usize::from(trail.find(id, on)?)]);
                let least: Option<usize> = trails.iter().map(|trail| Some(usize::from(in_trail(trail)?.depth))).sum();
                if least.is_some_and(|least| self.best.would_take(&(least, precedence))) {
                    let branches = || trails.iter().filter_map(|trail| Some((trail, in_trail(trail)?)));
                    let nodes = branches().map(|(trail, fact)| trail.ancestry(fact)).sum();
                    let chain =
                        || Chain { form, branches: branches().map(|(trail, fact)| trail.argument(&[fact])).collect() };
                    self.offer((nodes, precedence), id, on, chain);
                }
            }
        }
    }

    fn offer(&mut self, rank: Rank, id: Id, on: bool, chain: impl FnOnce() -> Chain) {
        self.best.offer(rank, || {
            let (chain, candidate) = (chain(), self.graph.candidate(id));
            let technique = match (self.depth, chain.form) {
                (Depth::Nishio, _) => Technique::Nishio,
                (Depth::Static, Form::Cell) => Technique::CellChains,
                (Depth::Static, _) => Technique::RegionChains,
                (Depth::Dynamic, _) => Technique::DynamicChains,
                (Depth::DynamicPlus, _) => Technique::DynamicChainsPlus,
            };
            let effect = if on { Effect::Place(candidate) } else { Effect::Remove(vec![candidate]) };
            let rating = Rating(technique.ratings().start().0 + length_bonus(rank.0) as u8);
            Some(Step { technique, rating, effect, reason: Reason::Chain(chain) })
        });
    }
}
