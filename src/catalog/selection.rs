//! The settings that choose puzzles.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::Deserialize;

use super::{Levels, levels, patterns};
use crate::formats::InputFormat;
use crate::job::fields;
use crate::job::values::Named;
use crate::sudoku::board::Variant;
use crate::sudoku::generate::Symmetry;
use crate::sudoku::grade::{Level, Rating};

/// Which puzzles a job uses. The same selection gives the same ones in a site, a book and a list.
///
/// Each field is the setting of that name in `gen-site.toml`, and is deserialized from the same forms.
///
/// ```
/// let selection: gen_site::Selection = serde_json::from_str(r#"{ "seed": 42, "clues": "24-28" }"#)?;
/// assert_eq!((selection.seed.as_deref(), selection.clues), (Some("42"), Some(24..=28)));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Selection {
    /// How many puzzles, or how many for a section that does not say. By default 50, or all of the input.
    #[serde(deserialize_with = "fields::count")]
    pub count: Option<u64>,
    /// Any text. By default that of the site being rebuilt, or else a random one.
    #[serde(deserialize_with = "fields::seed")]
    pub seed: Option<String>,
    /// Which runs of `count` puzzles to take, from 1. By default the first.
    #[serde(deserialize_with = "fields::volumes")]
    pub volume: Option<RangeInclusive<u64>>,
    /// By default all that the kind offers, or any if `rating`, `technique`, `clues` or `minutes` is set.
    #[serde(deserialize_with = "levels::field")]
    pub level: Option<Levels>,
    /// Only puzzles rated in this range.
    #[serde(deserialize_with = "fields::ratings")]
    pub rating: Option<RangeInclusive<Rating>>,
    /// Only puzzles whose hardest step is this, such as `x-wing`.
    #[serde(deserialize_with = "fields::technique")]
    pub technique: Option<String>,
    /// The number of givens.
    #[serde(deserialize_with = "fields::clues")]
    pub clues: Option<RangeInclusive<usize>>,
    /// Only classic 9x9 puzzles whose [estimated time](crate::Puzzle::minutes) is in this range.
    #[serde(deserialize_with = "fields::minutes")]
    pub minutes: Option<RangeInclusive<f64>>,
    /// How the givens mirror each other.
    #[serde(deserialize_with = "fields::name")]
    pub symmetry: Symmetry,
    /// The shape that the givens make, in place of a symmetry: a built-in one such as `heart`, or a file with a drawing.
    #[serde(deserialize_with = "fields::optional_path")]
    pub pattern: Option<PathBuf>,
    /// Any of 4, 6, 8, 9, 12 and 16. With none, 9.
    #[serde(deserialize_with = "fields::sizes")]
    pub size: Vec<usize>,
    /// With none, classic.
    #[serde(deserialize_with = "fields::names")]
    pub variant: Vec<Variant>,
    /// A puzzle for each of these days, such as `2027-01-04..today+30`.
    #[serde(deserialize_with = "fields::dates")]
    pub dates: Option<String>,
    /// Each weekday's level, Monday first. By default they rise from easy to diabolical.
    #[serde(deserialize_with = "fields::week")]
    pub week: Option<[Level; 7]>,
    /// Stands in for the clock's local date, such as `2027-01-04`.
    #[serde(deserialize_with = "fields::date")]
    pub today: Option<String>,
    /// Files or folders of puzzles to use instead of generating. `-` is standard input.
    #[serde(deserialize_with = "fields::paths")]
    pub input: Vec<PathBuf>,
    /// How to read the input. By default each file's content decides.
    #[serde(deserialize_with = "fields::name")]
    pub input_format: InputFormat,
    /// Files or folders of puzzles never to give.
    #[serde(deserialize_with = "fields::paths")]
    pub exclude: Vec<PathBuf>,
    /// Whether to go on without any bad puzzles in those files.
    #[serde(deserialize_with = "fields::switch")]
    pub skip_invalid: bool,
    /// Runs of puzzles, in order. The fields above are their defaults.
    pub section: Vec<SectionSpec>,
    /// The file that these settings came from, which no output may replace.
    #[serde(skip)]
    pub(crate) settings_file: Option<PathBuf>,
    /// The list that a book is to replace, which is not excluded merely for lying in a folder.
    #[serde(skip)]
    pub(crate) own_list: Option<PathBuf>,
    /// Whether a flag or the settings gave `symmetry`, be it only as its default.
    #[serde(skip)]
    pub(crate) has_symmetry: bool,
}

/// A run of puzzles. What it leaves unset, it takes from its [`Selection`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct SectionSpec {
    /// Without one, the section is shown under the names of its kinds and levels.
    #[serde(deserialize_with = "fields::text")]
    pub title: Option<String>,
    /// See [`Selection::count`].
    #[serde(deserialize_with = "fields::count")]
    pub count: Option<u64>,
    /// See [`Selection::level`].
    #[serde(deserialize_with = "levels::field")]
    pub level: Option<Levels>,
    /// See [`Selection::rating`].
    #[serde(deserialize_with = "fields::ratings")]
    pub rating: Option<RangeInclusive<Rating>>,
    /// See [`Selection::technique`].
    #[serde(deserialize_with = "fields::technique")]
    pub technique: Option<String>,
    /// See [`Selection::clues`].
    #[serde(deserialize_with = "fields::clues")]
    pub clues: Option<RangeInclusive<usize>>,
    /// See [`Selection::minutes`].
    #[serde(deserialize_with = "fields::minutes")]
    pub minutes: Option<RangeInclusive<f64>>,
    /// See [`Selection::symmetry`].
    #[serde(deserialize_with = "fields::optional_name")]
    pub symmetry: Option<Symmetry>,
    /// See [`Selection::pattern`]. With `none` the section has no pattern, whatever the default.
    #[serde(deserialize_with = "fields::optional_path")]
    pub pattern: Option<PathBuf>,
    /// See [`Selection::size`]. It also filters the section's input.
    #[serde(deserialize_with = "fields::sizes")]
    pub size: Vec<usize>,
    /// See [`Selection::variant`]. It also filters the section's input.
    #[serde(deserialize_with = "fields::names")]
    pub variant: Vec<Variant>,
    /// See [`Selection::input`]. An empty list generates the section, whatever the default.
    #[serde(deserialize_with = "fields::optional_paths")]
    pub input: Option<Vec<PathBuf>>,
    /// See [`Selection::input_format`].
    #[serde(deserialize_with = "fields::optional_name")]
    pub input_format: Option<InputFormat>,
}

impl Selection {
    /// Those of its patterns that are drawn in files.
    pub(crate) fn pattern_files(&self) -> Vec<PathBuf> {
        let all = self.section.iter().flat_map(|section| &section.pattern).chain(&self.pattern);
        all.filter(|choice| patterns::is_file(choice)).cloned().collect()
    }
}

/// A format that has its own name, as files end or as `generate` writes it, is read by one of these.
impl Named for InputFormat {
    fn choices() -> Vec<(&'static str, Self)> {
        let names: [(&[&str], Self); 8] = [
            (&["auto"], Self::Auto),
            (&["line", "sdm", "sudokupad", "tatham"], Self::Line),
            (&["text", "grid", "sdk"], Self::Text),
            (&["csv", "tsv"], Self::Csv),
            (&["json", "jsonl", "ipuz"], Self::Json),
            (&["yaml"], Self::Yaml),
            (&["xml", "opensudoku"], Self::Xml),
            (&["workbook", "xlsx", "ods", "xls"], Self::Workbook),
        ];
        names.into_iter().flat_map(|(names, format)| names.iter().map(move |&name| (name, format))).collect()
    }
}
