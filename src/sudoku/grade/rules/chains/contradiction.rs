//! The shortest path from an assumption to its opposite. A word has a bit for each of many assumptions, and follows
//! them all at once.

use super::graph::Id;
use super::links::Links;

/// In the order in which the scale prefers them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contradiction {
    pub nodes: usize,
    pub start: Id,
    pub is_assumed_off: bool,
}

/// Enough for nearly any 9x9. The compiler makes vectors of its parts.
type Word = [u64; 4];
const BITS: usize = 256;
const NONE: Word = [0; 4];

#[inline]
fn each(part: impl Fn(usize) -> u64) -> Word {
    [part(0), part(1), part(2), part(3)]
}

/// It looks only among some candidates, which must have all the links of each.
pub fn shortest(links: &Links, ids: &[Id]) -> Option<Contradiction> {
    let linked = Vec::from_iter(ids.iter().copied().filter(|&id| links.strong(id).next().is_some()));
    let mut best = None;
    for assumed in ids.chunks(BITS) {
        let longest = best.map_or(usize::MAX, |best: Contradiction| best.nodes);
        best = best.into_iter().chain(follow(links, assumed, &linked, longest)).min();
    }
    best
}

/// Each of the `assumed` is on in a bit of its own.
fn follow(links: &Links, assumed: &[Id], linked: &[Id], longest: usize) -> Option<Contradiction> {
    // For each group, the assumptions under which one member is on, and two.
    let mut tallies = vec![[NONE; 2]; links.graph.groups.len()];
    let (mut on, mut reached) = (vec![NONE; links.graph.nodes.len()], vec![NONE; links.graph.nodes.len()]);
    for (bit, &id) in assumed.iter().enumerate() {
        reached[usize::from(id)][bit / 64] = 1 << (bit % 64);
    }
    for nodes in (2..=longest).step_by(2) {
        let mut has_grown = false;
        for &id in if nodes == 2 { assumed } else { linked } {
            let (on, reached) = (&mut on[usize::from(id)], reached[usize::from(id)]);
            let new = each(|part| reached[part] & !on[part]);
            if new.iter().fold(0, |any, part| any | part) != 0 {
                (*on, has_grown) = (reached, true);
                for &group in links.weak_groups(id) {
                    let [once, twice] = &mut tallies[usize::from(group)];
                    *twice = each(|part| twice[part] | (once[part] & new[part]));
                    *once = each(|part| once[part] | new[part]);
                }
            }
        }
        has_grown.then_some(())?;
        let mut first = None;
        for (bit, &id) in assumed.iter().enumerate() {
            let has_bit = |word: &Word| word[bit / 64] >> (bit % 64) & 1 != 0;
            let mut offer = |start, is_assumed_off| {
                first = first.into_iter().chain([Contradiction { nodes, start, is_assumed_off }]).min();
            };
            if links.weak_groups(id).iter().any(|&group| has_bit(&tallies[usize::from(group)][1])) {
                offer(id, false);
                // To assume a candidate off is to assume each of its strong links on.
                links.strong(id).filter(|&other| has_bit(&on[usize::from(other)])).for_each(|other| offer(other, true));
            }
        }
        if first.is_some() {
            return first;
        }
        for &id in linked {
            let own = on[usize::from(id)];
            let off = links.weak_groups(id).iter().fold(NONE, |off, &group| {
                let [once, twice] = tallies[usize::from(group)];
                each(|part| off[part] | twice[part] | (once[part] & !own[part]))
            });
            for other in links.strong(id) {
                let reached = &mut reached[usize::from(other)];
                *reached = each(|part| reached[part] | off[part]);
            }
        }
    }
    None
}
