//! Why a job failed: the cause, the setting at fault, and a way out.

use std::path::Path;
use std::{fmt, io};

use super::{Phrase, Setting};

pub type Result<T> = std::result::Result<T, Error>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A setting has a value that it cannot have, or two cannot go together.
    Usage,
    /// The settings are sound, but ask for what cannot be had.
    Unmet,
    /// What is in one of the user's files or folders cannot be used.
    Input,
    /// Something could not be read or written.
    Io(io::ErrorKind),
}

/// Why a job failed. It displays as one whole message, with settings named as in `gen-site.toml`.
///
/// ```
/// use gen_site::{ErrorKind, ListSpec};
///
/// let mut spec = ListSpec::default();
/// spec.puzzles.technique = Some("cage-sum".into());
/// let error = gen_site::write_list(&spec, &mut std::io::sink(), &|_| {}).unwrap_err();
///
/// assert_eq!((error.kind(), error.setting()), (ErrorKind::Unmet, Some("technique")));
/// assert_eq!(error.way_out().unwrap(), r#"add `variant = "killer"`"#);
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    section: Option<usize>,
    setting: Option<Setting>,
    cause: Phrase,
    way_out: Option<Phrase>,
    /// Lines that each start with a place in a file, where the cause is that there are any.
    mistakes: Vec<String>,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The key of the setting at fault, if one is.
    pub fn setting(&self) -> Option<&str> {
        self.0.setting.as_ref().map(|setting| setting.name)
    }

    /// The position of the section at fault, from 0, if one is.
    pub fn section(&self) -> Option<usize> {
        self.0.section
    }

    /// What is wrong.
    pub fn cause(&self) -> String {
        self.0.cause.spelt(Setting::as_key)
    }

    /// What to do about it, where that is known.
    pub fn way_out(&self) -> Option<String> {
        self.0.way_out.as_ref().map(|way| way.spelt(Setting::as_key))
    }

    fn new(kind: ErrorKind, cause: Phrase) -> Self {
        Self(Box::new(Details { kind, section: None, setting: None, cause, way_out: None, mistakes: Vec::new() }))
    }

    pub(crate) fn usage(cause: impl Into<Phrase>) -> Self {
        Self::new(ErrorKind::Usage, cause.into())
    }

    pub(crate) fn unmet(cause: impl Into<Phrase>) -> Self {
        Self::new(ErrorKind::Unmet, cause.into())
    }

    pub(crate) fn input(cause: impl Into<Phrase>) -> Self {
        Self::new(ErrorKind::Input, cause.into())
    }

    /// `failure` says what could not be done, such as `cannot read a.txt`.
    pub(crate) fn io(failure: &str, error: &io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), format!("{failure}: {error}").into())
    }

    pub(crate) fn blame(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// `place` is such as `intro.md:7`.
    pub(crate) fn at(mut self, place: &str) -> Self {
        self.0.cause = Phrase::from(format!("{place}: ")).then(self.0.cause);
        self
    }

    pub(crate) fn in_section(mut self, section: Option<usize>) -> Self {
        self.0.section = section;
        self
    }

    pub(crate) fn advise(mut self, way_out: impl Into<Phrase>) -> Self {
        self.0.way_out = Some(way_out.into());
        self
    }

    pub(crate) fn after(mut self, mistakes: Vec<String>) -> Self {
        self.0.mistakes = mistakes;
        self
    }

    pub(crate) fn mistakes(&self) -> &[String] {
        &self.0.mistakes
    }

    /// All but the mistakes, on one line.
    pub(crate) fn summary(&self, spell: fn(&Setting) -> String) -> String {
        let mut text = String::new();
        if let Some(section) = self.0.section {
            text += &format!("section {}: ", section + 1);
        }
        if let Some(setting) = &self.0.setting {
            text += &format!("{}: ", spell(setting));
        }
        text += &self.0.cause.spelt(spell);
        if let Some(way_out) = self.0.way_out.as_ref().map(|way| way.spelt(spell)) {
            text += if way_out.starts_with(char::is_uppercase) { ". " } else { "; " };
            text += &way_out;
        }
        text
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.mistakes().iter().try_for_each(|mistake| writeln!(out, "{mistake}"))?;
        out.write_str(&self.summary(Setting::as_key))
    }
}

impl std::error::Error for Error {}

/// An I/O error always names its path.
pub trait IoContext<T> {
    /// `action` is such as `read` or `write`.
    fn cannot(self, action: &str, path: &Path) -> Result<T>;

    /// For a stream, which has no path.
    fn cannot_write_output(self) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|error| Error::io(&format!("cannot {action} {}", path.display()), &error))
    }

    fn cannot_write_output(self) -> Result<T> {
        self.map_err(|error| Error::io("cannot write the output", &error))
    }
}
