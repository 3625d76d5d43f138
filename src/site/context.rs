//! All that a page is made from.

use super::{Assets, Hosting, Page, SitePlan, pages};
use crate::book::Appearance;
use crate::catalog::Catalog;

pub struct Site<'a> {
    pub catalog: &'a Catalog,
    pub appearance: &'a Appearance,
    pub hosting: &'a Hosting,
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
        Self { catalog, appearance, hosting, assets: Assets::new(&appearance.words, pictures), plan, pages, menu }
    }
}
