//! One step in words: where to look, why, and what follows.

use super::{Names, Pattern, list};
use crate::sudoku::board::{Candidate, Cell, CellSet, Digit, Digits};
use crate::sudoku::grade::{Candidates, Effect, Escape, Link, Reason, Set, Step};

pub struct Wording {
    /// Where to look, without giving the step away.
    pub look: String,
    /// Paragraphs.
    pub why: Vec<String>,
    pub result: String,
}

impl Names<'_> {
    pub fn wording(&self, candidates: &Candidates, step: &Step) -> Wording {
        Wording {
            look: format!("Look at {}.", self.place_of(candidates, step)),
            why: self.why(candidates, step),
            result: self.result(&step.effect),
        }
    }

    /// A single in a few words, for a list of them.
    pub fn single(&self, step: &Step) -> String {
        let claim = step.effect.placed().map(|placed| self.claim(placed, true)).unwrap_or_default();
        match step.reason {
            Reason::LastCell { unit } => format!("{claim} (last cell in {})", self.unit(unit)),
            Reason::HiddenSingle { unit } => format!("{claim} (only place in {})", self.unit(unit)),
            Reason::Cage(_) => format!("{claim} (last cell in its cage)"),
            _ => format!("{claim} (nothing else fits)"),
        }
    }

    /// What to look at: `the 7s in rows 2 and 5`.
    pub fn place_of(&self, candidates: &Candidates, step: &Step) -> String {
        match &step.reason {
            Reason::LastCell { unit } | Reason::HiddenSingle { unit } => self.unit(*unit),
            Reason::NakedSet(set) | Reason::HiddenSet(set) => self.unit(set.unit),
            Reason::Direct { first, .. } => self.place_of(candidates, first),
            Reason::Confined { digit, bases, .. } => format!("the {}s in {}", self.digit(*digit), self.units(bases)),
            Reason::StrongLinks { digit, links, .. } => {
                let mut units: Vec<_> = links.iter().map(|link| link.unit).collect();
                units.sort_unstable();
                format!("the {}s in {}", self.digit(*digit), self.units(&units))
            }
            Reason::Deadly { pair: None, .. } => "the few cells with more than two candidates".into(),
            Reason::Chain(chain) => self.chain_start(chain),
            Reason::Cage(cage) | Reason::CageDigit { cage, .. } => self.cage(*cage),
            Reason::ImpliedSum(index) => format!("the total of {}", self.implied_units(*index)),
            _ => self.cells(Pattern::of(candidates, step).cells, "and"),
        }
    }

    fn result(&self, effect: &Effect) -> String {
        let removed = match effect {
            Effect::Place(candidate) => return format!("So {}.", self.claim(*candidate, true)),
            Effect::Remove(removed) => removed,
        };
        // Digits that go from the same cells are named together.
        let mut groups: Vec<(Digits, CellSet)> = Vec::new();
        for digit in removed.iter().map(|candidate| candidate.digit).collect::<Digits>().iter() {
            let cells =
                removed.iter().filter(|candidate| candidate.digit == digit).map(|candidate| candidate.cell).collect();
            match groups.iter_mut().find(|(_, others)| *others == cells) {
                Some((digits, _)) => *digits |= Digits::of(digit),
                None => groups.push((Digits::of(digit), cells)),
            }
        }
        let parts = groups
            .iter()
            .map(|&(digits, cells)| format!("{} from {}", self.digits(digits, "and"), self.cells(cells, "and")));
        format!("Remove {}.", parts.collect::<Vec<_>>().join("; "))
    }

    fn why(&self, candidates: &Candidates, step: &Step) -> Vec<String> {
        let Candidate { cell, digit } = step.effect.placed().unwrap_or(Candidate::new(0, 1));
        let (cell, placed) = (self.cell(cell), self.digit(digit));
        let sentence = match &step.reason {
            Reason::LastCell { unit } => format!("There is one empty cell left in {}.", self.unit(*unit)),
            Reason::HiddenSingle { unit } => format!("Only one cell in {} can hold the {placed}.", self.unit(*unit)),
            Reason::NakedSingle => format!("Everything but one candidate is ruled out for {cell}."),
            Reason::Direct { first, unit } => {
                format!(
                    "{} That leaves one place for the {placed} in {}.",
                    self.why(candidates, first).concat(),
                    self.unit(*unit)
                )
            }
            Reason::Confined { digit, bases, covers } => self.confined(*digit, bases, covers),
            Reason::NakedSet(Set { unit, cells, digits }) => format!(
                "Between them, {} can hold only {}, so no other cell in {} can.",
                self.cells(*cells, "and"),
                self.digits(*digits, "and"),
                self.unit(*unit)
            ),
            Reason::HiddenSet(Set { unit, cells, digits }) => format!(
                "In {}, the digits {} fit only in {}, so those cells can hold nothing else.",
                self.unit(*unit),
                self.digits(*digits, "and"),
                self.cells(*cells, "and")
            ),
            Reason::StrongLinks { digit, links, ring } => self.strong_links(*digit, links, *ring),
            Reason::Wing { pivot, pincers, digit } => self.wing(candidates, *pivot, *pincers, *digit),
            Reason::LargeWing { set, wing, linked } => self.large_wing(candidates, set, *wing, *linked),
            Reason::Aligned { base, excluders } => format!(
                "Try every way to fill {}. With a struck candidate, each way either repeats a digit or leaves nothing for {}.",
                self.cells(*base, "and"),
                self.cells(*excluders, "or")
            ),
            Reason::Deadly { cells, pair, extras, escape } => {
                self.deadly(*cells, *pair, extras) + &self.escape(extras, escape)
            }
            Reason::Chain(chain) => return self.chain(chain),
            Reason::Cage(cage) => self.cage_step(candidates, step.technique, *cage),
            Reason::CageDigit { cage, digit } => self.cage_digit(candidates, *cage, *digit),
            Reason::ImpliedSum(index) => self.implied_sum(candidates, *index),
        };
        vec![sentence]
    }

    fn confined(&self, digit: Digit, bases: &[usize], covers: &[usize]) -> String {
        let (digit, base, cover) = (self.digit(digit), self.units(bases), self.units(covers));
        if bases.len() == 1 {
            return format!("In {base}, the {digit} must lie in {cover}, so it cannot be anywhere else in {cover}.");
        }
        format!("In {base}, the {digit}s must lie in {cover}. However they fall, they use up the {digit}s of {cover}.")
    }

    fn strong_links(&self, digit: Digit, links: &[Link], ring: bool) -> String {
        let digit = self.digit(digit);
        let end = |cells: CellSet| match cells.len() {
            1 => self.cells(cells, "or"),
            _ => format!("one of {}", self.cells(cells, "and")),
        };
        let (first, last) = (end(links[0].ends[0]), end(links[links.len() - 1].ends[1]));
        let mut words =
            format!("In {}, the {digit} is in {first} or in {}.", self.unit(links[0].unit), end(links[0].ends[1]));
        for (at, link) in links.iter().enumerate().skip(1) {
            let opening = if at == 1 { "The second choice" } else { "That" };
            let (unit, ruled_out) = (self.unit(link.unit), self.cells(link.ends[0], "and"));
            words += &format!(
                " {opening} rules out {ruled_out}, which puts the {digit} of {unit} in {}.",
                end(link.ends[1])
            );
        }
        if ring {
            return format!(
                "{words} The ends see each other, so the links form a ring, with the {digit} on one side of every joint."
            );
        }
        format!("{words} So the {digit} is in {first} or in {last}, and cannot be in a cell that sees them all.")
            .replace(
                "them all",
                if links[0].ends[0].len() + links[links.len() - 1].ends[1].len() == 2 { "both" } else { "them all" },
            )
    }

    fn wing(&self, candidates: &Candidates, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> String {
        let (name, shared) = (self.cell(pivot), self.digit(digit));
        let case = |pincer| {
            let other = self.digits(candidates.of(pincer) - Digits::of(digit), "or");
            format!("If it is {other}, then {} is {shared}.", self.cell(pincer))
        };
        let (count, every) =
            if candidates.of(pivot).contains(digit) { ("three", "all three") } else { ("two", "both") };
        format!(
            "{name} is {}. {} {} One of the {count} cells is always {shared}, so no cell that sees {every} can be.",
            self.digits(candidates.of(pivot), "or"),
            case(pincers[0]),
            case(pincers[1])
        )
    }

    fn large_wing(&self, candidates: &Candidates, set: &Set, wing: Cell, linked: Digits) -> String {
        let (name, held) = (self.cell(wing), candidates.of(wing));
        let opening = format!(
            "Between them, {} hold {}: one more candidate than there are cells. {name} is {}.",
            self.cells(set.cells, "and"),
            self.digits(set.digits, "and"),
            self.digits(held, "or")
        );
        match (held - linked).only().map(|digit| self.digit(digit)) {
            Some(other) => format!(
                "{opening} If it is {0}, those cells lose their {0} and must use all the rest, {other} included. \
                 Either way, one of these cells is {other}.",
                self.digits(linked, "or")
            ),
            None => format!(
                "{opening} Whichever it is, those cells lose it and must use all the rest, so each of these digits is in one of these cells."
            ),
        }
    }

    fn deadly(&self, cells: CellSet, pair: Option<Digits>, extras: &[Candidate]) -> String {
        let threat = match pair {
            Some(pair) => format!(
                "If {} held only {}, the two could be swapped, and the puzzle would have two solutions.",
                self.cells(cells, "and"),
                self.digits(pair, "and")
            ),
            None => "Without the boxed candidates, every cell would have two and every digit two places in each unit, \
                     which never gives just one solution."
                .into(),
        };
        let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
        let choice = |cell| {
            let digits = extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect();
            format!("{} is {}", self.cell(cell), self.digits(digits, "or"))
        };
        format!("{threat} So {}.", list(roof.iter().map(choice), "or else"))
    }

    fn escape(&self, extras: &[Candidate], escape: &Escape) -> String {
        let roof = self.cells(extras.iter().map(|extra| extra.cell).collect(), "and");
        match escape {
            Escape::OneCell => String::new(),
            Escape::OneDigit(digit) => format!(" No cell that sees {roof} can be {}.", self.digit(*digit)),
            Escape::NakedSet(Set { unit, cells, digits }) => format!(
                " With {}, that uses up {} in {}.",
                self.cells(*cells, "and"),
                self.digits(*digits, "and"),
                self.unit(*unit)
            ),
            Escape::HiddenSet(Set { unit, cells, digits }) => format!(
                " Those cells can then take only one of {}, and the only other room for them in {} is {}.",
                self.digits(*digits, "and"),
                self.unit(*unit),
                self.cells(*cells, "and")
            ),
            Escape::Locked { unit, digit } => format!(
                " One of the two must also hold the {} of {}, which leaves no room for anything else.",
                self.digit(*digit),
                self.unit(*unit)
            ),
        }
    }
}
