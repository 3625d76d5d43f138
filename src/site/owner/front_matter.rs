//! The settings that may open a Markdown page, as YAML between lines of `---`.

use saphyr_parser::{Event, Parser};

use crate::job::values::{self, Parsed};

const KEYS: &str = "title, description, menu and order";

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub description: Option<String>,
    /// Its label, where that is not its title.
    pub menu: Option<String>,
    /// Whether it is in the menu, if it says.
    pub is_listed: Option<bool>,
    pub order: Option<i64>,
}

pub struct Mistake {
    /// From 1, in the YAML.
    pub line: usize,
    pub cause: String,
}

impl FrontMatter {
    pub fn parse(yaml: &str) -> Result<Self, Mistake> {
        let (mut matter, mut key, mut is_in_map) = (Self::default(), None, false);
        for event in Parser::new_from_str(yaml) {
            let (event, span) = event.map_err(|error| Mistake {
                line: error.marker().line(),
                cause: format!("the settings between the --- lines are damaged: {}", error.info()),
            })?;
            let mistake = |cause| Mistake { line: span.start.line(), cause };
            match event {
                Event::MappingStart(..) if !is_in_map => is_in_map = true,
                Event::Scalar(text, ..) if is_in_map => match key.take() {
                    None => key = Some(text),
                    Some(key) => matter.set(&key, &text).map_err(|cause| mistake(format!("{key}: {cause}")))?,
                },
                Event::Scalar(..) | Event::MappingStart(..) | Event::SequenceStart(..) | Event::Alias(_) => {
                    return Err(mistake(format!("expected a line such as `title: About us`; a page has {KEYS}")));
                }
                _ => {}
            }
        }
        Ok(matter)
    }

    fn set(&mut self, key: &str, value: &str) -> Parsed<()> {
        match (key, values::switch(value)) {
            ("title", _) => self.title = Some(values::text(value)?),
            ("description", _) => self.description = Some(values::text(value)?),
            ("menu", Ok(is_listed)) => self.is_listed = Some(is_listed),
            ("menu", Err(_)) => (self.menu, self.is_listed) = (Some(values::text(value)?), Some(true)),
            ("order", _) => self.order = Some(value.parse().map_err(|_| "expected a whole number")?),
            _ => return Err(format!("there is no such setting; a page has {KEYS}")),
        }
        Ok(())
    }
}
