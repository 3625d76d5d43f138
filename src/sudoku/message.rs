//! What to say, before it is in any language: the id of a message, and its arguments.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::board::{Kind, Variant};
use super::grade::{Grade, Level, Rating, Technique};

/// `message!("result-place", cell, digit = 7)`. The id is one in `locales/en`.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::sudoku::Message { id: $id, args: vec![$((stringify!($name), message!(@value $name $($value)?).into())),*] }
    };
}
pub(crate) use message;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

impl Message {
    /// With one more argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

#[derive(Clone, Debug)]
pub enum Arg {
    /// It can choose a plural form.
    Number(u64),
    /// The same in every language, as a symbol or a user's title is.
    Text(String),
    Message(Message),
    List(Join, Vec<Arg>),
}

/// `static/js/words.js` says these.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        map.serialize_entry("id", self.id)?;
        map.serialize_entry("args", &self.args)?;
        map.end()
    }
}

impl Serialize for Arg {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(out),
            Self::Text(text) => text.serialize(out),
            Self::Message(message) => message.serialize(out),
            Self::List(join, items) => {
                let mut map = out.serialize_map(None)?;
                map.serialize_entry("join", join.id(false))?;
                map.serialize_entry("last", join.id(true))?;
                map.serialize_entry("items", items)?;
                map.end()
            }
        }
    }
}

/// How the items of a list are put together.
#[derive(Clone, Copy, Debug)]
pub enum Join {
    And,
    Or,
    OrElse,
    Semicolons,
    /// Each follows from the one before.
    Consequences,
    Sum,
    /// Each is less than the next.
    Rising,
    Facts,
    /// Facts that go to the next line with their dot.
    Heading,
    Sentences,
    SpokenRows,
    Spine,
}

impl Join {
    pub fn of<T: Into<Arg>>(self, items: impl IntoIterator<Item = T>) -> Arg {
        Arg::List(self, items.into_iter().map(Into::into).collect())
    }

    /// The message that adds an item to a list.
    pub fn id(self, is_last: bool) -> &'static str {
        match self {
            Self::And | Self::Or | Self::OrElse if !is_last => "list-comma",
            Self::And => "list-and",
            Self::Or => "list-or",
            Self::OrElse => "list-or-else",
            Self::Semicolons => "list-semicolon",
            Self::Consequences => "list-so",
            Self::Sum => "list-plus",
            Self::Rising => "list-less",
            Self::Facts => "list-facts",
            Self::Heading => "list-heading",
            Self::Sentences => "list-sentences",
            Self::SpokenRows => "grid-next-row",
            Self::Spine => "cover-spine",
        }
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<char> for Arg {
    fn from(symbol: char) -> Self {
        Self::Text(symbol.into())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Rating> for Arg {
    fn from(rating: Rating) -> Self {
        message!("rating", units = u64::from(rating.tenths() / 10), tenths = u64::from(rating.tenths() % 10)).into()
    }
}

impl Grade {
    /// The rating as readers see it, even beyond the ladder.
    pub(crate) fn shown_rating(&self) -> Arg {
        self.rating().map_or_else(|| message!("rating-beyond").into(), Arg::from)
    }
}

impl From<Level> for Arg {
    fn from(level: Level) -> Self {
        let id = match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
            Level::Expert => "level-expert",
            Level::Diabolical => "level-diabolical",
        };
        message!(id).into()
    }
}

impl From<Technique> for Arg {
    fn from(technique: Technique) -> Self {
        message!(technique.id()).into()
    }
}

impl From<Kind> for Arg {
    /// The usual size goes unsaid.
    fn from(kind: Kind) -> Self {
        let variant = message!(kind.variant().id());
        Self::Message(match (kind.variant(), kind.size()) {
            (_, 9) => variant,
            (Variant::Classic, size) => message!("kind-size", size),
            (_, size) => message!("kind-variant-and-size", variant, size),
        })
    }
}
