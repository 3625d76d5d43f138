//! The one place that words an error for the command line.

use crate::job::{Error, Setting};

/// Its mistakes come first, a line each. `section_places` are those of the settings.
pub fn text(error: &Error, section_places: &[String]) -> String {
    // No flag reaches into a section, so its settings are named as they are in the file.
    let summary = match error.section().and_then(|section| section_places.get(section)) {
        Some(place) => format!("error: {place}: {}", error.summary(Setting::as_key)),
        None => format!("error: {}", error.summary(as_flag)),
    };
    [error.mistakes(), &[summary]].concat().join("\n")
}

fn as_flag(Setting { name, value }: &Setting) -> String {
    value.as_ref().map_or_else(|| format!("--{name}"), |value| format!("--{name} {value}"))
}
