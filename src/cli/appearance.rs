//! The options that a site and a book share: what they are called, and how they look.

use anyhow::{Context, Result, ensure};

use super::options::AppearanceOptions;
use crate::book::Appearance;
use crate::sudoku::board::{Kind, Symbols};
use crate::typeset::Typeface;
use crate::words::Words;

/// Larger than any real font, which keeps a wrong file from filling memory.
const LARGEST_FONT: u64 = 256 << 20;

/// Also checks that the fonts can print the title and each of `more_text`.
pub fn read(options: &AppearanceOptions, more_text: &[(&str, &Option<String>)]) -> Result<Appearance> {
    let load = |path: &std::path::PathBuf| {
        let read = || {
            let file = std::fs::metadata(path)?;
            ensure!(file.is_file() && file.len() <= LARGEST_FONT, "it is not a font file");
            Typeface::with_own(std::fs::read(path)?)
        };
        read().with_context(|| format!("--font: cannot use {}", path.display()))
    };
    let typeface = options.font.as_ref().map(load).transpose()?.unwrap_or_default();
    let symbols = options.symbols.clone().unwrap_or_default();
    typeface.check("--symbols", &String::from_iter(symbols.all()))?;
    typeface.check("--title", &options.title)?;
    more_text.iter().try_for_each(|(option, text)| typeface.check(option, text.as_deref().unwrap_or_default()))?;
    Ok(Appearance {
        title: options.title.clone(),
        large_print: options.large_print,
        symbols,
        words: Words::english(),
        typeface,
    })
}

pub fn check_symbols(symbols: &Symbols, kinds: impl IntoIterator<Item = Kind>) -> Result<()> {
    let (given, needed) = (symbols.all().len(), kinds.into_iter().map(Kind::size).max().unwrap_or(0));
    if given < needed {
        return Err(super::wrong_usage(format!(
            "--symbols has {given} characters, and a {needed}x{needed} grid needs {needed}"
        )));
    }
    Ok(())
}
