//! The built-in words. Every message that the code can ask for is here, with every argument that it has.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use fluent_bundle::{FluentArgs, FluentResource};

use super::template::Glossary;

pub const ENGLISH: &str = concat!(
    include_str!("../../locales/en/names.ftl"),
    "\n",
    include_str!("../../locales/en/dates.ftl"),
    "\n",
    include_str!("../../locales/en/rules.ftl"),
    "\n",
    include_str!("../../locales/en/site.ftl"),
    "\n",
    include_str!("../../locales/en/player.ftl"),
    "\n",
    include_str!("../../locales/en/daily.ftl"),
    "\n",
    include_str!("../../locales/en/book.ftl"),
    "\n",
    include_str!("../../locales/en/lessons.ftl"),
    "\n",
    include_str!("../../locales/en/cover.ftl"),
    "\n",
    include_str!("../../locales/en/worksheets.ftl"),
    "\n",
    include_str!("../../locales/en/pictures.ftl"),
    "\n",
    include_str!("../../locales/en/steps.ftl"),
    "\n",
    include_str!("../../locales/en/techniques.ftl"),
);

/// The files that the engine's sentences come from.
const ON_SCREEN: [&str; 6] = [
    include_str!("../../locales/en/names.ftl"),
    include_str!("../../locales/en/rules.ftl"),
    include_str!("../../locales/en/site.ftl"),
    include_str!("../../locales/en/player.ftl"),
    include_str!("../../locales/en/steps.ftl"),
    include_str!("../../locales/en/techniques.ftl"),
];

/// Every message that the engine may ask a page to say, among others.
pub fn ids_on_screen() -> Vec<&'static str> {
    ON_SCREEN.iter().flat_map(|file| file.lines()).filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

pub fn resource() -> &'static Arc<FluentResource> {
    static PARSED: LazyLock<Arc<FluentResource>> =
        LazyLock::new(|| FluentResource::try_new(ENGLISH.into()).expect("the built-in words are valid").into());
    &PARSED
}

/// Whether a message has just these arguments. An owner is told what a message has by what the English uses.
pub fn takes(id: &str, values: Option<&FluentArgs>) -> bool {
    static ARGUMENTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let glossary = Glossary::new(&[resource()]);
        glossary.messages.keys().filter_map(|&id| Some((id, glossary.template(id).ok()?.arguments()))).collect()
    });
    let given: Vec<&str> = values.map(|values| values.iter().map(|(name, _)| name).collect()).unwrap_or_default();
    ARGUMENTS.get(id).is_some_and(|names| names.len() == given.len() && given.iter().all(|name| names.contains(name)))
}
