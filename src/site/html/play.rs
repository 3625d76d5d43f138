//! The data that a puzzle's page carries for its scripts. `static/js/types.d.ts` describes it.

use serde::Serialize;

use super::Chrome;
use crate::browser::Board;
use crate::catalog::Entry;
use crate::export::json;
use crate::site::Place;
use crate::sudoku::board::Digit;
use crate::sudoku::{link, message};

/// How many of the puzzles that follow a page knows. If they are all solved, its finish leads to the index.
const LOOK_AHEAD: usize = 5;

#[derive(Serialize)]
struct PuzzleData<'a> {
    #[serde(flatten)]
    board: Board,
    series: String,
    solution: &'a [Digit],
    next: Vec<Next>,
}

#[derive(Serialize)]
struct Next {
    route: String,
    text: String,
    key: String,
}

pub fn puzzle_data(chrome: &Chrome, place: Place) -> String {
    let (site, entry) = (chrome.site, chrome.site.plan.entry(place));
    let next = |entry: &Entry| Next {
        route: entry.page(),
        text: chrome.say(message!("puzzle-next", puzzle = entry.name())),
        key: link::fragment(entry.puzzle.givens()),
    };
    for_script(&PuzzleData {
        board: Board::new(entry.puzzle.givens(), &site.style),
        series: Entry::series(entry.kind(), Some(entry.level())),
        solution: entry.puzzle.solution().cells(),
        next: site.plan.entries_after(place).take(LOOK_AHEAD).map(next).collect(),
    })
}

/// JSON that is safe inside a `script` element.
pub fn for_script(data: &impl Serialize) -> String {
    json::text(data).replace('<', "\\u003c")
}
