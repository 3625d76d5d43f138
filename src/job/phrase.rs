//! Text that names settings, without saying how they are spelt: that differs on a command line and in a file.

/// `phrase!["use ", setting("symmetry").to("none")]`
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => { $crate::job::Phrase::default()$(.then($part))+ };
}
pub(crate) use phrase;

/// A key of a spec, and perhaps a value for it.
#[derive(Clone, Debug)]
pub struct Setting {
    pub name: &'static str,
    pub value: Option<String>,
}

pub fn setting(name: &'static str) -> Setting {
    Setting { name, value: None }
}

impl Setting {
    pub fn to(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    /// As in a settings file.
    pub fn as_key(&self) -> String {
        match &self.value {
            None => format!("`{}`", self.name),
            Some(number) if number.parse::<u64>().is_ok() => format!("`{} = {number}`", self.name),
            Some(text) => format!("`{} = {text:?}`", self.name),
        }
    }
}

#[derive(Debug)]
enum Part {
    Text(String),
    Setting(Setting),
}

#[derive(Debug, Default)]
pub struct Phrase(Vec<Part>);

impl Phrase {
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.append(&mut more.into().0);
        self
    }

    pub fn join(phrases: Vec<Self>, separator: &str) -> Self {
        phrases.into_iter().reduce(|list, next| list.then(separator).then(next)).unwrap_or_default()
    }

    pub fn spelt(&self, spell: fn(&Setting) -> String) -> String {
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Setting(setting) => spell(setting),
        };
        self.0.iter().map(text).collect()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting(setting)])
    }
}
