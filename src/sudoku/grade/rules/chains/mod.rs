//! Chains: assume a candidate on or off, and follow what that forces.
//!
//! A chain's rating grows with its number of nodes. The scale counts them on the paths that
//! particular breadth-first searches find, so the order of every list here matters.

mod branching;
mod colouring;
mod contradiction;
mod graph;
mod linear;
mod links;
mod trail;

pub use branching::{Depth, find as branching};
pub use linear::find as linear;

/// The tenths that a chain of this many nodes adds to its rating.
fn length_bonus(nodes: usize) -> usize {
    let terms =
        std::iter::successors(Some(4usize), |&term| Some(if term % 3 == 0 { term / 3 * 4 } else { term / 2 * 3 }));
    terms.take_while(|&term| term + 2 < nodes).count()
}

#[test]
fn the_bonus_steps_where_the_scale_says() {
    assert_eq!([6, 7, 8, 9, 11, 14, 15, 19, 27, 35, 51, 1026].map(length_bonus), [0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 8, 16]);
}
