//! Killer's steps in words.

use super::{Names, list};
use crate::sudoku::board::sums::fit;
use crate::sudoku::board::{Digit, Digits};
use crate::sudoku::grade::{Candidates, Remainder, Technique};

/// More ways than this are counted rather than listed.
const MOST_LISTED: usize = 4;

impl Names<'_> {
    /// `the 12 cage at r4c2`
    pub(super) fn cage(&self, index: usize) -> String {
        let cage = &self.layout.cages()[index];
        format!("the {} cage at {}", cage.sum, self.cell(cage.cells.first().unwrap_or(0)))
    }

    fn remainder(&self, candidates: &Candidates, index: usize) -> (Remainder, String) {
        let cage = &self.layout.cages()[index];
        let rest = Remainder::of(candidates, cage.cells, cage.sum);
        let words = match rest.placed.is_empty() {
            true => format!("The {} cells of {} add up to {}", rest.empty.len(), self.cage(index), rest.sum),
            false => format!("In {}, {} must add up to {}", self.cage(index), self.cells(rest.empty, "and"), rest.sum),
        };
        (rest, words)
    }

    /// `, as 1+5 or 2+4`, or nothing if there are many ways.
    fn ways(&self, ways: impl Iterator<Item = Digits>) -> String {
        let written =
            |digits: Digits| digits.iter().map(|digit| self.digit(digit).to_string()).collect::<Vec<_>>().join("+");
        let ways: Vec<String> = ways.map(written).collect();
        if ways.len() > MOST_LISTED { String::new() } else { format!(", as {}", list(ways, "or")) }
    }

    fn fitting_ways(&self, candidates: &Candidates, rest: &Remainder) -> String {
        self.ways(rest.combinations(candidates).filter(|&digits| fit(&rest.candidates(candidates), digits).is_some()))
    }

    pub(super) fn cage_step(&self, candidates: &Candidates, technique: Technique, index: usize) -> String {
        let (rest, needs) = self.remainder(candidates, index);
        match technique {
            Technique::CageRemainder => {
                format!("There is one empty cell left in {}, and the sum is {} short.", self.cage(index), rest.sum)
            }
            Technique::CageSum => format!("{needs}{}.", self.ways(rest.combinations(candidates))),
            _ => format!(
                "{needs}{}. Some candidates fit with none that the other cells have left.",
                self.fitting_ways(candidates, &rest)
            ),
        }
    }

    pub(super) fn cage_digit(&self, candidates: &Candidates, index: usize, digit: Digit) -> String {
        let (rest, needs) = self.remainder(candidates, index);
        let (symbol, places) = (self.digit(digit), self.cells(rest.empty & candidates.places(digit), "or"));
        format!(
            "{needs}{}. Every way that is left uses the {symbol}, so it is in {places}.",
            self.fitting_ways(candidates, &rest)
        )
    }

    pub(super) fn implied_units(&self, index: usize) -> String {
        self.units(&self.layout.implied_sums()[index].units.clone().collect::<Vec<_>>())
    }

    pub(super) fn implied_sum(&self, candidates: &Candidates, index: usize) -> String {
        let (implied, size) = (&self.layout.implied_sums()[index], self.layout.size());
        let (total, cells) = (implied.units.len() * size * (size + 1) / 2, self.cells(implied.cells, "and"));
        let difference = match implied.inside {
            true => format!(
                "The cages wholly inside make {}, which leaves {} for {cells}.",
                total.saturating_sub(implied.sum),
                implied.sum
            ),
            false => format!(
                "The cages there make {}, so the extra {} is outside, in {cells}.",
                total + implied.sum,
                implied.sum
            ),
        };
        let rest = Remainder::of(candidates, implied.cells, implied.sum);
        let left = if rest.placed.is_empty() {
            String::new()
        } else {
            format!(" Less what is filled in, that is {} for {}.", rest.sum, self.cells(rest.empty, "and"))
        };
        format!("The digits of {} add up to {total}. {difference}{left}", self.implied_units(index))
    }
}
