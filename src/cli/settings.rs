//! `gen-site.toml`. Each setting becomes the flag of the same name, unless that flag was given, so the
//! two can never drift apart.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, CommandFactory, ValueHint};
use toml::de::{DeTable, DeValue};

use super::options::{Cli, PuzzleOptions};
use super::wrong_usage;

const USUAL_NAME: &str = "gen-site.toml";
const SECTIONS: [&str; 3] = ["site", "book", "generate"];
const LARGEST: u64 = 1 << 20;

struct File<'a> {
    path: &'a Path,
    text: &'a str,
}

/// The flags that the settings add to a command line.
pub fn flags(matches: &ArgMatches) -> Result<Vec<OsString>> {
    let (section, given) = matches.subcommand().unwrap_or(("site", matches));
    if section == "completions" {
        return Ok(Vec::new());
    }
    let usual = Some(Path::new(USUAL_NAME)).filter(|path| path.exists());
    let Some(path) = given.get_one::<PathBuf>("config").map(PathBuf::as_path).or(usual) else { return Ok(Vec::new()) };
    let text = read(path).with_context(|| format!("cannot read the settings in {}", path.display()))?;
    let file = File { path, text: &text };
    let table = DeTable::parse(&text).map_err(|error| file.error(error.span().unwrap_or_default(), error.message()))?;

    // Every section is checked, so that a mistake shows on the day that it is made.
    let mut flags = Vec::new();
    for (key, value) in table.get_ref() {
        let (home, settings) = match (key.get_ref().as_ref(), value.get_ref()) {
            (name, DeValue::Table(settings)) if SECTIONS.contains(&name) => (Some(name), settings.iter().collect()),
            (name, DeValue::Table(_)) => {
                return Err(file.error(
                    key.span(),
                    format!("there is no section [{name}]; the sections are [site], [book] and [generate]"),
                ));
            }
            _ => (None, vec![(key, value)]),
        };
        for (key, value) in settings {
            let command = command_for(home.unwrap_or("site"));
            let option =
                option_in(home, key.get_ref()).ok_or_else(|| file.error(key.span(), unknown(home, key.get_ref())))?;
            let made = file
                .flags_for(&command, &option, value.get_ref())
                .map_err(|cause| file.error(key.span(), format!("{}: {cause}", key.get_ref())))?;
            // Commands that only read puzzles need to know just their variant.
            let applies = if SECTIONS.contains(&section) {
                home.is_none_or(|home| home == section)
            } else {
                option.get_id() == "variant" && made.len() == 1
            };
            if applies && !is_overruled(&option, given) {
                flags.extend(made);
            }
        }
    }
    Ok(flags)
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut std::io::Read::take(std::fs::File::open(path)?, LARGEST + 1), &mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST, "it is larger than the limit of 1 MB");
    // A wrong guess at the encoding would change a seed, so only marked UTF-16 is converted.
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_damaged, "it is not UTF-8; save it with that encoding");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn command_for(section: &str) -> Command {
    let mut cli = Cli::command();
    cli.build();
    cli.find_subcommand(section).unwrap_or(&cli).clone()
}

/// The options that may be set at the top of the file, or in a section.
fn options_in(section: Option<&str>) -> Vec<Arg> {
    let puzzle_options = PuzzleOptions::augment_args(Command::new("top"));
    let belongs = |option: &&Arg| {
        let is_for_puzzles = puzzle_options.get_arguments().any(|other| other.get_id() == option.get_id());
        is_for_puzzles == section.is_none()
            && !["help", "version", "config", "force"].contains(&option.get_id().as_str())
    };
    command_for(section.unwrap_or("site")).get_arguments().filter(belongs).cloned().collect()
}

fn option_in(section: Option<&str>, key: &str) -> Option<Arg> {
    options_in(section).into_iter().find(|option| option.get_long() == Some(&key.replace('_', "-")))
}

fn unknown(section: Option<&str>, key: &str) -> String {
    if key == "force" {
        return "force cannot be a setting; give --force on the run that needs it".into();
    }
    let homes = [section, None, Some("site"), Some("book"), Some("generate")];
    let known = homes.iter().flat_map(|&home| {
        options_in(home).into_iter().filter_map(move |option| Some((home, option.get_long()?.to_owned())))
    });
    let likeness =
        |(_, name): &(Option<&str>, String)| strsim::jaro_winkler(name, &key.to_lowercase().replace('_', "-"));
    match known
        .reduce(|best, next| if likeness(&next) > likeness(&best) { next } else { best })
        .filter(|best| likeness(best) > 0.75)
    {
        Some((home, name)) if home == section => format!("unknown key {key:?}; did you mean {name:?}?"),
        Some((Some(home), name)) => format!("{key:?} is not a key here; did you mean {name:?} under [{home}]?"),
        Some((None, name)) => {
            format!("{key:?} is not a key here; did you mean {name:?} at the top, before any section?")
        }
        None => format!("unknown key {key:?}; the keys are the options in `gen-site --help`, without their dashes"),
    }
}

/// A flag wins over its own setting, and over one that cannot go with it.
fn is_overruled(option: &Arg, given: &ArgMatches) -> bool {
    let rival = match option.get_id().as_str() {
        "fold" => "printer",
        "printer" => "fold",
        "out"
            if given
                .try_get_one::<super::options::Format>("format")
                .is_ok_and(|format| format != Some(&super::options::Format::Svg)) =>
        {
            "format"
        }
        own => own,
    };
    [option.get_id().as_str(), rival].iter().any(|id| given.value_source(id) == Some(ValueSource::CommandLine))
}

impl File<'_> {
    fn error(&self, span: Range<usize>, cause: impl std::fmt::Display) -> anyhow::Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        wrong_usage(format!("{}:{line}: {cause}", self.path.display()))
    }

    fn flags_for(&self, command: &Command, option: &Arg, value: &DeValue) -> Result<Vec<OsString>, String> {
        let values = match value {
            DeValue::Array(items) if matches!(option.get_action(), clap::ArgAction::Append) => {
                items.iter().map(|item| item.get_ref()).collect()
            }
            _ => vec![value],
        };
        let flag = |value: &DeValue| {
            let text = match value {
                DeValue::String(text) => text.to_string(),
                DeValue::Integer(number) => number.to_string(),
                DeValue::Float(number) => number.to_string(),
                DeValue::Boolean(on) => on.to_string(),
                _ => return Err("expected one value: text in quotes, a number, true or false".to_owned()),
            };
            // A path counts from the settings file, so that it works from any folder.
            let is_path = option.get_value_hint() == ValueHint::AnyPath && text != "-" && !text.is_empty();
            let mut flag = OsString::from(format!("--{}=", option.get_long().unwrap_or_default()));
            flag.push(if is_path { self.path.with_file_name("").join(text).into_os_string() } else { text.into() });
            match command.clone().try_get_matches_from([OsString::new(), flag.clone()]) {
                Err(error) if matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue) => {
                    Err(error
                        .to_string()
                        .trim_start_matches("error: ")
                        .split("\n\nFor more")
                        .next()
                        .unwrap_or_default()
                        .trim()
                        .to_owned())
                }
                _ => Ok(flag),
            }
        };
        values.into_iter().map(flag).collect()
    }
}
