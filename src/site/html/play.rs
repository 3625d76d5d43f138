//! The data that a puzzle's page carries for its scripts. `static/js/types.d.ts` describes it.

use serde::Serialize;

use super::Chrome;
use crate::browser::Board;
use crate::catalog::Entry;
use crate::export::json;
use crate::site::Place;
use crate::sudoku::board::{Layout, Variant};
use crate::sudoku::effort::Minutes;
use crate::sudoku::link;

/// How many of the puzzles that follow a page knows. If they are all solved, its finish leads to the index.
const LOOK_AHEAD: usize = 5;
/// So many characters tell a puzzle from any other that a player has solved. A variant's name and markings say
/// less, so it gets twice as many.
const KEY_END: usize = 24;

#[derive(Serialize)]
struct PuzzleData<'a> {
    /// The rules of a kind whose puzzles share them come with the script, under this name. The classic 9x9 has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// The name of its saved game, where that is not its key.
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<String>,
    series: String,
    /// As its heading has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<u64>,
    /// The id and the name of each, and the end of its key.
    next: Vec<(&'a str, String, String)>,
}

/// The givens and the solution are in the page's two grids.
pub fn puzzle_data(chrome: &Chrome, place: Place) -> String {
    let (site, entry) = (chrome.site, chrome.site.plan.entry(place));
    let (givens, is_shared) = (entry.puzzle.givens(), Layout::standard(entry.kind()).is_some());
    // A day's other kinds may be played in any order.
    let same_day = site.plan.entries_before(place).take_while(|other| entry.date.is_some() && other.date == entry.date);
    let next = same_day.chain(site.plan.entries_after(place)).take(LOOK_AHEAD);
    for_script(&PuzzleData {
        kind: is_shared.then(|| Entry::prefix(entry.kind())).filter(|prefix| !prefix.is_empty()),
        key: is_shared.then(|| link::fragment(givens)),
        board: (!is_shared).then(|| Board::new(givens, &site.style)),
        save: dated_save(entry),
        series: Entry::series(entry.kind(), Some(entry.level())),
        minutes: site.phrases.difficulty(entry).minutes.map(Minutes::rounded),
        next: next.map(|next| (next.id.as_str(), chrome.say(next.name()), key_end(next))).collect(),
    })
}

/// What a browser keeps a puzzle's game under.
pub fn save_name(entry: &Entry) -> String {
    dated_save(entry).unwrap_or_else(|| link::fragment(entry.puzzle.givens()))
}

/// There are so few 4x4s that one may come up on two days, and it must not be solved already on the second.
pub fn dated_save(entry: &Entry) -> Option<String> {
    let date = entry.date.filter(|_| entry.kind().size() == 4)?;
    Some(format!("{}-{date}", link::fragment(entry.puzzle.givens())))
}

fn key_end(entry: &Entry) -> String {
    let mut key = save_name(entry);
    let length = if entry.kind().variant() == Variant::Classic { KEY_END } else { 2 * KEY_END };
    key.split_off(key.len().saturating_sub(length))
}

/// JSON that is safe inside a `script` element.
pub fn for_script(data: &impl Serialize) -> String {
    json::text(data).replace('<', "\\u003c")
}
