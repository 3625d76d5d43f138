//! What a reader is told of how hard a puzzle is: its level, its rating and its time.

use serde::{Deserialize, Serialize};

use super::effort::Minutes;
use super::grade::{Grade, Level};
use super::message::{Arg, message};

/// The figures that an owner has left out.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Withheld {
    pub ratings: bool,
    pub minutes: bool,
}

pub struct Difficulty {
    pub level: Level,
    pub rating: Option<Arg>,
    pub minutes: Option<Minutes>,
}

impl Difficulty {
    pub fn in_full(grade: &Grade, minutes: Option<Minutes>, withheld: Withheld) -> Self {
        Self {
            level: grade.level(),
            rating: (!withheld.ratings).then(|| grade.shown_rating()),
            minutes: minutes.filter(|_| !withheld.minutes),
        }
    }

    /// Below hard, nearly all of a level's puzzles have one rating, so a time takes its place.
    pub fn for_caption(self) -> Self {
        let is_worth_saying = self.minutes.is_none() || self.level >= Level::Hard;
        Self { rating: self.rating.filter(|_| is_worth_saying), ..self }
    }

    /// `Hard 3.2` and `about 12 min`. The level is left out if the puzzle's name says it.
    pub fn facts(self, is_named_by_level: bool) -> Vec<Arg> {
        let grade = match (self.rating, is_named_by_level) {
            (Some(rating), true) => Some(message!("puzzle-rating", rating).into()),
            (Some(rating), false) => Some(message!("puzzle-level-and-rating", level = self.level, rating).into()),
            (None, true) => None,
            (None, false) => Some(self.level.into()),
        };
        grade.into_iter().chain(self.minutes.map(Arg::from)).collect()
    }
}

impl From<Minutes> for Arg {
    fn from(minutes: Minutes) -> Self {
        message!("puzzle-minutes", minutes = minutes.rounded()).into()
    }
}
