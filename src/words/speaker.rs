//! The built-in words with an owner's laid over them, ready to fill in.

use std::borrow::Cow;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::english;
use super::own::{self, Mistake};
use super::template::{GROUPED, Glossary, LOWER, Template, on_one_line};
use crate::sudoku::{Arg, Message};

pub struct Words {
    bundle: FluentBundle<Arc<FluentResource>>,
    own: Option<Arc<FluentResource>>,
}

impl Words {
    pub fn english() -> Self {
        Self::new(None)
    }

    /// The messages in `source` win over the built-in ones.
    pub fn with_own(source: String) -> Result<Self, Vec<Mistake>> {
        Ok(Self::new(Some(own::parse(source)?.into())))
    }

    fn new(own: Option<Arc<FluentResource>>) -> Self {
        let template = own.as_deref().and_then(|own| Glossary::new(&[own]).template("language").ok());
        let language = template.as_ref().and_then(own::language).or_else(|| "en".parse().ok());
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language));
        // Marks that isolate an argument's direction would reach fonts that have no glyph for them.
        bundle.set_use_isolating(false);
        // Fluent holds numbers as floats, which are slow to print.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if *number == FluentNumber::from(number.value as u64) => {
                Some((number.value as u64).to_string())
            }
            _ => None,
        }));
        bundle.add_resource_overriding(english::resource().clone());
        if let Some(own) = &own {
            bundle.add_resource_overriding(own.clone());
            bundle.set_transform(Some(on_one_line));
        }
        let mut words = Self { bundle, own };
        let separator = words.text("thousands-separator").into_owned();
        words.add_function(LOWER, str::to_lowercase);
        words.add_function(GROUPED, move |digits| grouped(digits, &separator));
        words
    }

    fn add_function(&mut self, name: &str, change: impl Fn(&str) -> String + Send + Sync + 'static) {
        let added = self.bundle.add_function(name, move |values, _| match values {
            [FluentValue::String(text)] => change(text).into(),
            [FluentValue::Number(number)] => change(&number.as_string()).into(),
            _ => FluentValue::Error,
        });
        added.expect("no message has the name of a function");
    }

    /// A message that has no arguments.
    pub fn text(&self, id: &str) -> Cow<'_, str> {
        self.format(id, None)
    }

    pub fn say(&self, what: impl Into<Arg>) -> String {
        self.spell(&what.into()).into_owned()
    }

    fn spell<'a>(&'a self, what: &'a Arg) -> Cow<'a, str> {
        match what {
            Arg::Number(number) => number.to_string().into(),
            Arg::Text(text) => text.into(),
            Arg::Message(Message { id, args }) if args.is_empty() => self.text(id),
            Arg::Message(Message { id, args }) => {
                let mut values = FluentArgs::with_capacity(args.len());
                for (name, arg) in args {
                    match arg {
                        Arg::Number(number) => values.set(*name, *number),
                        _ => values.set(*name, self.spell(arg)),
                    }
                }
                self.format(id, Some(&values))
            }
            Arg::List(join, items) => {
                let mut list = items.first().map(|item| self.spell(item)).unwrap_or_default();
                for (at, item) in items.iter().enumerate().skip(1) {
                    let values = FluentArgs::from_iter([("first", list), ("next", self.spell(item))]);
                    list = self.format(join.id(at + 1 == items.len()), Some(&values));
                }
                list
            }
        }
    }

    fn format(&self, id: &str, values: Option<&FluentArgs>) -> Cow<'_, str> {
        debug_assert!(english::takes(id, values), "locales/en has no {id} with the arguments {values:?}");
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned().into();
        };
        // An owner's file was checked as it was read, so there is nothing left to report.
        let errors = &mut Vec::new();
        if values.is_none() {
            return self.bundle.format_pattern(pattern, None, errors);
        }
        // Most sentences fit in this without growing.
        let mut text = String::with_capacity(96);
        let _ = self.bundle.write_pattern(&mut text, pattern, values, errors);
        text.into()
    }

    /// The messages among some `names`, each once.
    pub fn templates<'a>(&'a self, names: &[&'a str]) -> Vec<(&'a str, Template<'a>)> {
        let resources: Vec<_> = [english::resource()].into_iter().chain(&self.own).map(Arc::as_ref).collect();
        let (glossary, mut templates) = (Glossary::new(&resources), Vec::new());
        for &id in names.iter().filter(|&name| glossary.messages.contains_key(name)) {
            if !templates.iter().any(|&(listed, _)| listed == id)
                && let Ok(template) = glossary.template(id)
            {
                templates.push((id, template));
            }
        }
        templates
    }

    /// The text of the owner's file, or nothing.
    pub fn own_source(&self) -> &str {
        self.own.as_ref().map_or("", |own| own.source())
    }
}

/// `1,200` for `1200`.
pub fn grouped(digits: &str, separator: &str) -> String {
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return digits.into();
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(separator)
}
