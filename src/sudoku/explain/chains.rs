//! The reasons for chains. A player sees for themselves what a placed digit rules out, so only placements are told.

use super::Names;
use crate::sudoku::grade::{Cause, Chain, Form, Inference};
use crate::sudoku::{Join, Message, message};

pub fn look(names: Names, chain: &Chain) -> Message {
    let start = &chain.branches[0][0];
    let (cell, digit) = (names.cell(start.candidate.cell), names.digit(start.candidate.digit));
    match chain.form {
        Form::Cell => message!("look-at-each-candidate", cell),
        Form::Region(unit) => message!("look-at-each-place", digit, unit = names.unit(unit)),
        _ => message!(if start.on { "look-if-placed" } else { "look-if-not-placed" }, cell, digit),
    }
}

pub fn paragraphs(names: Names, chain: &Chain) -> Vec<Message> {
    let (first, mut paragraphs) = (&chain.branches[0], Vec::new());
    let (start, end) = (first[0].candidate, &first[first.len() - 1]);
    match chain.form {
        Form::Cell => paragraphs.push(message!("chain-each-candidate", cell = names.cell(start.cell))),
        Form::Region(unit) => {
            paragraphs.push(message!("chain-each-place", digit = names.digit(start.digit), unit = names.unit(unit)))
        }
        _ => {}
    }
    paragraphs.extend(chain.branches.iter().map(|inferences| branch(names, inferences)));
    paragraphs.push(match chain.form {
        Form::Cycle => message!("chain-cycle"),
        Form::Forcing => message!("chain-forcing"),
        Form::Contradiction => message!(
            if end.on { "chain-also-not-placed" } else { "chain-also-placed" },
            cell = names.cell(end.candidate.cell),
            digit = names.digit(end.candidate.digit)
        ),
        Form::Double | Form::Cell | Form::Region(_) => message!("chain-cases-agree"),
    });
    paragraphs
}

fn branch(names: Names, branch: &[Inference]) -> Message {
    let Inference { candidate, on, .. } = branch[0];
    let (cell, digit) = (names.cell(candidate.cell), names.digit(candidate.digit));
    let is_told = |&(at, inference): &(usize, &Inference)| {
        inference.on || at + 1 == branch.len() || matches!(inference.cause, Cause::Pattern(_))
    };
    let told: Vec<_> = branch.iter().enumerate().skip(1).filter(is_told).map(|(_, told)| link(names, told)).collect();
    if told.is_empty() {
        return message!(if on { "chain-case-placed" } else { "chain-case-not-placed" }, cell, digit);
    }
    message!(
        if on { "chain-if-placed" } else { "chain-if-not-placed" },
        cell,
        digit,
        links = Join::Consequences.of(told)
    )
}

fn link(names: Names, inference: &Inference) -> Message {
    let (cell, digit) = (names.cell(inference.candidate.cell), names.digit(inference.candidate.digit));
    match (&inference.cause, inference.on) {
        (Cause::Unit(unit), true) => message!("chain-link-only-place", cell, digit, unit = names.unit(*unit)),
        (_, true) => message!("chain-link-placed", cell, digit),
        (Cause::Pattern(step), false) => message!("chain-link-pattern", cell, digit, technique = step.technique),
        (_, false) => message!("chain-link-not-placed", cell, digit),
    }
}
