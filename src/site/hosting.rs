//! A site's address, and what search engines need: the sitemap and `robots.txt`.

use super::routes;
use crate::job::dates::Date;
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
        Some(format!(
            "{}{}",
            self.base_url.as_ref()?,
            if route == routes::index(1) { String::new() } else { routes::encoded(route) }
        ))
    }

    /// A host has only one, at its root.
    pub fn robots(&self) -> Option<String> {
        let root = self.base_url.as_ref().filter(|url| url.matches('/').count() == 3)?;
        Some(format!("User-agent: *\nAllow: /\n\nSitemap: {root}{}\n", routes::SITEMAP))
    }

    /// `sitemap.xml`, which for a very large site only lists the other sitemaps.
    pub fn sitemaps(&self, pages: &[Listed]) -> Vec<(String, String)> {
        let list = |root: &str, item: &str, pages: &[Listed]| {
            let line = |Listed { route, changed }: &Listed| {
                let changed = changed.map(|date| format!("<lastmod>{date}</lastmod>")).unwrap_or_default();
                Some(format!("<{item}><loc>{}</loc>{changed}</{item}>\n", escaped(&self.address(route)?)))
            };
            let items: String = pages.iter().filter_map(line).collect();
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
        let parts: Vec<_> = files.iter().map(|(route, _)| Listed { route: route.clone(), changed: None }).collect();
        files.push((routes::SITEMAP.into(), list("sitemapindex", "sitemap", &parts)));
        files
    }
}

/// A page in the sitemap.
#[derive(Clone)]
pub struct Listed {
    pub route: String,
    pub changed: Option<Date>,
}

#[test]
fn a_long_sitemap_is_split_under_an_index() {
    let hosting = Hosting { base_url: Some("https://example.com/a&b/".into()), own_files: Vec::new() };
    let files = hosting.sitemaps(&vec![Listed { route: "page.html".into(), changed: None }; SITEMAP_LIMIT + 1]);
    assert_eq!(files.iter().map(|(_, xml)| xml.matches("<loc>").count()).collect::<Vec<_>>(), [SITEMAP_LIMIT, 1, 2]);
    assert!(files[2].1.contains("<sitemap><loc>https://example.com/a&amp;b/sitemap-2.xml</loc>"));
}
