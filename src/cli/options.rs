//! The commands and their options. The comments here are the text of `--help`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgAction, Args, Parser, Subcommand, ValueEnum, value_parser};

use super::values;
use crate::book::Answers;
use crate::book::kdp::Paper;
use crate::sudoku::board::{Symbols, Variant};
use crate::sudoku::generate::Symmetry;
use crate::sudoku::grade::{Level, Rating, Technique};

const SITE_EXAMPLES: &str = "Examples:
  gen-site --count 50 --seed 42                   a site in public/
  gen-site --size 4,6 --title 'Class 2B'          small grids for children
  gen-site --input my-puzzles.txt                 a site of your own puzzles
  gen-site book --count 200 --seed 7              a book; see gen-site book --help";

const BOOK_EXAMPLES: &str = "Examples:
  gen-site book --count 200 --seed 7 --page 6x9 --printer kdp --title 'Sudoku for Sundays'
  gen-site book --count 8 --level easy --large-print --fold
  gen-site book --count 30 --size 6 --plain --answers separate";

const GENERATE_EXAMPLES: &str = "Examples:
  gen-site generate --count 20 --technique x-wing
  gen-site generate --count 1000 --format csv > puzzles.csv
  gen-site generate --count 4 --variant killer --format svg --out pictures";

/// Makes Sudoku sites and books: one solution, a true difficulty, and the same puzzles for the same seed.
/// With no command, it builds a site.
#[derive(Parser)]
#[command(name = "gen-site", version, args_conflicts_with_subcommands = true, max_term_width = 110, after_help = SITE_EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub site: SiteOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make one print-ready PDF book
    #[command(after_help = BOOK_EXAMPLES)]
    Book(Box<BookCommand>),
    /// Write puzzles to standard output
    #[command(after_help = GENERATE_EXAMPLES)]
    Generate(Box<GenerateOptions>),
    /// Print each puzzle's solution, or `none` or `multiple`
    #[command(after_help = "Examples:\n  gen-site solve puzzles.txt\n  gen-site solve --count-up-to 10 < drafts.txt")]
    Solve(SolveOptions),
    /// Print each puzzle with its rating, level and hardest technique
    #[command(
        after_help = "Examples:\n  gen-site grade puzzles.txt\n  gen-site generate --count 1 --level expert | gen-site grade --steps"
    )]
    Grade(GradeOptions),
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Example:\n  gen-site completions bash > ~/.local/share/bash-completion/completions/gen-site"
    )]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(next_help_heading = "Choosing puzzles")]
pub struct PuzzleOptions {
    /// How many puzzles, dealt to the levels in turn [default: 50, or all of --input]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// Any text. The same seed gives the same puzzles [default: that of the site being rebuilt, else random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Which run of --count puzzles to take from the seed [default: 1]
    #[arg(long, value_name = "N|A-B", value_parser = values::volumes)]
    pub volume: Option<RangeInclusive<u64>>,
    /// The levels to deal; `any` keeps whatever comes [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = values::level())]
    pub level: Vec<Option<Level>>,
    /// Only puzzles rated in this range, such as 3.0-4.2
    #[arg(long, value_name = "A-B", value_parser = values::ratings)]
    pub rating: Option<RangeInclusive<Rating>>,
    /// Only puzzles whose hardest step is this, such as x-wing; an unknown name lists them all
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = values::technique())]
    pub technique: Option<Technique>,
    /// The number of givens [default: by level]
    #[arg(long, value_name = "N|A-B", value_parser = values::clues)]
    pub clues: Option<RangeInclusive<usize>>,
    /// The pattern of the givens
    #[arg(long, value_name = "NAME", default_value = "rotate180", ignore_case = true, value_parser = values::symmetry())]
    pub symmetry: Symmetry,
    /// The size of the grid; a list makes a mix
    #[arg(long, value_name = "LIST", default_value = "9", value_delimiter = ',', value_parser = values::size())]
    pub size: Vec<usize>,
    /// The rules; a list makes a mix. With --input, it says how to read lines
    #[arg(long, value_name = "LIST", default_value = "classic", value_delimiter = ',', ignore_case = true, value_parser = values::variant())]
    pub variant: Vec<Variant>,
    /// Use the puzzles in these files or folders instead of generating; - is standard input
    #[arg(long, value_name = "PATH", num_args = 1.., help_heading = "Your own files")]
    pub input: Vec<PathBuf>,
    /// Never give a puzzle that is in these files or folders, such as an earlier puzzles.json
    #[arg(long, value_name = "PATH", num_args = 1.., help_heading = "Your own files")]
    pub exclude: Vec<PathBuf>,
    /// Go on without any bad puzzles in those files
    #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, default_value_t = false, default_missing_value = "true", value_name = "BOOL", hide_default_value = true, hide_possible_values = true, help_heading = "Your own files")]
    pub skip_invalid: bool,
    #[command(flatten)]
    pub run: RunOptions,
}

#[derive(Args)]
pub struct RunOptions {
    /// The settings file; flags win over it [default: gen-site.toml, if there is one]
    #[arg(long, value_name = "FILE", help_heading = "Options")]
    pub config: Option<PathBuf>,
    /// How many threads to use. It never changes the output [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Options")]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct SiteOptions {
    #[command(flatten)]
    pub puzzles: PuzzleOptions,
    /// The folder to build the site in
    #[arg(long, value_name = "DIR", default_value = "public", help_heading = "The site")]
    pub out: PathBuf,
    /// Copy this folder's files into the site, and link its custom.css from every page
    #[arg(long = "static", value_name = "DIR", help_heading = "Hosting")]
    pub static_folder: Option<PathBuf>,
    /// Build in a folder that holds other files. None of them is changed
    #[arg(long, help_heading = "The site")]
    pub force: bool,
    #[command(flatten)]
    pub appearance: AppearanceOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Title and type")]
pub struct AppearanceOptions {
    /// The name on every page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", value_parser = values::text)]
    pub title: String,
    /// Type of 18 pt or more for every character
    #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, default_value_t = false, default_missing_value = "true", value_name = "BOOL", hide_default_value = true, hide_possible_values = true)]
    pub large_print: bool,
    /// Characters to show in place of the digits, such as ABCDEFGHI
    #[arg(long, value_name = "TEXT")]
    pub symbols: Option<Symbols>,
    /// A TrueType or OpenType font for PDF text, with Noto Sans behind it
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
    /// Where the site is hosted. A site gets a sitemap and sharing tags, and a book a QR code beside each puzzle
    #[arg(long, value_name = "URL", value_parser = values::base_url, help_heading = "Hosting")]
    pub base_url: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "The book")]
pub struct BookCommand {
    /// The file to write
    #[arg(long, value_name = "FILE", default_value = "book.pdf")]
    pub out: PathBuf,
    /// a4, letter, a5, a trim in inches such as 6x9, or 140x210mm
    #[arg(long, value_name = "SIZE", default_value = "a4", value_parser = values::page)]
    pub page: crate::typeset::Size,
    /// Puzzles to a page [default: by page and grid size]
    #[arg(long, value_name = "N", value_parser = values::per_page())]
    pub per_page: Option<usize>,
    /// Answers to a page [default: as many as stay legible]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    pub answers_per_page: Option<u8>,
    /// Where the answers go; `separate` writes book-answers.pdf
    #[arg(long, value_name = "WHERE", default_value = "end", ignore_case = true, value_parser = values::answers())]
    pub answers: Answers,
    /// Only puzzles and answers, with no front matter or hints [default: for 12 puzzles or fewer]
    #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, default_value_t = false, default_missing_value = "true", value_name = "BOOL", hide_default_value = true, hide_possible_values = true)]
    pub plain: bool,
    /// Two pages to a side of --page sheets, to print double-sided and fold
    #[arg(long, action = ArgAction::Set, num_args = 0..=1, require_equals = true, default_value_t = false, default_missing_value = "true", value_name = "BOOL", hide_default_value = true, hide_possible_values = true)]
    pub fold: bool,
    /// Meet this printer's rules, and write book-cover.pdf too
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = ["kdp"])]
    pub printer: Option<String>,
    /// The printer's paper, which sets the width of the spine
    #[arg(long, value_name = "NAME", default_value = "white", ignore_case = true, value_parser = values::paper())]
    pub paper: Paper,
    #[command(flatten)]
    pub appearance: AppearanceOptions,
    /// A line under the title
    #[arg(long, value_name = "TEXT", value_parser = values::text, help_heading = "Title and type")]
    pub subtitle: Option<String>,
    /// The name on the title page and the cover
    #[arg(long, value_name = "TEXT", value_parser = values::text, help_heading = "Title and type")]
    pub author: Option<String>,
    #[command(flatten)]
    pub puzzles: PuzzleOptions,
}

#[derive(Args)]
pub struct GenerateOptions {
    #[command(flatten)]
    pub puzzles: PuzzleOptions,
    /// How to write the puzzles
    #[arg(long, value_enum, default_value_t = Format::Line, help_heading = "Output")]
    pub format: Format,
    /// The folder for --format svg, which writes a file for each puzzle and each answer
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out: Option<PathBuf>,
    /// Characters to show in place of the digits, for --format svg
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    pub symbols: Option<Symbols>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Line,
    Json,
    Csv,
    Sdm,
    Grid,
    Opensudoku,
    Svg,
}

#[derive(Args)]
pub struct FileOptions {
    /// Files or folders of puzzles [default: standard input]
    #[arg(value_name = "FILE")]
    pub paths: Vec<PathBuf>,
    /// How to read puzzles that do not name their variant
    #[arg(long, value_name = "NAME", default_value = "classic", ignore_case = true, value_parser = values::variant())]
    pub variant: Variant,
    #[command(flatten)]
    pub run: RunOptions,
}

#[derive(Args)]
pub struct SolveOptions {
    #[command(flatten)]
    pub files: FileOptions,
    /// Print the number of solutions instead, counting no further than N
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub count_up_to: Option<u64>,
}

#[derive(Args)]
pub struct GradeOptions {
    #[command(flatten)]
    pub files: FileOptions,
    /// Add the worked solution under each puzzle, indented
    #[arg(long)]
    pub steps: bool,
}
