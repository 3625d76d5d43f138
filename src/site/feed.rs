//! A daily site's Atom feed, and the pictures that it shows.

use askama::Template;

use super::calendar::Calendar;
use super::html::rendered;
use super::{Site, SiteSpec};
use crate::book::Appearance;
use crate::catalog::{DateForm, Entry};
use crate::export::{Artist, Engraver};
use crate::job::Result;
use crate::job::dates::Date;
use crate::sudoku::figure::Face;
use crate::sudoku::message;
use crate::svg::escaped;
use crate::typeset::{Inks, Pictures};

/// How many of the newest days it lists.
const DAYS: usize = 30;
/// A picture is shown at half of this, so that it is sharp on a phone.
const PIXELS: u32 = 800;

/// Draws each day's puzzle.
pub struct FeedPictures {
    /// `None` where only the reader's own fonts have the symbols. The pictures are then SVG.
    engraver: Option<Engraver>,
    in_black: Option<Pictures>,
}

impl FeedPictures {
    pub fn load(spec: &SiteSpec, appearance: &Appearance) -> Result<Self> {
        let (_, in_black) = Pictures::choose(&spec.symbols, spec.pictures.as_deref(), Inks::Black, &spec.puzzles)?;
        Ok(Self { engraver: Engraver::for_screens(PIXELS, &appearance.symbols), in_black })
    }

    pub fn is_png(&self) -> bool {
        self.engraver.is_some()
    }

    pub fn route(&self, entry: &Entry) -> String {
        format!("feed/{}.{}", entry.id, if self.is_png() { "png" } else { "svg" })
    }

    pub fn draw(&self, entry: &Entry, Appearance { symbols, words, .. }: &Appearance) -> Vec<u8> {
        let artist = Artist { symbols, pictures: self.in_black.as_ref(), words };
        match &self.engraver {
            Some(engraver) => engraver.png(&artist, entry, Face::Puzzle),
            None => artist.svg(entry, Face::Puzzle).into_bytes(),
        }
    }
}

#[derive(Template)]
#[template(path = "feed.xml")]
struct Feed<'a> {
    site: &'a Site<'a>,
    base: &'a str,
    subtitle: String,
    updated: Date,
    items: Vec<Item>,
}

struct Item {
    title: String,
    date: Date,
    address: String,
    level: String,
    summary: String,
    picture: String,
    html: String,
}

/// It holds the days that are due when the site is built, newest first.
pub fn feed(site: &Site, calendar: &Calendar, pictures: &FeedPictures) -> String {
    let (base, words, due) =
        (site.hosting.base_url.as_deref().unwrap_or_default(), &site.appearance.words, calendar.due());
    let mut items = Vec::new();
    for day in due.iter().rev().take(DAYS) {
        for &(_, entry) in &day.puzzles {
            let [address, picture] = [entry.page(), pictures.route(entry)].map(|route| format!("{base}{route}"));
            let title = words.say(message!("feed-entry-title", puzzle = entry.name_in(DateForm::Full)));
            let summary = words.say(message!("puzzle-description", facts = site.phrases.facts(entry)));
            let link = |address: &str, html: &str| format!(r#"<a href="{}">{html}</a>"#, escaped(address));
            let image =
                format!(r#"<img src="{}" width="{}" alt="{}">"#, escaped(&picture), PIXELS / 2, escaped(&title));
            let mut links = vec![link(&address, &escaped(&words.text("daily-play")))];
            let earlier = calendar.before(day.date).into_iter().flat_map(|before| &before.puzzles);
            for (_, earlier) in earlier.filter(|(_, earlier)| earlier.kind() == entry.kind()) {
                let text = words.say(message!("answer-title", puzzle = earlier.name()));
                links.push(link(&format!("{base}{}", earlier.answer_page()), &escaped(&text)));
            }
            let paragraphs = [link(&address, &image), escaped(&summary).into()].into_iter().chain(links);
            let html = paragraphs.map(|html| format!("<p>{html}</p>")).collect();
            items.push(Item {
                title,
                date: day.date,
                address,
                level: words.say(entry.level()),
                summary,
                picture,
                html,
            });
        }
    }
    let updated = due.last().map_or(calendar.today, |day| day.date);
    rendered(&Feed { site, base, subtitle: site.description(), updated, items })
}
