//! The files that every page shares.

use super::asset::Asset;
use super::gallery::Gallery;
use crate::export::json;
use crate::typeset::Picture;
use crate::words::Words;

/// Several source files, end to end.
macro_rules! joined {
    ($extension:literal: $($part:literal),+) => {
        concat!($(include_str!(concat!("../../static/", $extension, "/", $part, ".", $extension))),+)
    };
}

const STYLE: &str = joined!("css": "theme", "page", "grid", "index", "puzzle", "play", "steps", "print");
const PICTURE_STYLE: &str = joined!("css": "pictures");
const COMMON: &str = joined!("js": "words", "page", "saves", "progress");
const PLAY: &str = joined!("js": "rules", "game", "hints", "pictures", "board", "links", "play");
const SOLVER: &str = joined!("js": "kinds", "paste", "search", "solver");

pub struct Assets {
    pub style: Asset,
    /// The script on every page.
    pub common: Asset,
    pub play: Asset,
    pub solver: Asset,
    pub icon: Asset,
    pub small_icon: Asset,
    pub large_icon: Asset,
    pub gallery: Gallery,
}

impl Assets {
    pub fn new(words: &Words, pictures: &[Picture]) -> Self {
        let picture_style = if pictures.is_empty() { "" } else { PICTURE_STYLE };
        Self {
            style: Asset::new("site", "css", format!("{STYLE}{picture_style}{}", style_words(words))),
            common: Asset::new("site", "js", with_constant("WORDS", &script_words(words), COMMON)),
            play: Asset::new("play", "js", PLAY),
            solver: Asset::new("solver", "js", SOLVER),
            icon: Asset::new("icon", "svg", include_bytes!("../../static/icon.svg")),
            small_icon: Asset::new("icon192", "png", include_bytes!("../../static/icon-192.png")),
            large_icon: Asset::new("icon512", "png", include_bytes!("../../static/icon-512.png")),
            gallery: Gallery::new(pictures, words),
        }
    }

    pub fn all(&self) -> Vec<&Asset> {
        let own = [&self.style, &self.common, &self.play, &self.solver, &self.icon, &self.small_icon, &self.large_icon];
        own.into_iter().chain(self.gallery.files()).collect()
    }
}

/// A script with the data that it needs before it.
pub fn with_constant(name: &str, value: &str, script: &str) -> String {
    format!("\"use strict\";\nconst {name} = {value};\n{script}")
}

/// A script gets each message whose id it has in quotes.
fn script_words(words: &Words) -> String {
    let scripts = [COMMON, PLAY, SOLVER].concat();
    let templates = words.templates(&scripts.split('"').collect::<Vec<_>>());
    format!("Object.fromEntries({})", json::text(&templates))
}

/// The stylesheet gets each message that it names as `var(--word-ID)`.
fn style_words(words: &Words) -> String {
    let mut rule = String::from(":root {\n");
    for id in STYLE.split("var(--word-").skip(1).filter_map(|rest| rest.split(')').next()) {
        rule += &format!("  --word-{id}: \"{}\";\n", words.text(id).replace('\\', "\\\\").replace('"', "\\\""));
    }
    rule + "}\n"
}

#[test]
fn a_puzzle_page_loads_under_50_kb_of_script() {
    let assets = Assets::new(&Words::english(), &[]);
    assert!(assets.common.bytes.len() + assets.play.bytes.len() < 50_000);
}
