//! A puzzle's grid, labelled in the site's words.

use crate::browser;
use crate::site::Site;
use crate::sudoku::figure::Face;
use crate::sudoku::solve::Puzzle;

pub fn grid(site: &Site, puzzle: &Puzzle, face: Face, with_cages: bool) -> String {
    let shown = if face == Face::Puzzle { puzzle.givens() } else { puzzle.solution() };
    let label = site.appearance.words.say(browser::spoken(shown, face, &site.style));
    browser::grid(puzzle.givens(), shown, &site.style, with_cages, &label)
}
