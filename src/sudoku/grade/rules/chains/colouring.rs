//! Which candidates could be on a cycle that removes something, so that the rest need no search.
//!
//! Strong links split the candidates into clusters of two colours, of which exactly one is true. The colours round a
//! cycle all imply each other, and what it removes sees one of them and the opposite of another.

use super::graph::Id;
use super::links::Links;

/// A bit for each colour. Further clusters share these, which can only let more through.
type Colours = u128;

fn opposite(colours: Colours) -> Colours {
    const EVEN: Colours = Colours::MAX / 3;
    (colours & EVEN) << 1 | (colours >> 1) & EVEN
}

fn lowest(colours: Colours) -> usize {
    colours.trailing_zeros() as usize
}

/// Each list goes by candidate.
pub struct Prospects {
    pub may_be_on_cycle: Vec<bool>,
    /// A bit for each candidate in another cell that it sees, and that a cycle might remove. Many share their bits.
    pub targets_seen: Vec<u64>,
}

impl Prospects {
    /// `None` if no cycle removes anything. The links must be the mixed ones.
    pub fn of(links: &Links) -> Option<Self> {
        let (graph, colours) = (links.graph, merged(links, &colour(links)));
        let (mut fruitful, mut targets_seen, mut bit) = (0, vec![0; colours.len()], 1u64);
        for (target, seen) in graph.ids().zip(seen_by_each(links, &colours, 1)) {
            if seen & opposite(seen) != 0 {
                fruitful |= seen & opposite(seen);
                for &id in graph.groups_of(target)[1..].iter().flat_map(|&group| graph.members(group)) {
                    targets_seen[usize::from(id)] |= bit;
                }
                bit = bit.rotate_left(1);
            }
        }
        let may_be_on_cycle = colours.iter().map(|own| own & fruitful != 0).collect();
        (fruitful != 0).then_some(Self { may_be_on_cycle, targets_seen })
    }
}

/// Each candidate's colour, once those that imply each other are made one.
fn merged(links: &Links, colours: &[Colours]) -> Vec<Colours> {
    let (mut implied, mut used) = ([0; Colours::BITS as usize + 1], 0);
    for (&own, seen) in colours.iter().zip(seen_by_each(links, colours, 0)) {
        implied[lowest(own)] |= own | opposite(seen);
        used |= own;
    }
    let count = (Colours::BITS - used.leading_zeros()) as usize;
    for colour in 0..count {
        // Each earlier colour has all that it implies by now, so those need not be followed again.
        let (mut all, mut followed) = (implied[colour], 1 << colour);
        while all & !followed != 0 {
            let next = lowest(all & !followed);
            all |= implied[next];
            followed |= if next < colour { implied[next] } else { 0 } | 1 << next;
        }
        implied[colour] = all;
    }
    // The lowest of the colours that imply each other stands for them all. Its opposite does so for their opposites.
    let stand_in = |&own: &Colours| {
        let alike = implied[lowest(own)] & opposite(implied[lowest(opposite(own))]);
        let either = alike | opposite(alike);
        if own == 0 { 0 } else { alike & 3 << lowest(either) }
    };
    colours.iter().map(stand_in).collect()
}

/// Each candidate's colour, if it has a strong link.
fn colour(links: &Links) -> Vec<Colours> {
    let (mut colours, mut next, mut stack) = (vec![0; links.graph.nodes.len()], 1 as Colours, Vec::<Id>::new());
    for &[first, _] in links.all_strong() {
        if colours[usize::from(first)] != 0 {
            continue;
        }
        colours[usize::from(first)] = next;
        next = next.rotate_left(2);
        stack.push(first);
        while let Some(id) = stack.pop() {
            for other in links.strong(id) {
                if colours[usize::from(other)] == 0 {
                    colours[usize::from(other)] = opposite(colours[usize::from(id)]);
                    stack.push(other);
                }
            }
        }
    }
    colours
}

/// For each candidate, the colours of the others in its groups. A `first_group` of 1 leaves out its cell.
fn seen_by_each<'a>(links: &'a Links, colours: &'a [Colours], first_group: usize) -> impl Iterator<Item = Colours> {
    let graph = links.graph;
    let mut tallies = vec![(0, 0); graph.groups.len()];
    for (id, &own) in graph.ids().zip(colours) {
        for &group in graph.groups_of(id) {
            let (once, twice) = &mut tallies[usize::from(group)];
            (*once, *twice) = (*once | own, *twice | (*once & own));
        }
    }
    graph.ids().zip(colours).map(move |(id, own)| {
        let groups = graph.groups_of(id)[first_group..].iter().map(|&group| tallies[usize::from(group)]);
        groups.fold(0, |seen, (once, twice)| seen | twice | (once & !own))
    })
}
