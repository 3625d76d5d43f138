//! A step as data: what it changes, what it is rated, and the pattern that proves it.

use super::{Rating, Technique};
use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Digits};

#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

impl Effect {
    pub fn removed(&self) -> &[Candidate] {
        match self {
            Self::Place(_) => &[],
            Self::Remove(candidates) => candidates,
        }
    }

    pub fn placed(&self) -> Option<Candidate> {
        match self {
            Self::Place(candidate) => Some(*candidate),
            Self::Remove(_) => None,
        }
    }
}

/// Units are indices into the layout's units.
#[derive(Clone, Debug)]
pub enum Reason {
    LastCell {
        unit: usize,
    },
    HiddenSingle {
        unit: usize,
    },
    NakedSingle,
    /// What `first` would remove leaves a hidden single in `unit`.
    Direct {
        first: Box<Step>,
        unit: usize,
    },
    /// In the base units the digit lies wholly within as many cover units.
    Confined {
        digit: Digit,
        bases: Vec<usize>,
        covers: Vec<usize>,
    },
    NakedSet(Set),
    HiddenSet(Set),
    /// Each link's second end sees the next link's first; in a ring the last sees the first.
    StrongLinks {
        digit: Digit,
        links: Vec<Link>,
        ring: bool,
    },
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// The set has one digit more than it has cells. The wing sees every place in it of each `linked` digit.
    LargeWing {
        set: Set,
        wing: Cell,
        linked: Digits,
    },
    /// With a removed candidate, every way to fill the base cells empties one of the excluders.
    Aligned {
        base: CellSet,
        excluders: CellSet,
    },
    Chain(Chain),
    /// The layout's constraint found it, and has the words for it.
    Constraint(Evidence),
    /// Without the `extras`, the `cells` could be filled in two ways.
    Deadly {
        cells: CellSet,
        pair: Option<Digits>,
        extras: Vec<Candidate>,
        escape: Escape,
    },
}

/// What a constraint's step is about, in terms that a diagram and a walkthrough can use without knowing its rule.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// A marking, a unit or a cell: the constraint knows which.
    pub index: usize,
    /// The cells that make the pattern, and those to look in.
    pub cells: CellSet,
    pub area: CellSet,
    /// The candidates to ring in the pattern's cells.
    pub ringed: Digits,
    /// The step takes for granted whatever these cells have lost of these digits.
    pub read_cells: CellSet,
    pub read_digits: Digits,
}

impl Evidence {
    pub fn about(index: usize, cells: CellSet) -> Self {
        let none = CellSet::NONE;
        Self { index, cells, area: none, ringed: Digits::NONE, read_cells: none, read_digits: Digits::NONE }
    }

    pub fn relying_on(self, read_cells: CellSet, read_digits: Digits) -> Self {
        Self { read_cells, read_digits, ..self }
    }
}

impl From<Evidence> for Reason {
    fn from(evidence: Evidence) -> Self {
        Self::Constraint(evidence)
    }
}

/// As many cells as digits, in one unit.
#[derive(Clone, Copy, Debug)]
pub struct Set {
    pub unit: usize,
    pub cells: CellSet,
    pub digits: Digits,
}

/// A unit in which a digit is at one of two ends.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub unit: usize,
    pub ends: [CellSet; 2],
}

/// What follows from one of a deadly pattern's extra candidates being true.
#[derive(Clone, Copy, Debug)]
pub enum Escape {
    /// The extras are all in one cell.
    OneCell,
    /// The extras are all one digit.
    OneDigit(Digit),
    /// The extras act as one more cell of this set.
    NakedSet(Set),
    /// The pattern's cells can take only one of this set's digits.
    HiddenSet(Set),
    /// One of the two cells with extras must hold this digit of the unit.
    Locked { unit: usize, digit: Digit },
}

#[derive(Clone, Debug)]
pub struct Chain {
    pub form: Form,
    /// Each starts with its assumption and ends with its conclusion.
    pub branches: Vec<Vec<Inference>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The one branch comes back to its assumption.
    Cycle,
    /// The one branch ends in the opposite of its assumption.
    Forcing,
    /// The one branch ends in the opposite of something earlier in it.
    Contradiction,
    /// A branch for a candidate on, and one for it off.
    Double,
    /// A branch for each candidate of a cell.
    Cell,
    /// A branch for each place of a digit in this unit.
    Region(usize),
}

/// A candidate that is on or off under an assumption.
#[derive(Clone, Debug)]
pub struct Inference {
    pub candidate: Candidate,
    pub on: bool,
    pub cause: Cause,
    /// Positions in the branch.
    pub parents: Vec<usize>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    Assumed,
    Cell,
    Unit(usize),
    /// A cage, or a knight's move.
    Apart,
    Pattern(Box<Step>),
}

impl Step {
    /// A step at its technique's lowest rating.
    pub fn placing(technique: Technique, candidate: Candidate, reason: Reason) -> Self {
        Self { technique, rating: *technique.ratings().start(), effect: Effect::Place(candidate), reason }
    }

    /// A step at its technique's lowest rating, or `None` if it would change nothing.
    pub fn removing(technique: Technique, candidates: Vec<Candidate>, reason: Reason) -> Option<Self> {
        let rating = *technique.ratings().start();
        (!candidates.is_empty()).then_some(Self { technique, rating, effect: Effect::Remove(candidates), reason })
    }

    /// The candidate that it places, or the first that it removes.
    pub fn subject(&self) -> Candidate {
        self.effect.placed().unwrap_or_else(|| self.effect.removed()[0])
    }

    pub fn rated(self, tenths: usize) -> Self {
        Self { rating: Rating(tenths as u8), ..self }
    }
}
