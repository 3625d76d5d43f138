//! What a player is asked to do.

use crate::sudoku::board::{Kind, Symbols, Variant};
use crate::sudoku::grade::Level;
use crate::sudoku::{Arg, Join, Message, message};

pub fn rules(kind: Kind, symbols: &Symbols) -> Arg {
    if symbols.are_pictures() {
        return picture_rules(kind, &symbols.all()[..kind.size()]);
    }
    let (used, mut listed) = (&symbols.all()[..kind.size()], Vec::<Arg>::new());
    for run in used.chunk_by(|a, b| a.is_ascii_alphanumeric() && u32::from(*a) + 1 == u32::from(*b)) {
        match *run {
            [first, _, .., last] => listed.push(message!("symbol-range", first, last).into()),
            _ => listed.extend(run.iter().map(|&symbol| Arg::from(symbol))),
        }
    }
    let id = match kind.variant() {
        Variant::X => "rules-x",
        Variant::Windoku => "rules-windoku",
        Variant::Jigsaw => "rules-jigsaw",
        Variant::Samurai => "rules-grids",
        _ => "rules-classic",
    };
    let mut sentences = vec![message!(id, symbols = Join::And.of(listed))];
    sentences.extend(kind.variant().profile().map(|profile| message!(profile.rule)));
    if kind.variant().uses_values() && used != &Symbols::default().all()[..kind.size()] {
        sentences.push(match kind.variant() {
            Variant::Killer => message!("rules-cage-symbols", size = kind.size()),
            _ => message!("rules-values", values = values(used)),
        });
    }
    Join::Sentences.of(sentences)
}

fn picture_rules(kind: Kind, pictures: &[char]) -> Arg {
    let id = match kind.variant() {
        Variant::X => "picture-rules-x",
        Variant::Windoku => "picture-rules-windoku",
        Variant::Jigsaw => "picture-rules-jigsaw",
        Variant::Samurai => "picture-rules-grids",
        _ => "picture-rules-classic",
    };
    let mut sentences = vec![message!(id, pictures = Join::And.of(pictures.iter().copied()))];
    if kind.variant() == Variant::Killer {
        sentences.push(message!("picture-rules-cages", values = values(pictures)));
    } else if let Some(profile) = kind.variant().profile() {
        sentences.push(message!(profile.rule));
        sentences.extend(profile.uses_values.then(|| message!("rules-values", values = values(pictures))));
    }
    Join::Sentences.of(sentences)
}

/// What each symbol counts as.
fn values(symbols: &[char]) -> Arg {
    Join::And.of(symbols.iter().zip(1usize..).map(|(&picture, number)| message!("picture-value", picture, number)))
}

/// What it takes to solve the puzzles of a level.
pub fn level_needs(kind: Kind, level: Level) -> Message {
    if let Some(id) = kind.variant().profile().and_then(|profile| profile.needs.get(level as usize)) {
        return message!(id);
    }
    message!(match (kind.variant(), level) {
        (Variant::Jigsaw, Level::Easy) => "needs-easy-jigsaw",
        (_, Level::Easy) => "needs-easy",
        (_, Level::Medium) if kind.size() <= 6 => "needs-medium-small",
        (_, Level::Medium) => "needs-medium",
        (_, Level::Hard) if kind.size() == 6 => "needs-hard-small",
        (_, Level::Hard) => "needs-hard",
        (_, Level::Expert) => "needs-expert",
        (_, Level::Diabolical) => "needs-diabolical",
    })
}
