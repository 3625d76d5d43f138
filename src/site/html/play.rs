//! The data that a puzzle's page carries for its scripts. `static/js/types.d.ts` describes it.

use serde::Serialize;

use super::Chrome;
use crate::browser::Board;
use crate::catalog::Entry;
use crate::export::json;
use crate::site::Place;
use crate::sudoku::board::Layout;
use crate::sudoku::link;

/// How many of the puzzles that follow a page knows. If they are all solved, its finish leads to the index.
const LOOK_AHEAD: usize = 5;
/// So many characters tell a puzzle from any other that a player has solved.
const KEY_END: usize = 24;

#[derive(Serialize)]
struct PuzzleData<'a> {
    /// The rules of a kind whose puzzles share them come with the script, under this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    series: String,
    /// The id and the name of each, and the end of its key.
    next: Vec<(&'a str, String, String)>,
}

/// The givens and the solution are in the page's two grids.
pub fn puzzle_data(chrome: &Chrome, place: Place) -> String {
    let (site, entry) = (chrome.site, chrome.site.plan.entry(place));
    let (givens, is_shared) = (entry.puzzle.givens(), Layout::standard(entry.kind()).is_some());
    let next = site.plan.entries_after(place).take(LOOK_AHEAD);
    for_script(&PuzzleData {
        kind: is_shared.then(|| Entry::prefix(entry.kind())),
        key: is_shared.then(|| link::fragment(givens)),
        board: (!is_shared).then(|| Board::new(givens, &site.style)),
        series: Entry::series(entry.kind(), Some(entry.level())),
        next: next.map(|next| (next.id.as_str(), chrome.say(next.name()), key_end(next))).collect(),
    })
}

fn key_end(entry: &Entry) -> String {
    let mut key = link::fragment(entry.puzzle.givens());
    key.split_off(key.len().saturating_sub(KEY_END))
}

/// JSON that is safe inside a `script` element.
pub fn for_script(data: &impl Serialize) -> String {
    json::text(data).replace('<', "\\u003c")
}
