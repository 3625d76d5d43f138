//! The files that every site shares, named by their content so that no cache serves a stale one.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};

pub struct Asset {
    pub route: String,
    pub text: &'static str,
}

impl Asset {
    fn new(name: &str, extension: &str, text: &'static str) -> Self {
        let hash: String = Sha256::digest(text).iter().take(4).map(|byte| format!("{byte:02x}")).collect();
        Self { route: format!("assets/{name}-{hash}.{extension}"), text }
    }
}

macro_rules! joined {
    ($($path:literal),+) => { concat!($(include_str!(concat!("../../static/", $path))),+) };
}

pub struct Assets {
    pub style: Asset,
    pub icon: Asset,
}

pub static ASSETS: LazyLock<Assets> = LazyLock::new(|| Assets {
    style: Asset::new(
        "site",
        "css",
        joined!(
            "css/theme.css",
            "css/page.css",
            "css/grid.css",
            "css/index.css",
            "css/puzzle.css",
            "css/steps.css",
            "css/print.css"
        ),
    ),
    icon: Asset::new("icon", "svg", joined!("icon.svg")),
});

impl Assets {
    pub fn all(&self) -> [&Asset; 2] {
        [&self.style, &self.icon]
    }
}
