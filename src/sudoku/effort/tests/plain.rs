//! The players once more, one at a time and with a grid each, to check the bits against.

use crate::sudoku::board::{Cell, Digit, Layout};
use crate::sudoku::effort::dice::{Dice, PLAYERS, Players, Roll, Rolls};
use crate::sudoku::solve::Puzzle;

#[derive(Clone)]
struct Player<'a> {
    bit: Players,
    layout: &'a Layout,
    digits: Vec<Digit>,
    /// For each digit, where it could go at the last look.
    remembered: Vec<Vec<Cell>>,
    /// Where the digit in hand is taken to be possible.
    places: Vec<Cell>,
    is_trying: bool,
}

impl Player<'_> {
    fn allows(&self, cell: Cell, digit: Digit) -> bool {
        self.digits[cell] == 0 && self.layout.peers(cell).iter().all(|peer| self.digits[peer] != digit)
    }

    fn candidates(&self, digit: Digit) -> Vec<Cell> {
        (0..self.digits.len()).filter(|&cell| self.allows(cell, digit)).collect()
    }

    fn look(&mut self, digit: Digit, sees_pointing: bool) {
        let (layout, all) = (self.layout, self.candidates(digit));
        let points_along = |other: usize, line: usize| {
            let mut inside = all.iter().filter(|&&cell| layout.box_of(cell) == other).peekable();
            inside.peek().is_some() && inside.all(|&cell| layout.unit(line).set.contains(cell))
        };
        let is_pointed_at = |cell: Cell| {
            let mut others = (0..layout.size()).filter(|&other| other != layout.box_of(cell));
            others.any(|other| layout.units_of(cell).skip(1).any(|line| points_along(other, line)))
        };
        self.places = all.iter().copied().filter(|&cell| !(sees_pointing && is_pointed_at(cell))).collect();
        self.remembered[usize::from(digit - 1)] = all;
    }

    fn sees_hidden(&self, cell: Cell, roll: &Roll) -> bool {
        let is_alone =
            |unit: usize| self.places.iter().all(|&at| at == cell || !self.layout.unit(unit).set.contains(at));
        let mut units = self.layout.units_of(cell).zip([roll.in_box, roll.in_row, roll.in_column]);
        units.any(|(unit, seers)| seers & self.bit != 0 && is_alone(unit))
    }

    fn sees_otherwise(&self, cell: Cell, roll: &Roll) -> bool {
        let is_naked = self.remembered.iter().filter(|places| places.contains(&cell)).count() == 1;
        (is_naked && roll.naked & self.bit != 0) || roll.harder & self.bit != 0
    }
}

/// For a puzzle with only rows, columns and boxes.
pub fn looks(puzzle: &Puzzle, dice: &Dice) -> u64 {
    let (givens, solution, mut rolls) = (puzzle.givens(), puzzle.solution().cells(), Rolls::new(dice));
    let (layout, digits) = (&**givens.layout(), givens.cells().to_vec());
    let mut first = Player { bit: 1, layout, digits, remembered: Vec::new(), places: Vec::new(), is_trying: true };
    first.remembered = layout.digits().iter().map(|digit| first.candidates(digit)).collect();
    let mut players = Vec::from_iter((0..PLAYERS).map(|at| Player { bit: 1 << at, ..first.clone() }));
    let blanks = Vec::from_iter((0..solution.len()).filter(|&cell| givens.cells()[cell] == 0));
    let left = |players: &[Player], cells: &[Cell]| -> usize {
        players.iter().map(|player| cells.iter().filter(|&&cell| player.digits[cell] == 0).count()).sum()
    };
    let (enough, mut looks) = (left(&players, &blanks) / 6, 0);
    for digit in layout.digits().iter().cycle() {
        let cells = Vec::from_iter(blanks.iter().copied().filter(|&cell| solution[cell] == digit));
        if left(&players, &blanks) <= enough {
            break;
        } else if left(&players, &cells) == 0 {
            continue;
        }
        looks += left(&players, &cells) as u64;
        let (_for_constraints, pointing) = (rolls.next(), rolls.next().pointing);
        for player in &mut players {
            player.look(digit, pointing & player.bit != 0);
            player.is_trying = true;
        }
        for attempt in 0..3 {
            let rolled = Vec::from_iter(cells.iter().map(|&cell| (cell, rolls.next())));
            for player in players.iter_mut().filter(|player| player.is_trying) {
                let sees = |&&(cell, roll): &&(Cell, &Roll)| {
                    let is_seen = player.sees_hidden(cell, roll) || (attempt == 0 && player.sees_otherwise(cell, roll));
                    player.digits[cell] == 0 && is_seen
                };
                let seen = Vec::from_iter(rolled.iter().filter(sees));
                for &&(cell, _) in &seen {
                    player.digits[cell] = digit;
                }
                player.places = player.places.iter().copied().filter(|&cell| player.allows(cell, digit)).collect();
                player.is_trying = !seen.is_empty();
            }
            if !players.iter().any(|player| player.is_trying) {
                break;
            }
        }
    }
    looks
}
