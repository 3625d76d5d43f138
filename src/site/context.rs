//! All that a page is made from.

use super::owner::Owner;
use super::phrasebook::Phrasebook;
use super::{Assets, Hosting, Page, SitePlan, pages, routes};
use crate::book::Appearance;
use crate::browser::Style;
use crate::catalog::Catalog;
use crate::job::dates::Date;
use crate::sudoku::board::Symbols;
use crate::sudoku::message;

pub struct Site<'a> {
    pub catalog: &'a Catalog,
    pub appearance: &'a Appearance,
    pub phrases: Phrasebook<'a>,
    pub hosting: &'a Hosting,
    pub owner: &'a Owner,
    pub has_pdfs: bool,
    pub style: Style,
    pub assets: Assets,
    pub plan: SitePlan<'a>,
    pub pages: Vec<Page>,
    /// The address and the label of each page that the menu lists.
    pub menu: Vec<(String, String)>,
}

/// What a site has besides its puzzles.
pub struct Setup<'a> {
    pub appearance: &'a Appearance,
    pub phrases: Phrasebook<'a>,
    pub hosting: &'a Hosting,
    pub owner: &'a Owner,
    pub has_pdfs: bool,
}

impl<'a> Site<'a> {
    pub fn new(catalog: &'a Catalog, plan: SitePlan<'a>, setup: Setup<'a>) -> Self {
        let Setup { appearance, phrases, hosting, owner, has_pdfs } = setup;
        let pages = pages::list(&plan, hosting, owner);
        let listed = |page: &Page| {
            let label = page.menu_label(&appearance.words, owner)?;
            Some((routes::encoded(&page.routes(&plan, owner)[0]), label))
        };
        let menu = pages.iter().filter_map(listed).collect();
        let pictures = appearance.pictures.as_ref().map_or(&[][..], |pictures| {
            &pictures.all()[..catalog.entries.iter().map(|entry| entry.kind().size()).max().unwrap_or(0)]
        });
        // The site has only so many of the pictures, whatever the set holds.
        let symbols = if pictures.is_empty() { appearance.symbols.clone() } else { Symbols::pictures(pictures.len()) };
        let style = Style {
            symbols,
            large_print: appearance.large_print,
            blank: appearance.words.text("grid-blank").into(),
            withheld: phrases.withheld(),
        };
        let assets = Assets::new(phrases, &style, pictures, &plan, owner);
        Self { catalog, appearance, phrases, hosting, owner, has_pdfs, style, assets, plan, pages, menu }
    }

    pub fn description(&self) -> String {
        let usual = match self.plan.calendar {
            Some(_) => message!("daily-description"),
            None => message!("index-description", count = self.catalog.entries.len()),
        };
        self.owner.description.clone().unwrap_or_else(|| self.appearance.words.say(usual))
    }

    /// The day on which something of a date first shows. On a site that is not daily, everything shows at once.
    pub fn due(&self, date: Option<Date>) -> Option<Date> {
        date.filter(|_| self.plan.calendar.is_some())
    }

    /// Whether it is still to come when the site is built.
    pub fn is_ahead(&self, date: Option<Date>) -> bool {
        self.plan.calendar.as_ref().is_some_and(|calendar| date > Some(calendar.today))
    }
}
