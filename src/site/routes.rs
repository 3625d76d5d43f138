//! Where each page of a site is, from its root. People link to these, so they never change.

use crate::sudoku::grade::Technique;

pub const APP_MANIFEST: &str = "app.webmanifest";
pub const CUSTOM_STYLE: &str = "custom.css";
pub const NEW: &str = "new.html";
pub const NOT_FOUND: &str = "404.html";
pub const SERVICE_WORKER: &str = "offline.js";
pub const SITEMAP: &str = "sitemap.xml";
pub const SOLVER: &str = "solver.html";
pub const HOW_TO_PLAY: &str = "how-to-play.html";
pub const MANIFEST: &str = "puzzles.json";
pub const PRINT: &str = "print.html";

/// Pages count from 1.
pub fn index(page: usize) -> String {
    if page == 1 { "index.html".into() } else { format!("index-{page}.html") }
}

pub fn technique(technique: Technique) -> String {
    format!("techniques/{}.html", technique.name())
}

pub fn booklet(name: &str) -> String {
    format!("booklets/{name}.html")
}

/// For A4, and for Letter.
pub fn booklet_pdfs(name: &str) -> [String; 2] {
    ["a4", "letter"].map(|paper| format!("booklets/{name}-{paper}.pdf"))
}

/// The way from a page back to the root.
pub fn root_from(route: &str) -> String {
    "../".repeat(route.matches('/').count())
}
