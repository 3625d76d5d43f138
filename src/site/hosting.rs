//! What a host and a browser need besides pages: the app manifest, the service worker and the sitemap.

use serde_json::json;

use super::asset::short_hash;
use super::assets::with_constant;
use super::{Assets, routes};
use crate::book::Appearance;
use crate::svg::escaped;

/// The most addresses that one sitemap may list.
const SITEMAP_LIMIT: usize = 50_000;

#[derive(Default)]
pub struct Hosting {
    /// Ends in `/`.
    pub base_url: Option<String>,
    /// The owner's own files, by their addresses.
    pub own_files: Vec<String>,
}

impl Hosting {
    pub fn owns(&self, route: &str) -> bool {
        self.own_files.iter().any(|own| own == route)
    }

    /// The address that a page is known by.
    pub fn address(&self, route: &str) -> Option<String> {
        Some(format!("{}{}", self.base_url.as_ref()?, if route == routes::index(1) { "" } else { route }))
    }

    /// Its version changes with the puzzles and their look, which makes browsers check the pages that they kept.
    pub fn service_worker(&self, appearance: &Appearance, assets: &Assets, manifest: &[u8], notice: &str) -> String {
        let mut files: Vec<String> = assets.all().iter().map(|asset| asset.route.clone()).collect();
        files.extend([routes::index(1), routes::NEW.into(), routes::SOLVER.into(), routes::APP_MANIFEST.into()]);
        if self.owns(routes::CUSTOM_STYLE) {
            files.push(routes::CUSTOM_STYLE.into());
        }
        let Appearance { title, large_print, symbols, words, .. } = appearance;
        let build = json!([env!("CARGO_PKG_VERSION"), title, large_print, symbols.all(), words.own_source(), files]);
        let pictures = assets.gallery.definitions("");
        let version = short_hash(format!("{build}{pictures} {}", short_hash(manifest)).as_bytes());
        let build = json!({ "version": version, "files": files, "notice": notice });
        with_constant("BUILD", &build.to_string(), include_str!("../../static/offline.js"))
    }

    /// `sitemap.xml`, which for a very large site only lists the other sitemaps.
    pub fn sitemaps(&self, pages: &[String]) -> Vec<(String, String)> {
        let list = |root: &str, item: &str, routes: &[String]| {
            let addresses = routes.iter().filter_map(|route| self.address(route));
            let items: String =
                addresses.map(|address| format!("<{item}><loc>{}</loc></{item}>\n", escaped(&address))).collect();
            format!(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{root} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{items}</{root}>\n"
            )
        };
        if pages.len() <= SITEMAP_LIMIT {
            return vec![(routes::SITEMAP.into(), list("urlset", "url", pages))];
        }
        let mut files: Vec<_> = (1..)
            .zip(pages.chunks(SITEMAP_LIMIT))
            .map(|(part, pages)| (format!("sitemap-{part}.xml"), list("urlset", "url", pages)))
            .collect();
        let parts: Vec<String> = files.iter().map(|(route, _)| route.clone()).collect();
        files.push((routes::SITEMAP.into(), list("sitemapindex", "sitemap", &parts)));
        files
    }
}

pub fn app_manifest(appearance: &Appearance, assets: &Assets) -> String {
    let icon = |route: &str, sizes: &str| json!({ "src": route, "sizes": sizes, "type": "image/png", "purpose": "any maskable" });
    let manifest = json!({
        "name": appearance.title,
        "start_url": routes::index(1),
        "scope": "./",
        "display": "standalone",
        "background_color": "#fbf8f1",
        "theme_color": "#fbf8f1",
        "icons": [icon(&assets.small_icon.route, "192x192"), icon(&assets.large_icon.route, "512x512")],
    });
    format!("{manifest:#}\n")
}

#[test]
fn a_long_sitemap_is_split_under_an_index() {
    let hosting = Hosting { base_url: Some("https://example.com/a&b/".into()), own_files: Vec::new() };
    let files = hosting.sitemaps(&vec!["page.html".into(); SITEMAP_LIMIT + 1]);
    assert_eq!(files.iter().map(|(_, xml)| xml.matches("<loc>").count()).collect::<Vec<_>>(), [SITEMAP_LIMIT, 1, 2]);
    assert!(files[2].1.contains("<sitemap><loc>https://example.com/a&amp;b/sitemap-2.xml</loc>"));
}
