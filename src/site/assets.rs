//! The files that every site shares, named by their content so that no cache serves a stale one.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};

pub fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().take(4).map(|byte| format!("{byte:02x}")).collect()
}

pub struct Asset {
    pub route: String,
    pub bytes: &'static [u8],
}

impl Asset {
    fn new(name: &str, extension: &str, bytes: &'static [u8]) -> Self {
        Self { route: format!("assets/{name}-{}.{extension}", short_hash(bytes)), bytes }
    }
}

/// One asset from several source files, end to end.
macro_rules! joined {
    ($name:literal, $extension:literal: $($part:literal),+) => {
        Asset::new($name, $extension, concat!($(include_str!(concat!("../../static/", $extension, "/", $part, ".", $extension))),+).as_bytes())
    };
}

pub struct Assets {
    pub style: Asset,
    /// The script on every page.
    pub common: Asset,
    pub play: Asset,
    pub solver: Asset,
    pub icon: Asset,
    pub small_icon: Asset,
    pub large_icon: Asset,
}

pub static ASSETS: LazyLock<Assets> = LazyLock::new(|| Assets {
    style: joined!("site", "css": "theme", "page", "grid", "index", "puzzle", "play", "steps", "print"),
    common: joined!("site", "js": "page", "saves", "progress"),
    play: joined!("play", "js": "rules", "game", "hints", "board", "links", "play"),
    solver: joined!("solver", "js": "kinds", "paste", "search", "solver"),
    icon: Asset::new("icon", "svg", include_bytes!("../../static/icon.svg")),
    small_icon: Asset::new("icon192", "png", include_bytes!("../../static/icon-192.png")),
    large_icon: Asset::new("icon512", "png", include_bytes!("../../static/icon-512.png")),
});

impl Assets {
    pub fn all(&self) -> [&Asset; 7] {
        [&self.style, &self.common, &self.play, &self.solver, &self.icon, &self.small_icon, &self.large_icon]
    }
}

#[test]
fn a_puzzle_page_loads_under_50_kb_of_script() {
    assert!(ASSETS.common.bytes.len() + ASSETS.play.bytes.len() < 50_000);
}
