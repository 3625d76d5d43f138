//! All that a page is made from.

use super::{Assets, Hosting, Page, SitePlan, pages};
use crate::book::Appearance;
use crate::browser::Style;
use crate::catalog::Catalog;
use crate::sudoku::board::Symbols;

pub struct Site<'a> {
    pub catalog: &'a Catalog,
    pub appearance: &'a Appearance,
    pub hosting: &'a Hosting,
    pub style: Style,
    pub assets: Assets,
    pub plan: SitePlan<'a>,
    pub pages: Vec<Page>,
    /// The address and the label of each page that the menu lists.
    pub menu: Vec<(String, String)>,
}

impl<'a> Site<'a> {
    pub fn new(catalog: &'a Catalog, appearance: &'a Appearance, hosting: &'a Hosting) -> Self {
        let plan = SitePlan::new(&catalog.entries, &appearance.words);
        let pages = pages::list(&plan, hosting);
        let listed = |page: &Page| Some((appearance.words.text(page.menu_label()?), page.routes(&plan).remove(0)));
        let menu = pages.iter().filter_map(listed).map(|(label, route)| (route, label.into())).collect();
        let pictures = appearance.pictures.as_ref().map_or(&[][..], |pictures| {
            &pictures.all()[..catalog.entries.iter().map(|entry| entry.kind().size()).max().unwrap_or(0)]
        });
        // The site has only so many of the pictures, whatever the set holds.
        let symbols = if pictures.is_empty() { appearance.symbols.clone() } else { Symbols::pictures(pictures.len()) };
        let style =
            Style { symbols, large_print: appearance.large_print, blank: appearance.words.text("grid-blank").into() };
        let assets = Assets::new(&appearance.words, &style, pictures);
        Self { catalog, appearance, hosting, style, assets, plan, pages, menu }
    }
}
