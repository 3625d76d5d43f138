//! The settings of a site.

use std::path::PathBuf;

use serde::Deserialize;

use crate::catalog::Selection;
use crate::job::fields;

/// A site, for [`build_site`](crate::build_site). The fields are the settings under `[site]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct SiteSpec {
    /// Which puzzles.
    pub puzzles: Selection,
    /// The folder to build in, by default `public`.
    #[serde(deserialize_with = "fields::path")]
    pub out: PathBuf,
    /// The setting `static`: a folder of the owner's files to copy in.
    #[serde(rename = "static", deserialize_with = "fields::optional_path")]
    pub static_folder: Option<PathBuf>,
    /// Whether to build in a folder that holds other files. It is never deserialized, so no file can turn it on.
    #[serde(skip)]
    pub force: bool,
    /// The name on every page, by default `Sudoku`.
    #[serde(deserialize_with = "fields::text")]
    pub title: Option<String>,
    /// Type of 18 pt or more for every character.
    #[serde(deserialize_with = "fields::switch")]
    pub large_print: bool,
    /// Characters to show in place of the digits.
    #[serde(deserialize_with = "fields::symbols")]
    pub symbols: Option<String>,
    /// Pictures in place of the digits: the name of a built-in set, or a folder of PNG or JPEG files.
    #[serde(deserialize_with = "fields::optional_path")]
    pub pictures: Option<PathBuf>,
    /// A TrueType or OpenType font for the PDFs, with Noto Sans behind it.
    #[serde(deserialize_with = "fields::optional_path")]
    pub font: Option<PathBuf>,
    /// The bold partner of `font`.
    #[serde(deserialize_with = "fields::optional_path")]
    pub bold_font: Option<PathBuf>,
    /// A Fluent file whose messages win over the built-in ones.
    #[serde(deserialize_with = "fields::optional_path")]
    pub words: Option<PathBuf>,
    /// Where the site is hosted. It then gets a sitemap and sharing tags.
    #[serde(deserialize_with = "fields::base_url")]
    pub base_url: Option<String>,
}

impl Default for SiteSpec {
    fn default() -> Self {
        Self {
            puzzles: Selection::default(),
            out: "public".into(),
            static_folder: None,
            force: false,
            title: None,
            large_print: false,
            symbols: None,
            pictures: None,
            font: None,
            bold_font: None,
            words: None,
            base_url: None,
        }
    }
}
