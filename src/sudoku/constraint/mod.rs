//! The rules that a variant adds to its units. Each has a file here, and `Constraint` is all that the rest asks of it.

mod borders;
mod breaches;
mod contract;
mod greater;
pub mod killer;
mod knight;
mod kropki;
mod layouts;
mod parity;
mod rising;
mod samurai;
mod scanning;
mod thermo;

pub use contract::{Argument, Constraint, Label, Profile, Sample, Written};
pub use kropki::{BLACK, WHITE};
pub use parity::{EVEN, ODD};

use super::board::{Kind, Layout, Marking, Variant};

impl Variant {
    /// `None` where units are the only rule.
    #[inline]
    pub(crate) fn constraint(self) -> Option<&'static dyn Constraint> {
        Some(match self {
            Self::Classic | Self::X | Self::Windoku | Self::Jigsaw => return None,
            Self::Killer => &killer::Killer,
            Self::Samurai => &samurai::Samurai,
            Self::Thermo => &thermo::Thermo,
            Self::Kropki => &kropki::Kropki,
            Self::Greater => &greater::Greater,
            Self::OddEven => &parity::Parity,
            Self::AntiKnight => &knight::AntiKnight,
        })
    }

    pub(crate) fn profile(self) -> Option<&'static Profile> {
        self.constraint().map(Constraint::profile)
    }

    /// Whether two digits that trade places within their units always keep the rules.
    pub(crate) fn is_swap_safe(self) -> bool {
        self.profile().is_none_or(|profile| profile.is_swap_safe)
    }

    /// Whether a player must know which number each symbol counts as.
    pub(crate) fn uses_values(self) -> bool {
        self.profile().is_some_and(|profile| profile.uses_values)
    }

    /// Whether each puzzle has markings of its own.
    pub(crate) fn is_marked(self) -> bool {
        self.profile().is_some_and(|profile| profile.marking.is_some())
    }
}

impl Kind {
    #[inline]
    pub fn constraint(self) -> Option<&'static dyn Constraint> {
        self.variant().constraint()
    }
}

impl Layout {
    #[inline]
    pub fn constraint(&self) -> Option<&'static dyn Constraint> {
        self.kind().constraint()
    }

    /// The groups of cells that the constraint narrows.
    #[inline]
    pub fn relations(&self) -> &[Marking] {
        self.constraint().map_or(&[], |constraint| constraint.relations(self))
    }

    /// How far markings reach in from a cell's sides, as a part of the cell.
    pub fn reach(&self) -> f32 {
        self.kind().variant().profile().map_or(0.0, |profile| profile.reach)
    }
}

#[cfg(test)]
mod tests;
