//! The value of the `level` setting.

use crate::job::fields::fields;
use crate::job::values::{self, Parsed};
use crate::sudoku::grade::Level;

/// Which levels to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Levels {
    /// As few clues as can be had, at whatever level that gives.
    Any,
    /// These share the count in turn, easiest first.
    Each(Vec<Level>),
    /// Exactly so many of each, in this order.
    Counted(Vec<(Level, u64)>),
}

fields! {
    field -> Option<Levels> = |written| Levels::parse(&written.into_list());
}

impl Levels {
    /// Each text is a list such as `easy,hard` or `easy:40,medium:60`. No text is no choice.
    pub(crate) fn parse(texts: &[String]) -> Parsed<Option<Self>> {
        let (mut each, mut counted, mut has_any) = (Vec::new(), Vec::new(), false);
        for item in texts.iter().flat_map(|text| text.split(',')) {
            let (name, count) = item.split_once(':').map_or((item, None), |(name, count)| (name, Some(count)));
            let level = |name| values::named::<Level>(name).map_err(|cause| format!("{cause}, any"));
            match (name.trim().eq_ignore_ascii_case("any"), count) {
                (true, None) => has_any = true,
                (true, Some(_)) => return Err("any has no count of its own; set the count instead".into()),
                (false, None) => each.push(level(name)?),
                (false, Some(count)) => {
                    counted.push((level(name)?, values::count(count).map_err(|cause| format!("{item}: {cause}"))?))
                }
            }
        }
        let levels = match (has_any, each.is_empty(), counted.is_empty()) {
            (false, true, true) => return Ok(None),
            (true, true, true) => Self::Any,
            (true, ..) => return Err("any cannot be listed with other levels".into()),
            (false, false, true) => Self::Each(each),
            (false, true, false) => Self::Counted(counted),
            (false, false, false) => return Err(format!("{} has no count; give every level one, or none", each[0])),
        };
        levels.check().map(|()| Some(levels))
    }

    pub(crate) fn check(&self) -> Parsed<()> {
        if self.names().is_empty() {
            return Err("the list is empty".into());
        }
        let Self::Counted(counts) = self else { return Ok(()) };
        for (at, &(level, count)) in counts.iter().enumerate() {
            if count == 0 {
                return Err(format!("{level} has a count of 0; leave it out"));
            }
            if counts[..at].iter().any(|&(earlier, _)| earlier == level) {
                return Err(format!("{level} is counted twice; give it one count"));
            }
        }
        Ok(())
    }

    /// Each item as it would be typed.
    pub(crate) fn names(&self) -> Vec<String> {
        match self {
            Self::Any => vec!["any".into()],
            Self::Each(levels) => in_order(levels).iter().map(|level| level.name().into()).collect(),
            Self::Counted(counts) => counts.iter().map(|(level, count)| format!("{}:{count}", level.name())).collect(),
        }
    }
}

/// Easiest first, and each once.
pub fn in_order(levels: &[Level]) -> Vec<Level> {
    Level::ALL.into_iter().filter(|level| levels.contains(level)).collect()
}
