//! Where a puzzle is in a site.

/// A puzzle by its place in the sections, from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub section: usize,
    pub position: usize,
}
