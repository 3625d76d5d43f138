//! The frame around every page, and the words and links that all pages use.

use std::borrow::Cow;
use std::fmt;

use askama::Template;

use crate::catalog::Entry;
use crate::site::{Site, routes};
use crate::sudoku::grade::Technique;
use crate::sudoku::{Arg, Message, message};

pub struct Html {
    pub route: String,
    pub text: String,
}

pub struct Chrome<'a> {
    pub site: &'a Site<'a>,
    pub route: String,
    /// The way back to the site's root.
    pub root: String,
    /// Empty on the front page, which has only the site's title.
    pub title: String,
    pub description: String,
    /// Its whole address, if the site's is known.
    pub address: Option<String>,
}

/// A link's address from the root, and its text.
#[derive(Clone)]
pub struct Link {
    pub route: String,
    pub text: String,
}

impl<'a> Chrome<'a> {
    pub fn new(site: &'a Site, route: String, title: impl Into<Arg>, description: impl Into<Arg>) -> Self {
        let (title, description) = (site.appearance.words.say(title), site.appearance.words.say(description));
        Self { site, root: routes::root_from(&route), address: site.hosting.address(&route), route, title, description }
    }

    pub fn page(&self, template: &impl Template) -> Html {
        Html { route: self.route.clone(), text: self.site.assets.gallery.shown_in(rendered(template)) }
    }

    pub fn text(&self, id: &str) -> Cow<'a, str> {
        self.site.appearance.words.text(self.fitting(id))
    }

    /// The message to use for `id`, which on a site with pictures does not speak of digits.
    fn fitting<'b>(&self, id: &'b str) -> &'b str {
        match id {
            _ if self.site.appearance.pictures.is_none() => id,
            "answer-givens" => "answer-givens-pictures",
            "diagram-key" => "diagram-key-pictures",
            "guide-method" => "guide-method-pictures",
            "guide-first-step-text" => "guide-first-step-text-pictures",
            "guide-screen-text" => "guide-screen-text-pictures",
            "guide-keys-move" => "guide-keys-move-pictures",
            "guide-keys-marks" => "guide-keys-marks-pictures",
            "guide-techniques-text" => "guide-techniques-text-pictures",
            "keypad-label" => "keypad-label-pictures",
            _ => id,
        }
    }

    pub fn say(&self, what: impl Into<Arg>) -> String {
        self.site.appearance.words.say(what)
    }

    /// The name of the browser's tab.
    pub fn whole_title(&self) -> String {
        let (page, site) = (self.title.as_str(), self.site.appearance.title.as_str());
        if page.is_empty() { site.into() } else { self.say(message!("page-title", page, site)) }
    }

    pub fn has_custom_style(&self) -> bool {
        self.site.hosting.owns(routes::CUSTOM_STYLE)
    }

    pub fn link_to_puzzle(&self, entry: &Entry) -> Link {
        Link { route: entry.page(), text: self.say(entry.name()) }
    }

    pub fn link_to_technique(&self, technique: Technique) -> Link {
        Link { route: routes::technique(technique), text: self.say(technique) }
    }

    /// A link as HTML. The label is for a screen reader, where the text alone would not say enough.
    pub fn anchor(&self, route: &str, text: &str, label: Option<&str>) -> String {
        let label = label.map(|label| format!(r#" aria-label="{}""#, escaped(label))).unwrap_or_default();
        format!(r#"<a href="{}{}"{label}>{}</a>"#, escaped(&self.root), escaped(route), escaped(text))
    }

    /// A sentence as HTML, where the named arguments are HTML already and all the rest stays text.
    pub fn with_markup(&self, id: &'static str, markup: &[(&'static str, String)]) -> String {
        // Control characters hold the places, since no message or title can have one.
        let marks = ('\u{1}'..).zip(markup);
        let args = marks.clone().map(|(mark, (name, _))| (*name, mark.into())).collect();
        marks.fold(escaped(&self.say(Message { id: self.fitting(id), args })), |html, (mark, (_, markup))| {
            html.replace(mark, markup)
        })
    }
}

pub fn rendered(template: &impl Template) -> String {
    let mut html = String::with_capacity(1 << 14);
    // Through `dyn`, so that pushing to a string is not compiled again at each of a template's fields.
    template.render_into(&mut html as &mut dyn fmt::Write).expect("a template only writes text that is ready");
    html
}

/// As templates do it.
fn escaped(text: &str) -> String {
    let Ok(html) = askama::filters::escape(text, askama::filters::Html);
    html.to_string()
}
