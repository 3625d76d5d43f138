//! From the puzzle options to a request, and from that to puzzles and a summary.

use std::io::{BufReader, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::appearance::check_symbols;
use super::console::{self, counted, list};
use super::options::PuzzleOptions;
use super::wrong_usage;
use crate::catalog::{self, Catalog, Entry, Request, Sequence};
use crate::sudoku::board::{Kind, Symbols, Variant};
use crate::sudoku::generate::Criteria;
use crate::sudoku::grade::Level;

/// The most puzzles in a site or a book.
pub const MOST_PUZZLES: usize = 100_000;
/// The deal is endless, but its places must stay clear of overflow.
const MOST_PLACES: u64 = 1 << 53;

/// `earlier_seed` is asked only when no seed is given.
pub fn request(options: &PuzzleOptions, earlier_seed: impl FnOnce() -> Result<Option<String>>) -> Result<Request> {
    let seed = match &options.seed {
        Some(seed) => Some(seed.clone()),
        // A site that is rebuilt from its own list keeps its seed for the next time.
        None if !options.input.is_empty() => {
            options.input.first().filter(|path| path.is_file()).and_then(|path| seed_of(path).ok()?)
        }
        None => Some(earlier_seed()?.map_or_else(random_seed, Ok)?),
    };
    let mut request = Request {
        count: options.count,
        seed,
        volumes: options.volume.clone().unwrap_or(1..=1),
        levels: levels(&options.level)?,
        criteria: Criteria {
            rating: options.rating.clone(),
            technique: options.technique,
            clues: options.clues.clone(),
            symmetry: options.symmetry,
        },
        kinds: kinds(options)?,
        input: options.input.clone(),
        exclude: options.exclude.clone(),
        skip_invalid: options.skip_invalid,
        excluded: Default::default(),
    };
    let last_place = request.count_per_volume().checked_mul(*request.volumes.end());
    ensure!(
        last_place.is_some_and(|place| place <= MOST_PLACES),
        "--count times --volume is over {MOST_PLACES}; lower one"
    );
    request.excluded = catalog::excluded(&request, &console::say)?;
    Ok(request)
}

/// Every size with every variant, where the two exist together.
fn kinds(options: &PuzzleOptions) -> Result<Vec<Kind>> {
    let (mut kinds, mut lacking) = (Vec::new(), Vec::new());
    for size in Kind::SIZES.into_iter().filter(|size| options.size.contains(size)) {
        for variant in Variant::ALL.into_iter().filter(|variant| options.variant.contains(variant)) {
            let sizes = list(variant.sizes().iter().map(usize::to_string));
            match Kind::new(size, variant) {
                Some(kind) => kinds.push(kind),
                None => lacking.push(format!(
                    "there is no {size}x{size} {0}, since {0} comes only in size {sizes}",
                    variant.name()
                )),
            }
        }
    }
    ensure!(!kinds.is_empty(), "--size and --variant: {}", lacking.join("; "));
    lacking.iter().for_each(|note| console::say(&format!("Skipped: {note}.")));
    Ok(kinds)
}

fn levels(asked: &[Option<Level>]) -> Result<Option<Vec<Level>>> {
    let levels: Vec<Level> = Level::ALL.into_iter().filter(|&level| asked.contains(&Some(level))).collect();
    if asked.contains(&None) && !levels.is_empty() {
        return Err(wrong_usage("--level any cannot be listed with other levels"));
    }
    Ok((!asked.is_empty()).then_some(levels))
}

/// Ten characters that are easy to read out and type.
fn random_seed() -> Result<String> {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let mut bytes = [0; 10];
    getrandom::fill(&mut bytes).ok().context("this system gives no random numbers; choose a --seed")?;
    Ok(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
}

/// Every requested puzzle, graded and in memory.
pub fn catalog(request: Request, symbols: &Symbols) -> Result<Catalog> {
    let entries: Vec<Entry> = if request.input.is_empty() {
        check_symbols(symbols, request.kinds.clone())?;
        let count = request.places().end - request.places().start;
        ensure!(
            count <= MOST_PUZZLES as u64,
            "--count: {count} puzzles is over the limit of 100,000 for a site or a book. Split them with --volume, or use `gen-site generate`"
        );
        let bar = console::progress("Generating", count);
        Sequence::new(&request, true, &|made| bar.inc(made))?.collect::<Result<_>>()?
    } else {
        catalog::import(&request, MOST_PUZZLES, &console::say)?
    };
    check_symbols(symbols, entries.iter().map(Entry::kind))?;
    Ok(Catalog { request, entries })
}

/// `50 puzzles (10 easy, ...)`
pub fn contents(catalog: &Catalog) -> String {
    let share = |section: &catalog::Section| {
        format!("{} {}", section.entries.len(), crate::words::Words::english().say(section.title()).to_lowercase())
    };
    let shares: Vec<_> = catalog::sections(&catalog.entries).iter().map(share).collect();
    let shares = if shares.len() > 10 { format!("in {} sections", shares.len()) } else { shares.join(", ") };
    format!("{} ({shares})", counted(catalog.entries.len(), "puzzle"))
}

/// Says how to get the same puzzles again, and which part of the deal they are.
pub fn report_origin(request: &Request) {
    if let Some(seed) = request.seed.as_ref().filter(|_| request.input.is_empty()) {
        console::say(&format!("Seed: {seed}"));
    }
    if request.volumes != (1..=1) {
        let (places, count) = (request.places(), request.count_per_volume());
        console::say(&format!(
            "These are puzzles {} to {} of the deal. Volumes stay apart only at the same --count ({count}) and options.",
            places.start + 1,
            places.end
        ));
    }
}

pub fn seed_of(manifest: &Path) -> Result<Option<String>> {
    #[derive(Deserialize)]
    struct Seeded {
        seed: Option<String>,
    }
    let context = || format!("cannot read the site's seed from {}, so give --seed", manifest.display());
    let file = match std::fs::File::open(manifest) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file.with_context(context)?,
    };
    Ok(serde_json::from_reader::<_, Seeded>(BufReader::new(file)).with_context(context)?.seed)
}
