//! The engine's reasons for making no puzzle, as errors that say what to loosen.

use super::run::Run;
use crate::job::{Error, Phrase, phrase, setting};
use crate::sudoku::board::Kind;
use crate::sudoku::generate::{Bound, Refusal, Symmetry};
use crate::sudoku::grade::{self, Level, Rating};

pub fn error(refusal: Refusal, run: &Run, kind: Kind, level: Option<Level>) -> Error {
    let no_symmetry = || setting("symmetry").to(Symmetry::None.name());
    let error = match refusal {
        Refusal::NoSuchLevel(level) => {
            let offered: Vec<_> = grade::level_ranges(kind).map(|range| range.level.name()).collect();
            Error::unmet(format!("{kind} has no such level"))
                .blame(setting("level").to(level))
                .advise(format!("choose from {}", offered.join(", ")))
        }
        Refusal::TooManyClues { most } => Error::unmet(format!("a {kind} puzzle has at most {most} clues"))
            .blame(setting("clues"))
            .advise("ask for fewer"),
        Refusal::TooFewClues { fewest } => {
            Error::unmet(format!("no {kind} puzzle with fewer than {fewest} clues has one solution"))
                .blame(setting("clues"))
                .advise("ask for 21 or more, as fewer are very rare")
        }
        Refusal::CluesAgainstSymmetry => {
            Error::unmet(format!("{} symmetry cannot leave that many clues", run.criteria.symmetry.name()))
                .blame(setting("clues"))
                .advise(phrase!["widen the range or use ", no_symmetry()])
        }
        Refusal::TooHardForSize { hardest } => {
            Error::unmet(format!("puzzles of {kind} rated above {hardest} take too long to find")).advise(phrase![
                "lower ",
                setting("rating"),
                ", or choose an easier ",
                setting("technique")
            ])
        }
        Refusal::NoSuchTechnique(technique) => {
            let error = match technique.variant() {
                Some(own) => Error::unmet(format!("only {} puzzles need it", own.name()))
                    .advise(phrase!["add ", setting("variant").to(own.name())]),
                None => Error::unmet(format!("it is unsound under the {} rule", kind.variant().name()))
                    .advise("choose another"),
            };
            error.blame(setting("technique").to(technique))
        }
        Refusal::NoMinutes => {
            let way_out = match run.origin {
                Some(_) => phrase!["give ", setting("minutes"), " only to the sections of classic puzzles"],
                None => phrase!["choose by ", setting("level"), " instead"],
            };
            Error::unmet(format!("a {kind} puzzle has no estimate of time: only a classic 9x9 has"))
                .blame(setting("minutes"))
                .advise(way_out)
        }
        Refusal::NoSuchRating(bounds) => {
            let bounds = Phrase::join(bounds.iter().map(describe).collect(), " and ");
            Error::unmet(phrase!["no step on the scale has a rating that meets ", bounds])
                .advise("widen or drop an option")
        }
        Refusal::TooRare { hits, attempts } => {
            let criteria = &run.criteria;
            let may_be_symmetry = (criteria.clues.is_some() || kind.size() <= 6) && criteria.symmetry != Symmetry::None;
            let ways = [
                (criteria.clues.is_some(), phrase!["widen ", setting("clues"), " or leave it out"]),
                (criteria.rating.is_some(), phrase!["widen ", setting("rating")]),
                (criteria.technique.is_some(), phrase!["choose a commoner ", setting("technique")]),
                (criteria.minutes.is_some(), phrase!["widen ", setting("minutes"), minutes_advice(level)]),
                (criteria.minutes.is_some() && level.is_none(), phrase!["name a ", setting("level")]),
                (level.is_some(), phrase!["choose another ", setting("level"), ", or any"]),
                (may_be_symmetry, phrase!["use ", no_symmetry()]),
            ];
            let ways = ways.into_iter().filter(|(applies, _)| *applies).map(|(_, way)| way).collect();
            let level = level.map_or("any", Level::name);
            Error::unmet(format!(
                "such {kind} puzzles at level {level} are too rare: fewer than {hits} came up in {attempts} attempts"
            ))
            .advise(phrase!["To loosen the request, ", Phrase::join(ways, "; or ")])
        }
    };
    error.in_section(run.origin)
}

/// With no level, the range may be too quick or too slow, so both ends are given.
fn minutes_advice(level: Option<Level>) -> String {
    let most = |level| format!("most {level} ones take {}", usual_minutes(level));
    match level {
        Some(level) => format!(" ({})", most(level)),
        None => format!(" ({}, and {})", most(Level::Easy), most(Level::Diabolical)),
    }
}

/// What about nine in ten of a level's usual puzzles take. A test holds these to the estimate.
fn usual_minutes(level: Level) -> &'static str {
    match level {
        Level::Easy => "2.5-3.5",
        Level::Medium => "4-10",
        Level::Hard => "8-18",
        Level::Expert => "9-19",
        Level::Diabolical => "11-22",
    }
}

fn describe(bound: &Bound) -> Phrase {
    let source = match bound {
        Bound::Rating(_) => setting("rating"),
        Bound::Technique(technique) => setting("technique").to(technique),
        Bound::Level(level, _) => setting("level").to(level),
    };
    let ratings = bound.ratings();
    match *ratings.end() {
        Rating::MAX => phrase![source, format!(" ({} and up)", ratings.start())],
        end => phrase![source, format!(" ({} to {end})", ratings.start())],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::generate::{Criteria, Recipe};

    #[test]
    fn a_refusal_says_truly_what_most_of_a_level_take() {
        for level in grade::level_ranges(Kind::CLASSIC).map(|range| range.level) {
            let range = usual_minutes(level);
            let [low, high] = <[&str; 2]>::from(range.split_once('-').unwrap()).map(|end| end.parse::<f64>().unwrap());
            let recipe = Recipe::new(Kind::CLASSIC, Some(level), &Criteria::default()).unwrap();
            let made = recipe.make("1", &Vec::from_iter(1..=300)).unwrap();
            let within = made.iter().filter(|made| (low..=high).contains(&made.puzzle.minutes().unwrap())).count();
            assert!((255..=294).contains(&within), "{level}: {within} of 300 in {range}");
        }
    }
}
