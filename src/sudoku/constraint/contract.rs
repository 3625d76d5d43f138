//! What a constraint gives the solver, the grader, the figure, the page and the generator.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::sudoku::Message;
use crate::sudoku::board::{Bar, Cell, CellSet, Digit, Digits, Grid, Kind, Layout, Marking};
use crate::sudoku::explain::Names;
use crate::sudoku::figure::Figure;
use crate::sudoku::generate::Stream;
use crate::sudoku::grade::{Candidates, Evidence, Level, Rule, Step};

/// It holds nothing itself. A puzzle's markings are in its layout.
pub trait Constraint: Sync {
    fn profile(&self) -> &'static Profile;

    /// The numbers of givens that easy and medium puzzles are made with.
    fn clues(&self, size: usize) -> [RangeInclusive<usize>; 2];

    /// How many levels a 9x9 offers, from easy up.
    fn levels(&self) -> usize {
        Level::ALL.len()
    }

    /// Why markings from a file or a link make no puzzle. Each is known to have different cells of the board.
    fn check(&self, _kind: Kind, _markings: &[Marking]) -> Result<(), String> {
        Ok(())
    }

    /// Groups of cells whose digits differ. Their cells become peers, which every technique then uses.
    fn apart(&self, _kind: Kind, _markings: &[Marking]) -> Vec<CellSet> {
        Vec::new()
    }

    /// What is never a candidate.
    fn bars(&self, _kind: Kind, _markings: &[Marking]) -> Vec<Bar> {
        Vec::new()
    }

    /// The groups of cells that [`Self::narrow`] is asked about. If there are any, they must state all of the rule.
    fn relations<'a>(&self, layout: &'a Layout) -> &'a [Marking] {
        layout.markings()
    }

    /// Prunes the candidates of a relation's cells, in the order of its path. It empties one if nothing fits.
    fn narrow(&self, _relation: &Marking, _open: &mut [Digits]) {}

    /// The filled cells that break the rule, alone or with one other.
    fn breaches(&self, layout: &Layout, digits: &[Digit]) -> CellSet {
        let mut breaches = CellSet::NONE;
        for relation in self.relations(layout) {
            let fits = |cells: &[Cell]| {
                let shown = |cell| if cells.contains(&cell) { Digits::of(digits[cell]) } else { layout.digits() };
                !self.narrowed(relation, &shown).contains(&Digits::NONE)
            };
            let (sound, wrong): (Vec<Cell>, Vec<Cell>) =
                relation.path().filter(|&cell| digits[cell] != 0).partition(|&cell| fits(&[cell]));
            let clashing = sound.iter().filter(|&&cell| sound.iter().any(|&other| !fits(&[cell, other])));
            breaches |= wrong.iter().chain(clashing).copied().collect();
        }
        breaches
    }

    /// What a relation's cells keep of the candidates that `open` gives them.
    fn narrowed(&self, relation: &Marking, open: &dyn Fn(Cell) -> Digits) -> ArrayVec<Digits, { Marking::MOST_CELLS }> {
        let mut kept: ArrayVec<_, _> = relation.path().map(open).collect();
        self.narrow(relation, &mut kept);
        kept
    }

    /// Its rows of the ladder, easiest first.
    fn rules(&self) -> &'static [Rule];

    /// One of its own steps in words.
    fn argue(&self, names: Names, candidates: &Candidates, step: &Step, evidence: &Evidence) -> Argument;

    /// `sum_size` is the type size for any numbers.
    fn draw(&self, _figure: &mut Figure, _markings: &[Marking], _sum_size: f32) {}

    /// What a screen reader says in place of the drawing.
    fn labels(&self, _layout: &Layout) -> Vec<Label> {
        Vec::new()
    }

    /// Markings that are true of a finished grid. `None` is bad luck. Every seed hangs on its draws.
    fn mark(&self, _solution: &Grid, _stream: &mut Stream) -> Option<Vec<Marking>> {
        Some(Vec::new())
    }

    /// The markings for a link, as runs of digits with hyphens between them. Printed codes hold these for ever.
    fn pack(&self, _layout: &Layout) -> String {
        String::new()
    }

    /// Takes each run as its digits. Whatever does not pack to the same again is refused, so it need check nothing.
    fn unpack(&self, _kind: Kind, _runs: &[Vec<usize>]) -> Vec<Written> {
        Vec::new()
    }

    /// A picture of the rule, for a book's lesson.
    fn sample(&self) -> Option<Sample> {
        None
    }
}

/// The plain facts about a constraint. Texts are the ids of messages, but for `marking`.
pub struct Profile {
    /// What an error calls one of a puzzle's markings, if puzzles have any.
    pub marking: Option<&'static str>,
    /// Whether the order of a marking's cells means something.
    pub is_directed: bool,
    /// Whether two digits that trade places within their units always keep the rule. Unique rectangles need that.
    pub is_swap_safe: bool,
    pub uses_values: bool,
    /// How far its markings reach in from a cell's sides, as a part of the cell. Candidates keep clear of that.
    pub reach: f32,
    /// The rule for a reader, and for a child whose sheet may have other kinds too.
    pub rule: &'static str,
    pub rule_for_children: &'static str,
    /// One of its own singles in a few words, for a list of them.
    pub single: &'static str,
    /// It goes with the sample.
    pub lesson: &'static str,
    /// What each level takes, from easy up. The rest are as for a classic.
    pub needs: &'static [&'static str],
}

/// A marking as a file or a link gives it, before it is checked.
#[derive(Clone, Debug)]
pub struct Written {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl Written {
    pub fn new(cells: &[Cell], value: usize) -> Self {
        Self { cells: cells.into(), value }
    }
}

pub struct Argument {
    /// Where to look, without giving the step away.
    pub look: Message,
    pub why: Vec<Message>,
    /// A book's hint.
    pub advice: Message,
}

/// Something that is said of each of some cells.
pub struct Label {
    pub cells: CellSet,
    pub text: Message,
}

/// A grid of the variant's smallest size, with a few digits that keep the rule.
#[derive(Default)]
pub struct Sample {
    pub markings: Vec<Marking>,
    pub digits: &'static [(Cell, Digit)],
    pub shaded: CellSet,
}
