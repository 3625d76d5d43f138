//! Chains in words. A player sees for themselves what a placed digit rules out, so only placements are told.

use super::Names;
use crate::sudoku::grade::{Cause, Chain, Form, Inference};

impl Names<'_> {
    pub(super) fn chain_start(&self, chain: &Chain) -> String {
        let start = chain.branches[0][0].candidate;
        match chain.form {
            Form::Cell => format!("what follows from each candidate of {}", self.cell(start.cell)),
            Form::Region(unit) => {
                format!("what follows from each place for the {} in {}", self.digit(start.digit), self.unit(unit))
            }
            _ => format!("what follows if {}", self.claim(start, chain.branches[0][0].on)),
        }
    }

    pub(super) fn chain(&self, chain: &Chain) -> Vec<String> {
        let (first, mut paragraphs) = (&chain.branches[0], Vec::new());
        let (start, end) = (first[0].candidate, &first[first.len() - 1]);
        match chain.form {
            Form::Cell => paragraphs.push(format!("Try each candidate of {}.", self.cell(start.cell))),
            Form::Region(unit) => {
                paragraphs.push(format!("Try each place for the {} in {}.", self.digit(start.digit), self.unit(unit)))
            }
            _ => {}
        }
        paragraphs.extend(chain.branches.iter().map(|branch| self.branch(branch)));
        paragraphs.push(match chain.form {
            Form::Cycle => "The loop closes, so either all its ringed candidates are true or all its boxed ones are. \
                            A candidate that sees one of each is false both ways."
                .into(),
            Form::Forcing => "That contradicts the start.".into(),
            Form::Contradiction => {
                format!("But it also follows that {}, so the start is wrong.", self.claim(end.candidate, !end.on))
            }
            Form::Double | Form::Cell | Form::Region(_) => "Every case ends the same way.".into(),
        });
        paragraphs
    }

    fn branch(&self, branch: &[Inference]) -> String {
        let assumed = self.claim(branch[0].candidate, branch[0].on);
        let is_told = |&(at, inference): &(usize, &Inference)| {
            inference.on || at + 1 == branch.len() || matches!(inference.cause, Cause::Pattern(_))
        };
        let told: Vec<String> =
            branch.iter().enumerate().skip(1).filter(is_told).map(|(_, inference)| self.inference(inference)).collect();
        if told.is_empty() {
            format!("One case is that {assumed}.")
        } else {
            format!("If {assumed}, then {}.", told.join(", so "))
        }
    }

    fn inference(&self, inference: &Inference) -> String {
        let claim = self.claim(inference.candidate, inference.on);
        match &inference.cause {
            Cause::Unit(unit) if inference.on => format!("{claim} (only place left in {})", self.unit(*unit)),
            Cause::Pattern(step) => format!("{claim} ({})", step.technique.title()),
            _ => claim,
        }
    }
}
